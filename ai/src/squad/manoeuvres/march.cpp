#include "squad/manoeuvres/march.hpp"

#include "positions/placement.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres legLength = 12;
constexpr Metres spacing = 3.5F;
constexpr Metres rankDepth = 3;
constexpr int widestRank = 8;
constexpr Metres nearlyThere = 3.5F;
/// The party does not wait for stragglers for longer than this.
constexpr Seconds longestLeg = 12;

} // namespace

void March::setOut(Vec3 destination) {
    destination_ = destination;
    status_ = RouteStatus::Pending;
}

bool March::marchOn(const Context& ctx, const Party& party, const Crew& crew) {
    if (status_ == RouteStatus::Pending) {
        status_ = ctx.world.route(party.leader().position(), destination_, route_);
        if (status_ == RouteStatus::Pending) {
            return false;
        }
        along_ = 0;
        length_ = pathLength(route_);
        legStarted_ = {};
    }
    if (status_ == RouteStatus::Failed || route_.empty()) {
        return true;
    }
    const bool last = along_ >= length_;
    if (!legDone(ctx, party, last)) {
        return false;
    }
    if (!last) {
        postLeg(ctx, party, crew);
    }
    return last;
}

bool March::legDone(const Context& ctx, const Party& party, bool last) const {
    if (ctx.since(legStarted_) > longestLeg) {
        return true;
    }
    const auto there = std::count_if(party.members.begin(), party.members.end(), [&](const Soldier* member) {
        const MoveOrders& move = member->orders().move;
        return member->inPosition() ||
               (!last && move.posted() &&
                groundDistance(member->position(), move.posting.anchor) < nearlyThere);
    });
    return static_cast<std::size_t>(there) * 2 > party.members.size();
}

void March::postLeg(const Context& ctx, const Party& party, const Crew& crew) {
    along_ = std::min(along_ + legLength, length_);
    legStarted_ = ctx.now;
    const Vec3 spine = pointAlong(route_, along_);
    const Vec2 forward = unit(pointAlong(route_, along_ + 3).xy() - pointAlong(route_, along_ - 6).xy(),
                              direction(party.leader().body().facing));
    const Vec2 side = perpendicular(forward);
    const int count = static_cast<int>(party.members.size());
    const int ranks = (count + widestRank - 1) / widestRank;
    const int files = (count + ranks - 1) / ranks;

    for (const Soldier* member : party.members) {
        const auto place = static_cast<int>(
            std::count_if(party.members.begin(), party.members.end(), [&](const Soldier* other) {
                const float lead = dot(member->position().xy() - other->position().xy(), side);
                return lead > 0 || (lead == 0 && other->id() < member->id());
            }));
        const int file = place / ranks;
        const Metres offset = (static_cast<float>(file) - static_cast<float>(files - 1) / 2) * spacing;
        // A shallow wedge, so that they go through a door one after another.
        const Metres behind = static_cast<float>(place % ranks) * rankDepth + std::abs(offset) * 0.35F;
        const Vec3 base = pointAlong(route_, along_ - behind);
        const Vec3 anchor = placeNear(ctx, base, spine.xy() + side * offset - forward * behind);
        crew.move(*member).post(Role::Marcher, {anchor, 0, Pace::Walk});
        crew.move(*member).facing = forward;
    }
}

} // namespace sandtable::ai

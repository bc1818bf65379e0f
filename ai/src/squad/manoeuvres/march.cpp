#include "squad/manoeuvres/march.hpp"

#include "ground/safe_route.hpp"
#include "positions/placement.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres legLength = 12;

constexpr Metres rankDepth = 3;
constexpr int widestRank = 8;
constexpr Metres nearlyThere = 3.5F;
/// The party does not wait for stragglers for longer than this.
constexpr Seconds longestLeg = 12;
/// It waits longer for those who are taking turns at a door or a ladder.
constexpr Seconds longestQueue = 90;

/// `wanted`, unless one of `others` has been sent there or it is in the way at a link. In that case it is the
/// first free place that is a straight walk from `base`.
Vec3 freePlace(const Context& ctx, const Route& route, std::span<const Soldier* const> others, Vec3 wanted,
               Vec3 base) {
    constexpr Metres elbowRoom = 0.9F;
    constexpr Metres linkRoom = 1.5F;
    const auto free = [&](Vec3 place) {
        return std::none_of(others.begin(), others.end(),
                            [&](const Soldier* other) {
                                return separation(other->orders().move.posting.anchor, place) < elbowRoom;
                            }) &&
               std::none_of(route.links.begin(), route.links.end(), [&](const RouteLink& link) {
                   return std::min(separation(route.entry(link), place),
                                   separation(route.exit(link), place)) < linkRoom;
               });
    };
    if (free(wanted)) {
        return wanted;
    }
    for (const Metres radius : {1.0F, 2.0F, 3.0F, 4.0F}) {
        for (int turn = 0; turn < 8; ++turn) {
            const Vec2 offset = direction(45 * static_cast<float>(turn)) * radius;
            if (const std::optional<Vec3> place =
                    free(base.moved(offset)) ? walkFrom(ctx, base, offset) : std::nullopt) {
                return *place;
            }
        }
    }
    return wanted;
}

} // namespace

void March::setOut(Vec3 destination) {
    destination_ = destination;
    short_ = false;
    status_ = RouteStatus::Pending;
}

void March::plan(const Context& ctx, const Party& party) {
    const Inquiry inquiry(ctx.world, Urgency::Now);
    status_ = ctx.world.route(party.leader().footing(), destination_, route_);
    short_ = ai::fallsShort(ctx, status_, route_, destination_);
    if (status_ == RouteStatus::Complete && !short_) {
        skirtDanger(ctx, party);
    }
    along_ = 0;
    length_ = pathLength(route_.corners);
    legStarted_ = {};
}

void March::skirtDanger(const Context& ctx, const Party& party) {
    constexpr Metres clearOfTheEnds = 12;
    constexpr float worthAvoiding = 0.6F;
    const Vec3 from = route_.corners.front();
    const auto inTheWay = [&](const DangerSpot& spot) {
        return spot.level > worthAvoiding &&
               std::min(separation(spot.position, from), separation(spot.position, destination_)) >
                   clearOfTheEnds &&
               passesNear(route_.corners, around(spot.position.xy(), 2));
    };
    if (std::ranges::none_of(party.picture().dangers(ctx), inTheWay)) {
        return;
    }
    const SafeRoutes routes(ctx, party.picture(), {}, from, std::array{destination_},
                            2 * pathLength(route_.corners) + 30);
    const Waypoints way = routes.wayTo(destination_);
    if (way.empty()) {
        return;
    }
    route_.clear();
    route_.corners.push_back(from);
    // Each stretch is the world's own route, so that its doors are known.
    for (const Vec3 stop : way) {
        const Route& stretch = ctx.scratch.route;
        if (ctx.world.route(route_.corners.back(), stop, ctx.scratch.route) != RouteStatus::Complete) {
            route_.corners.push_back(stop);
            continue;
        }
        for (RouteLink link : stretch.links) {
            link.corner += route_.corners.size() - 1;
            route_.links.push_back(link);
        }
        route_.corners.insert(route_.corners.end(), stretch.corners.begin() + 1, stretch.corners.end());
    }
}

void March::report(const Context& ctx, const Situation& situation, Objective objective) const {
    if (short_) {
        situation.task.miss(ctx, situation.party, situation.state, objective, destination_);
    } else if (status_ != RouteStatus::Pending) {
        situation.task.found(destination_);
    }
}

bool March::marchOn(const Context& ctx, const Situation& situation, const Party& party, const Crew& crew) {
    const ChangedGround& changed = situation.task.changed();
    if (status_ == RouteStatus::Pending ||
        (changed.any && (short_ || passesNear(route_.corners, changed.area)))) {
        plan(ctx, party);
    }
    if (route_.corners.empty()) {
        return status_ != RouteStatus::Pending;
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
    const bool queueing =
        std::any_of(party.members.begin(), party.members.end(), [](const Soldier* s) { return s->atLink(); });
    if (ctx.since(legStarted_) > (queueing ? longestQueue : longestLeg)) {
        return true;
    }
    const auto there = std::count_if(party.members.begin(), party.members.end(), [&](const Soldier* member) {
        const MoveOrders& move = member->orders().move;
        return member->inPosition() ||
               (!last && move.posted() && separation(member->position(), move.posting.anchor) < nearlyThere);
    });
    return static_cast<std::size_t>(there) * 2 > party.members.size();
}

void March::postLeg(const Context& ctx, const Party& party, const Crew& crew) {
    along_ = std::min(clearOfLinks(route_, along_ + legLength), length_);
    legStarted_ = ctx.now;
    const Vec3 spine = pointAlong(route_.corners, along_);
    const Vec2 forward =
        unit(pointAlong(route_.corners, along_ + 3).xy() - pointAlong(route_.corners, along_ - 6).xy(),
             direction(party.leader().body().facing));
    const Vec2 side = perpendicular(forward);
    const int count = static_cast<int>(party.members.size());
    const int ranks = (count + widestRank - 1) / widestRank;
    const int files = (count + ranks - 1) / ranks;

    for (std::size_t i = 0; i < party.members.size(); ++i) {
        const Soldier* member = party.members[i];
        const auto place = static_cast<int>(
            std::count_if(party.members.begin(), party.members.end(), [&](const Soldier* other) {
                const float lead = dot(member->position().xy() - other->position().xy(), side);
                return lead > 0 || (lead == 0 && other->id() < member->id());
            }));
        const int file = place / ranks;
        const Metres offset =
            (static_cast<float>(file) - static_cast<float>(files - 1) / 2) * ctx.tuning.marchSpacing;
        // A shallow wedge, so that they go through a door one after another.
        const Metres behind = static_cast<float>(place % ranks) * rankDepth + std::abs(offset) * 0.35F;
        const Vec3 base = groundAlong(ctx, route_, std::min(clearOfLinks(route_, along_ - behind), along_));
        const Vec3 wanted =
            placeNear(ctx, base, spine.xy() + side * offset - forward * behind, LinkUse::Barred);
        const Vec3 anchor = freePlace(ctx, route_, party.members.first(i), wanted, base);
        crew.move(*member).post(Role::Marcher, {anchor, 0, Pace::Walk});
        crew.move(*member).facing = forward;
    }
}

} // namespace sandtable::ai

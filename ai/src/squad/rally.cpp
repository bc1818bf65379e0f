#include "squad/rally.hpp"

#include "soldier/placement.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres rallyDistance = 45;
constexpr Metres leastGain = 8;

Metres clearance(const Party& party, Vec3 point) {
    return groundDistance(party.nearestThreat(point.xy())->position(), point);
}

/// The end of the route to `goal`, unless that route passes much nearer to the enemy than the squad now is.
std::optional<Vec3> escapeTo(const Context& ctx, const Party& party, Vec3 from, Vec3 goal, float leastShare) {
    const RouteStatus status = ctx.world.route(from, goal, ctx.scratch.route);
    if (status == RouteStatus::Pending) {
        return goal;
    }
    if (status == RouteStatus::Failed || ctx.scratch.route.empty()) {
        return std::nullopt;
    }
    const Metres least = std::min(clearance(party, from) * leastShare, 15.0F);
    const auto samples = static_cast<int>(std::min(pathLength(ctx.scratch.route), 2 * rallyDistance) / 3);
    for (int i = 1; i <= samples; ++i) {
        if (clearance(party, pointAlong(ctx.scratch.route, 3 * static_cast<float>(i))) < least) {
            return std::nullopt;
        }
    }
    return ctx.scratch.route.back();
}

} // namespace

std::optional<Rally> findRally(const Context& ctx, const Party& party, const Frontline& line) {
    const Vec3 from = party.leader().station();
    if (const ZoneId home = party.nearestZone(ctx, ZoneKind::Home, from.xy())) {
        const Zone& zone = ctx.zones[home.index()];
        const std::optional<Vec3> heart = heartOf(ctx, zone, from.z);
        const std::optional<Vec3> end = heart ? escapeTo(ctx, party, from, *heart, 0.4F) : std::nullopt;
        return end && contains(zone.outline, end->xy()) ? std::optional(Rally{*end, home}) : std::nullopt;
    }

    const ZoneId defend = party.nearestZone(ctx, ZoneKind::Defend, from.xy());
    const Box whole = ctx.world.bounds();
    const Vec2 extent = whole.size();
    const Box bounds = whole.grown(-std::min({5.0F, extent.x / 4, extent.y / 4}));
    std::optional<Rally> best;
    float bestScore = clearance(party, from) + leastGain;
    for (const Degrees turn : {0.0F, 40.0F, -40.0F, 80.0F, -80.0F}) {
        Vec2 wanted = from.xy() - rotated(line.direction, turn) * rallyDistance;
        wanted = {std::clamp(wanted.x, bounds.min.x, bounds.max.x),
                  std::clamp(wanted.y, bounds.min.y, bounds.max.y)};
        wanted = defend ? keptInside(ctx.zones[defend.index()], wanted) : wanted;
        const std::optional<Vec3> ground = ctx.world.nearestGround({wanted, from.z}, 12);
        const std::optional<Vec3> end = ground ? escapeTo(ctx, party, from, *ground, 0.75F) : std::nullopt;
        if (end && clearance(party, *end) > bestScore) {
            best = Rally{*end, {}};
            bestScore = clearance(party, *end);
        }
    }
    return best;
}

} // namespace sandtable::ai

#include "positions/routes.hpp"

namespace sandtable::ai {
namespace {

Metres effortAt(const Context& ctx, const RouteLink& link) {
    switch (link.kind) {
    case LinkKind::Door: break;
    case LinkKind::Vault: return 3;
    case LinkKind::Ladder: return 8;
    case LinkKind::Drop: return 12; // He cannot come back that way.
    }
    const LinkState state = ctx.world.linkState(link.id);
    if (state == LinkState::Open) {
        return 0;
    }
    return state == LinkState::Closed ? 4 : 15;
}

/// A corner marks a turn, and not the foot of the stairs, so the height between two corners is only a guess.
Vec3 groundBetween(const Context& ctx, Vec3 a, Vec3 b, float share) {
    const Vec3 point = mix(a, b, share);
    const auto under = [&](Metres z) {
        return Vec3{point.xy(), ctx.world.nearestGround({point.xy(), z}, 0.5F).value_or(point).z};
    };
    const Vec3 guess = under(point.z);
    if (atOneHeight(a, b) || ctx.world.walkable(a, guess)) {
        return guess;
    }
    for (const Vec3 other : {under(a.z), under(b.z)}) {
        if (!atOneHeight(other, guess) && ctx.world.walkable(a, other)) {
            return other;
        }
    }
    return guess;
}

} // namespace

Metres effortOf(const Context& ctx, const Route& route) {
    Metres total = pathLength(route.corners);
    for (const RouteLink& link : route.links) {
        total += effortAt(ctx, link);
    }
    return total;
}

Vec3 groundAlong(const Context& ctx, const Route& route, Metres along) {
    for (std::size_t i = 0; i + 1 < route.corners.size(); ++i) {
        const Metres leg = length(route.corners[i + 1] - route.corners[i]);
        if (along < leg && leg > 0) {
            const bool onLink = std::ranges::binary_search(route.links, i, {}, &RouteLink::corner);
            return onLink ? route.corners[along > 0 ? i + 1 : i]
                          : groundBetween(ctx, route.corners[i], route.corners[i + 1],
                                          std::max(along, 0.0F) / leg);
        }
        along -= leg;
    }
    return route.corners.back();
}

Metres clearOfLinks(const Route& route, Metres along) {
    constexpr Metres room = 2;
    for (const RouteLink& link : route.links) {
        const Metres entry = pathLength(std::span(route.corners).first(link.corner + 1));
        if (along < entry - room) {
            break;
        }
        along = std::max(along, entry + length(route.exit(link) - route.entry(link)) + room);
    }
    return along;
}

bool fallsShort(const Context& ctx, RouteStatus status, const Route& route, Vec3 goal) {
    // A goal that is against a wall is as good as reached.
    constexpr Metres nearEnough = 0.75F;
    if (route.corners.empty()) {
        return status == RouteStatus::Failed;
    }
    const Vec3 end = route.corners.back();
    return status == RouteStatus::Partial ? !arrivedAt(ctx, end, goal, nearEnough)
                                          : !onStoreyOf(ctx, end, goal);
}

std::optional<bool> canReach(const Context& ctx, Vec3 from, Vec3 goal) {
    const RouteStatus status = ctx.world.route(from, goal, ctx.scratch.route);
    return status == RouteStatus::Pending ? std::nullopt
                                          : std::optional(!fallsShort(ctx, status, ctx.scratch.route, goal));
}

bool passesNear(std::span<const Vec3> corners, const Box& area) {
    const Metres radius = length(area.size()) / 2 + 1;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Vec2 nearest = closestOnSegment(area.centre(), corners[i - 1].xy(), corners[i].xy());
        if (distance(nearest, area.centre()) < radius) {
            return true;
        }
    }
    return false;
}

} // namespace sandtable::ai

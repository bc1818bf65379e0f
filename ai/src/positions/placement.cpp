#include "positions/placement.hpp"

namespace sandtable::ai {

Vec3 placeNear(const Context& ctx, Vec3 base, Vec2 wanted, LinkUse links) {
    for (const float share : {1.0F, 0.65F, 0.35F, 0.15F}) {
        const std::optional<Vec3> ground =
            ctx.world.nearestGround({mix(base.xy(), wanted, share), base.z}, 2);
        if (!ground) {
            continue;
        }
        if (ctx.world.walkable(base, *ground)) {
            return *ground;
        }
        const RouteStatus status = ctx.world.route(base, *ground, ctx.scratch.route);
        if (status == RouteStatus::Pending ||
            (status == RouteStatus::Complete &&
             (links == LinkUse::Allowed || ctx.scratch.route.links.empty()) &&
             effortOf(ctx, ctx.scratch.route) < 1.4F * groundDistance(base, *ground) + 5)) {
            return *ground;
        }
    }
    return base;
}

std::optional<Vec3> stepToward(const Context& ctx, Vec3 from, Vec3 goal, Metres length) {
    const RouteStatus status = ctx.world.route(from, goal, ctx.scratch.route);
    if (status == RouteStatus::Pending) {
        return ctx.world.nearestGround(from.moved(limited(goal.xy() - from.xy(), length)), 2);
    }
    if (status == RouteStatus::Failed || ctx.scratch.route.corners.empty()) {
        return std::nullopt;
    }
    return groundAlong(ctx, ctx.scratch.route, clearOfLinks(ctx.scratch.route, length));
}

std::optional<Vec3> stepAway(const Context& ctx, Vec3 from, Vec3 threat, Metres length) {
    for (const Degrees turn : {0.0F, 40.0F, -40.0F, 80.0F, -80.0F, 120.0F, -120.0F}) {
        if (const std::optional<Vec3> end =
                walkFrom(ctx, from, rotated(unit(from.xy() - threat.xy()), turn) * length)) {
            return end;
        }
    }
    return std::nullopt;
}

std::optional<Vec3> dryGroundNear(const Context& ctx, Vec3 from, Vec3 enemy) {
    for (const Metres length : {2.0F, 4.0F, 7.0F, 11.0F, 16.0F}) {
        for (const Degrees turn : {0.0F, 45.0F, -45.0F, 90.0F, -90.0F, 135.0F, -135.0F, 180.0F}) {
            const Vec2 way = rotated(unit(enemy.xy() - from.xy()), turn);
            const std::optional<Vec3> end = walkFrom(ctx, from, way * length);
            if (end && !ctx.world.inWater(*end) && !ctx.world.inWater(end->moved(way * -0.5F))) {
                return end;
            }
        }
    }
    return std::nullopt;
}

Vec2 keptInside(const Zone& zone, Vec2 point) {
    if (contains(zone.outline, point)) {
        return point;
    }
    const Vec2 edge = closestOnOutline(zone.outline, point);
    const Vec2 inward = edge + unit(edge - point) * 2;
    return contains(zone.outline, inward) ? inward : edge + limited(interiorPoint(zone.outline) - edge, 2);
}

std::optional<Vec3> groundIn(const Context& ctx, const Zone& zone, Vec3 near, Metres radius) {
    const std::optional<Vec3> ground =
        ctx.world.nearestGround({keptInside(zone, near.xy()), zone.ground.value_or(near.z)}, radius);
    return ground && !onStoreyOf(zone, *ground) ? heartOf(ctx, zone, near.z) : ground;
}

std::optional<Vec3> heartOf(const Context& ctx, const Zone& zone, Metres height) {
    return ctx.world.nearestGround({interiorPoint(zone.outline), zone.ground.value_or(height)},
                                   length(boundsOf(zone.outline).size()) / 2 + 1);
}

} // namespace sandtable::ai

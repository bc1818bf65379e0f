#pragma once

#include "context.hpp"

namespace sandtable::ai {

/// Feet that differ by more than this in height, at one place on the plan, are on different storeys.
inline constexpr Metres storeyGap = 1.5F;

inline bool atOneHeight(Vec3 a, Vec3 b) {
    return std::abs(a.z - b.z) <= storeyGap;
}

/// Height counts this many times over in a guess at a walk, since the stairs are seldom at hand.
inline constexpr float climbWeight = 4;

/// A guess at the walk between two places that asks nothing of the world. On level ground or a gentle slope
/// it is the distance on the plan, and a storey straight above is about 8 m off.
inline Metres separation(Vec3 a, Vec3 b) {
    const Metres across = groundDistance(a, b);
    return across + climbWeight * std::max(std::abs(a.z - b.z) - 1 - 0.15F * across, 0.0F);
}

/// Whether a place close by on the plan is on the storey that some feet are on. Its `z` may be a host's
/// guess, so a difference in height counts only if there is ground up or down there.
inline bool onStoreyOf(const Context& ctx, Vec3 feet, Vec3 place) {
    return atOneHeight(feet, place) || atOneHeight(feet, ctx.world.nearestGround(place, 1).value_or(place));
}

/// Whether feet are within a few metres of a place, and not above or below it.
inline bool arrivedAt(const Context& ctx, Vec3 feet, Vec3 place, Metres radius) {
    return groundDistance(feet, place) < radius && onStoreyOf(ctx, feet, place);
}

/// Whether a floor lies between a blast and a soldier. Nothing on his own storey counts, since he may be
/// about to step out from behind it.
inline bool floorBetween(const Context& ctx, Vec3 blast, Vec3 feet) {
    const bool level = blast.z > feet.z - storeyGap / 2 && blast.z < feet.z + ctx.physique.standing;
    return !level &&
           !ctx.world.clear(blast.raised(0.1F), feet.raised(ctx.physique.standing), LineKind::Shot) &&
           !ctx.world.clear(blast.raised(0.1F), feet.raised(ctx.physique.crouching / 2), LineKind::Shot);
}

inline bool onStoreyOf(const Zone& zone, Vec3 feet) {
    return !zone.ground || std::abs(feet.z - *zone.ground) <= zone.tolerance;
}

/// How far feet are from a zone: 0 inside it, and several metres on the storey above.
inline Metres distanceOutside(const Zone& zone, Vec3 feet) {
    const Metres above = zone.ground ? std::abs(feet.z - *zone.ground) - zone.tolerance : 0;
    return distanceOutside(zone.outline, feet.xy()) + climbWeight * std::max(above, 0.0F);
}

/// The end of a straight walk, which may go up or down a slope. Nothing if something is in the way.
inline std::optional<Vec3> walkFrom(const Context& ctx, Vec3 from, Vec2 offset) {
    const Vec3 level = from.moved(offset);
    if (ctx.world.walkable(from, level)) {
        return level;
    }
    const Vec3 end{level.xy(), ctx.world.nearestGround(level, 0.1F).value_or(level).z};
    return std::abs(end.z - level.z) > 0.5F && ctx.world.walkable(from, end) ? std::optional(end)
                                                                             : std::nullopt;
}

} // namespace sandtable::ai

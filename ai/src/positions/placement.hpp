#pragma once

#include "positions/routes.hpp"

namespace sandtable::ai {

/// Whether a short walk may lead through a doorway or over any other link.
enum class LinkUse : std::uint8_t { Allowed, Barred };

/// Ground at `wanted` if that is a short walk from `base`; otherwise ground nearer to `base`, or `base`
/// itself. This keeps a formation in one room or street, whatever its shape.
Vec3 placeNear(const Context& ctx, Vec3 base, Vec2 wanted, LinkUse links = LinkUse::Allowed);

/// The point `length` metres along the route to `goal` and clear of its links, or the end of that route.
/// Nothing without a route.
std::optional<Vec3> stepToward(const Context& ctx, Vec3 from, Vec3 goal, Metres length);

/// A straight walk of `length` that leads away from `threat`, if there is one.
std::optional<Vec3> stepAway(const Context& ctx, Vec3 from, Vec3 threat, Metres length);

/// The nearest dry place that is a straight walk away, on the side toward `enemy` if there is a choice.
std::optional<Vec3> dryGroundNear(const Context& ctx, Vec3 from, Vec3 enemy);

/// `point` if it lies in the zone, else the nearest place a little way inside.
Vec2 keptInside(const Zone& zone, Vec2 point);

/// Ground on a zone's storey, within `radius` of the part of it that is nearest to a point.
std::optional<Vec3> groundIn(const Context& ctx, const Zone& zone, Vec3 near, Metres radius);
/// Ground near the middle of a zone.
std::optional<Vec3> heartOf(const Context& ctx, const Zone& zone, Metres height);

} // namespace sandtable::ai

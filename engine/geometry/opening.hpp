#pragma once

#include "engine/geometry/shape.hpp"

namespace sandtable {

/// A wall up to this thick is cut right through by an opening that is drawn thinner, or to one side.
inline constexpr Metres deepestOpening = 3;

/// The ground over which an opening takes a wall away: what the opening covers, and as much straight behind
/// and in front of that as goes through the wall. Empty if they only touch. `covered` is the footprint of
/// `opening`.
std::vector<Ring> openingThrough(const Footprint& wall, const Shape& opening, const Footprint& covered);

} // namespace sandtable

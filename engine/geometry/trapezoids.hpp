#pragma once

#include "engine/geometry/shape.hpp"

namespace sandtable {

/// Convex pieces that tile the footprint, for filling it. There are about as many as it has corners.
std::vector<std::array<Vec2, 4>> trapezoidsOf(const Footprint& footprint);

/// Zero if the rings bound a footprint with no edge that crosses another. It grows with the crossings.
std::size_t tanglesIn(std::span<const Ring> rings);

} // namespace sandtable

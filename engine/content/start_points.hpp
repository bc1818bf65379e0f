#pragma once

#include "engine/content/tile_grid.hpp"
#include "engine/geometry/types.hpp"

#include <optional>

namespace sandtable {

using StartPoints = std::pair<TilePoint, TilePoint>;

/// Two roomy places a short march apart, near the middle of the largest stretch of connected ground.
std::optional<StartPoints> findStartPoints(const TileGrid& grid, Metres scale);

} // namespace sandtable

#pragma once

#include "engine/content/import/tile_grid.hpp"
#include "engine/geometry/types.hpp"

#include <optional>

namespace sandtable {

using StartPoints = std::pair<TilePoint, TilePoint>;

/// The tiles of the largest stretch of connected ground.
std::vector<TilePoint> largestArea(const TileGrid& grid);
/// Two roomy places a short march apart, near the middle of that.
std::optional<StartPoints> findStartPoints(const TileGrid& grid, Metres scale);

} // namespace sandtable

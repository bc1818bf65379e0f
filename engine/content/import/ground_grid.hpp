#pragma once

#include "engine/content/import/tile_grid.hpp"
#include "engine/content/map/map.hpp"

namespace sandtable {

/// The map in square tiles, each of which is a wall if anything that blocks walking reaches into it.
TileGrid groundGridOf(const Map& map, Metres cell);

} // namespace sandtable

#pragma once

#include "engine/nav/nav_tile.hpp"
#include "engine/physics/links.hpp"

namespace sandtable {

/// The side of the cells in which a layered map is surveyed. It is coarser for a larger mesh, so that the
/// time to build stays short, and always divides a tile.
Metres layeredCellFor(const Terrain& terrain);

/// Whether a tile of a layered map has anything that `buildTile` does not know.
bool needsLayers(const Terrain& terrain, const TileSpec& spec);

/// Builds a tile with every floor in it, and with each of `links`, which are those that have an end there.
/// The ground under a barrier is left walkable, in polygons of its own. Safe to call from several threads at
/// once.
TileData buildLayeredTile(const Terrain& terrain, std::span<const Link> links, const TileSpec& spec,
                          Metres cell);

} // namespace sandtable

#pragma once

#include "engine/nav/raster.hpp"
#include "engine/physics/terrain.hpp"
#include <vector>

namespace sandtable {

struct TileSpec {
    int x = 0;
    int y = 0;
    int cells = 0; ///< Along a side.
};

/// One tile of a Detour mesh.
struct TileData {
    struct Free {
        void operator()(unsigned char* memory) const;
    };

    std::unique_ptr<unsigned char, Free> bytes; ///< Null if nothing in the tile is walkable.
    int size = 0;
    int polygons = 0;
    bool failed = false;
    /// By polygon: the doorways and barriers that it lies in or beside. Empty if no polygon does.
    std::vector<std::vector<ObstacleId>> gates{};
};

/// A tile as it was last built, to be used again while its ground stays the same.
struct TileMemo {
    std::optional<Raster> raster;
    std::vector<unsigned char> bytes;
    int polygons = 0;
};

/// Frees what Recast has allocated.
template <class T>
using RecastOwned = std::unique_ptr<T, void (*)(T*)>;

/// For a tile whose ground is at one level. Safe to call from several threads at once, each with its own memo
/// or none.
TileData buildTile(const Terrain& terrain, const TileSpec& spec, TileMemo* memo);

} // namespace sandtable

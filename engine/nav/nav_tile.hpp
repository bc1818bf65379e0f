#pragma once

#include "engine/physics/terrain.hpp"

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
};

/// Safe to call from several threads at once.
TileData buildTile(const Terrain& terrain, const TileSpec& spec);

} // namespace sandtable

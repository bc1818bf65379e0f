#pragma once

#include <cstdint>
#include <vector>

namespace sandtable {

enum class Tile : std::uint8_t { Ground, Wall, Water, Pit };

inline bool walkable(Tile tile) {
    return tile == Tile::Ground || tile == Tile::Water;
}

struct TilePoint {
    int x = 0;
    int y = 0;
    friend bool operator==(TilePoint, TilePoint) = default;
};

struct TileGrid {
    int width = 0;
    int height = 0;
    std::vector<Tile> tiles; ///< Row by row from the top.

    std::size_t index(TilePoint p) const {
        return static_cast<std::size_t>(p.y) * static_cast<std::size_t>(width) +
               static_cast<std::size_t>(p.x);
    }
    /// A wall beyond the edges.
    Tile at(TilePoint p) const {
        return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height ? tiles[index(p)] : Tile::Wall;
    }
};

/// Outlines, in tile corners, that together cover exactly the tiles of one kind. Each is small enough to
/// edit.
std::vector<std::vector<TilePoint>> mergeTiles(const TileGrid& grid, Tile kind);

} // namespace sandtable

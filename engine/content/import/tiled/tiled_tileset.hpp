#pragma once

#include "engine/content/import/tiled/tiled_grid.hpp"
#include "engine/content/import/tiled/tiled_traits.hpp"

namespace sandtable::tiled {

/// A shape drawn on a tile in Tiled's collision editor.
struct Collider {
    Traits traits;
    Figure figure;
    Transform toPicture; ///< To pixels from the top left of the tile's picture.
};

struct TileDef {
    Traits traits;
    std::string handle; ///< TILESET:ID
    Vec2 size;          ///< Of its picture.
    std::vector<Collider> colliders;
};

class Tileset {
public:
    /// A tileset that could not be read is given as a name alone; its tiles are then as large as `cell`.
    Tileset(const Json& json, const Place& file, Vec2 cell);

    const Traits& traits() const { return traits_; }
    /// It lasts as long as the tileset.
    const TileDef& tile(std::uint32_t id);

    /// From a tile's picture to the screen, when it is painted in a cell whose box has its top left at the
    /// origin.
    Transform inCell(const TileDef& tile, std::uint32_t gid, const CellGrid& grid) const;
    /// From a tile's picture to the screen, when it is an object of that size, at the origin and not turned.
    Transform asObject(const TileDef& tile, std::uint32_t gid, Vec2 size, const CellGrid& grid) const;

private:
    TileDef& define(std::uint32_t id, const Json& json);
    void readColliders(const Json& json, const Json& tileset, TileDef& tile) const;
    void readTerrains(const Json& json);
    void addTerrain(std::uint32_t id, std::span<const double> marks, const Json& names, double first);
    Vec2 stretchTo(Vec2 size, const TileDef& tile) const;

    Traits traits_;
    std::string name_;
    Vec2 tileSize_;
    Vec2 offset_;
    std::string alignment_;
    bool fitsGrid_;
    bool keepsAspect_;
    std::map<std::uint32_t, TileDef> tiles_;
};

/// The top four bits of a global tile id say how the tile is flipped.
inline constexpr std::uint32_t tileIdBits = 0x0FFFFFFF;

/// A tile as it is used in a map.
struct TileUse {
    const Tileset* tileset = nullptr; ///< Null for no tile.
    const TileDef* tile = nullptr;
    std::uint32_t gid = 0;
};

} // namespace sandtable::tiled

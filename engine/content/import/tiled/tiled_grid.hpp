#pragma once

#include "engine/content/import/source_map.hpp"
#include "engine/content/import/tile_grid.hpp"
#include "engine/content/import/tiled/tiled_shapes.hpp"

namespace sandtable::tiled {

enum class Orientation : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal };

/// Where a map's cells lie. Positions on the screen are in pixels, as Tiled draws the map.
class CellGrid {
public:
    CellGrid() = default;
    /// Throws `InputError` if the map has no grid that is known.
    CellGrid(const Json& map, const Origin& origin);

    Orientation orientation() const { return orientation_; }
    /// Of a cell's box on the screen.
    Vec2 cellSize() const { return size_; }
    /// The top left of that box.
    Vec2 cellCorner(TilePoint cell) const;
    /// From there.
    Figure cellOutline() const;
    /// Whether the cells are in straight rows and columns on the ground.
    bool square() const {
        return orientation_ == Orientation::Orthogonal || orientation_ == Orientation::Isometric;
    }
    /// Maps columns and rows to the screen, on a square grid.
    Transform lattice() const;
    /// Maps the coordinates of objects to the screen.
    Transform objectPlane() const;
    /// From the screen to the ground seen from above, on which a diamond is a square with sides of `scale`.
    Transform toGround(Metres scale) const;

private:
    Orientation orientation_ = Orientation::Orthogonal;
    Vec2 size_{1, 1};
    Vec2 flat_; ///< The lengths of a cell's level sides and of its upright ones.
    bool staggersColumns_ = false;
    bool staggersEven_ = false;
};

} // namespace sandtable::tiled

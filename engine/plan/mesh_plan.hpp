#pragma once

#include "engine/content/map/map.hpp"

namespace sandtable {

/// One storey of a map's meshes, seen from above: a grid of cells for the areas, and exact lines for the
/// edges, so that it stays sharp at any zoom. Nothing in it depends on which way a face is wound.
struct MeshPlan {
    enum class Fill : std::uint8_t {
        Nothing, ///< No mesh is here, though the map's own ground may be.
        Surface,
        Solid, ///< The inside of a wall.
    };

    struct Cell {
        Metres height = 0; ///< Of the surface that shows; of a solid, the floor under it.
        float light = 0;   ///< From -1 to 1, by how much it is tilted toward the top left.
        Fill fill = Fill::Nothing;
        bool steep = false;
    };

    struct Line {
        Vec2 from;
        Vec2 to;
        Metres height = 0;
        Metres drop = 0; ///< Of a ledge.
    };

    static constexpr Metres highestStep =
        0.5F; ///< A ledge that drops no more than this is a stair or a kerb.

    Box area;
    Metres cellSize = 1;
    int columns = 0;
    int rows = 0;
    std::vector<Cell> cells; ///< Row by row from the top.
    std::vector<Line> walls; ///< Where a wall is cut, at about the height of a man's chest.
    std::vector<Line> ledges;
    std::vector<Line> contours; ///< On slopes, a metre apart in height.

    /// Beyond the area, the nearest cell.
    std::size_t indexAt(Vec2 point) const {
        const Vec2 place = (point - area.min) / cellSize;
        return static_cast<std::size_t>(std::clamp(place.y, 0.0F, static_cast<float>(rows - 1))) *
                   static_cast<std::size_t>(columns) +
               static_cast<std::size_t>(std::clamp(place.x, 0.0F, static_cast<float>(columns - 1)));
    }

    const Cell& at(Vec2 point) const { return cells[indexAt(point)]; }
};

bool hasMesh(const Map& map);

/// Looks down from a little under the next storey's floor. Where nothing lies under that, as on a hill, it
/// shows the lowest surface above. The map must have a mesh.
MeshPlan planOfMeshes(const Map& map, Storey storey, std::size_t mostCells = 1'000'000);

} // namespace sandtable

#pragma once

#include "engine/physics/edge_index.hpp"
#include "engine/physics/ground_heights.hpp"
#include "engine/physics/triangle_tree.hpp"

namespace sandtable {

/// The clear height that a soldier needs to walk.
inline constexpr Metres headroom = 1.75F;

/// Whether something of this height is in the way of feet that are `rise` above its base. Anything counts as
/// at least 1 m high, so that a pit or a kerb stops him too.
constexpr bool inTheWay(Metres height, Metres rise) {
    return rise > -headroom && rise < std::max(height - stepHeight, 1.0F);
}

/// The part of a `Terrain` that no fight changes. Upright things are edges, and floors, stairs and meshes are
/// triangles.
struct TerrainGeometry {
    /// `source` must outlive this object.
    explicit TerrainGeometry(const Map& source);

    /// The height of the floor that is nearest to a guess and within a range of heights, and has room over
    /// it.
    std::optional<Metres> floorNear(Vec3 guess, Metres lowest, Metres highest) const;
    /// The height that an obstacle stands at, at one point of it.
    Metres baseOf(const Obstacle& obstacle, Vec2 point) const;

    const Map& map;
    bool layered;
    bool wet = false;
    bool meshed = false;
    GroundHeights groundHeights;
    TriangleTree triangles;
    std::vector<Edge> edges;
    EdgeIndex edgeIndex;
    Grid<std::uint32_t> obstacleGrid; ///< Positions in the map's obstacles.

private:
    std::vector<Facet> gatherFacets() const;
    void addEdges(const Obstacle& obstacle, ObstacleId id, Vec2 a, Vec2 b);
    void addCliffs(const GroundHeights::Stretch& stretch);
};

} // namespace sandtable

#pragma once

#include "engine/physics/edge_index.hpp"
#include "engine/physics/ground_heights.hpp"

namespace sandtable {

/// What a line is stopped by.
enum class Medium : std::uint8_t {
    Solid,       ///< Sight, thrown things and light rounds: anything that stands in the way.
    Penetrating, ///< As `Solid`, but thin walls let it through.
    Walking,     ///< Every obstacle but water, at any height, and the sides of platforms.
};

struct RayHit {
    float fraction = 1; ///< Of the line that is free.
    Vec3 normal;        ///< Of the surface, toward the line's start.

    bool hit() const { return fraction < 1; }
};

/// Positions in `Terrain::edges`.
using Screens = std::array<std::uint32_t, 3>;

/// A map's fixed geometry, indexed for lines and points. It never changes, so fights may share it.
class Terrain {
public:
    /// `map` must outlive the terrain.
    explicit Terrain(const Map& map);

    /// Raised ground stops a line; the map's floor does not.
    RayHit cast(Vec3 from, Vec3 to, Medium medium) const;
    /// As `cast`, against upright faces alone.
    RayHit castSides(Vec3 from, Vec3 to, Medium medium) const;
    bool clear(Vec3 from, Vec3 to, Medium medium) const;
    /// How many of some heights above `feet`, which run from the top down, show from `eye` before one is
    /// hidden. `screens` only saves time: it remembers what has lately been in the way from there.
    std::size_t heightsInSight(Vec3 eye, Vec3 feet, std::span<const Metres> heights, Screens& screens) const;

    /// An obstacle that nobody can stand in, or null.
    const Obstacle* solidAt(Vec2 point) const;
    bool waterAt(Vec2 point) const;
    Metres groundAt(Vec2 point) const { return groundHeights_.groundAt(point); }
    Vec3 onGround(Vec2 point) const { return {point, groundAt(point)}; }
    /// The height of the surface that something at `point` would fall onto; far below zero over a pit.
    Metres floorUnder(Vec3 point) const;

    Vec2 size() const { return size_; }
    std::span<const Obstacle> obstacles() const { return obstacles_; }
    std::span<const Edge> edges() const { return edges_; }
    /// Replace the list with positions in `obstacles()` or `edges()`, ascending; some may be just outside the
    /// box.
    void obstaclesIn(const Box& box, std::vector<std::uint32_t>& found) const;
    void edgesIn(const Box& box, std::vector<std::uint32_t>& found) const;
    /// As `edgesIn`, in no order and with repeats.
    template <class Visit>
    void forEachEdgeIn(const Box& box, Visit visit) const {
        edgeIndex_.forEachIn(box, visit);
    }

private:
    bool buried(Vec3 point) const;
    void addEdges(const Obstacle& obstacle, Vec2 a, Vec2 b);

    Vec2 size_;
    std::span<const Obstacle> obstacles_;
    GroundHeights groundHeights_;
    std::vector<Edge> edges_;
    EdgeIndex edgeIndex_;
    bool wet_ = false;
    Grid<std::uint32_t> obstacleGrid_;
};

} // namespace sandtable

#pragma once

#include "engine/physics/terrain_geometry.hpp"

namespace sandtable {

/// What a line is stopped by.
enum class Medium : std::uint8_t {
    Solid,       ///< Sight, thrown things and light rounds: anything that stands in the way.
    Penetrating, ///< As `Solid`, but thin walls and doors let it through.
    Walking,     ///< Between two pairs of feet: every drawn obstacle but water, and the sides of platforms.
};

struct RayHit {
    float fraction = 1;   ///< Of the line that is free.
    Vec3 normal;          ///< Of the surface, toward the line's start.
    ObstacleId barrier{}; ///< None unless what it struck can open or fall.

    bool hit() const { return fraction < 1; }
};

/// Positions in `Terrain::edges`.
using Screens = std::array<std::uint32_t, 3>;

/// A map's geometry, indexed for lines and points, with the state of its barriers. Copies share the geometry,
/// so each fight cheaply has its own.
class Terrain {
public:
    /// `map` must outlive the terrain and its copies.
    explicit Terrain(const Map& map);

    BarrierState state(ObstacleId id) const {
        return states_.empty() ? BarrierState::Closed : states_[id.index()];
    }
    /// The obstacle must be a barrier.
    void setState(ObstacleId id, BarrierState state) { states_[id.index()] = state; }
    bool hasBarriers() const { return !states_.empty(); }
    /// A copy in which every barrier is destroyed.
    Terrain razed() const;

    // Lines. terrain_rays.cpp has these.

    /// Raised ground stops a line; the map's floor does not.
    RayHit cast(Vec3 from, Vec3 to, Medium medium) const;
    /// As `cast`, but not against the tops of platforms and ramps.
    RayHit castFaces(Vec3 from, Vec3 to, Medium medium) const;
    bool clear(Vec3 from, Vec3 to, Medium medium) const;
    /// How many of some heights above `feet`, which run from the top down, show from `eye` before one is
    /// hidden. `screens` only saves time: it remembers what has lately been in the way from there.
    std::size_t heightsInSight(Vec3 eye, Vec3 feet, std::span<const Metres> heights, Screens& screens) const;

    // Points. On a map that is not layered, their heights do not matter.

    /// A drawn obstacle that nobody can stand in, or null.
    const Obstacle* solidAt(Vec3 feet) const;
    /// Whether no drawn obstacle is within `clearance`.
    bool roomAt(Vec3 feet, Metres clearance) const;
    bool waterAt(Vec3 feet) const;
    /// The height of the map's floor, or of a platform or ramp.
    Metres groundAt(Vec2 point) const { return fixed_->groundHeights.groundAt(point); }
    /// The floor straight above or below that is nearest. Where there is none, the guess itself.
    Vec3 onGround(Vec3 guess) const;
    /// The height of the surface that something at `point` would fall onto; far below zero over a pit.
    Metres floorUnder(Vec3 point) const;

    const TerrainGeometry& geometry() const { return *fixed_; }
    bool layered() const { return fixed_->layered; }
    Vec2 size() const { return fixed_->map.size; }
    std::span<const Obstacle> obstacles() const { return fixed_->map.obstacles; }
    std::span<const Edge> edges() const { return fixed_->edges; }
    const TriangleTree& triangles() const { return fixed_->triangles; }

    /// Replace the list with positions in `obstacles()` or `edges()`, ascending; some may be just outside the
    /// box.
    void obstaclesIn(const Box& box, std::vector<std::uint32_t>& found) const;
    void edgesIn(const Box& box, std::vector<std::uint32_t>& found) const;

    /// As `edgesIn`, in no order and with repeats.
    template <class Visit>
    void forEachEdgeIn(const Box& box, Visit visit) const {
        fixed_->edgeIndex.forEachIn(box, visit);
    }

private:
    /// Whether an edge stops a line that passes it at a height over its ground.
    bool stops(const Edge& edge, Medium medium, Metres height) const;
    bool stopsFeet(const Edge& edge, Metres height) const;
    bool screensOff(const Edge& edge, Vec3 eye, Vec3 point) const;
    bool buried(Vec3 point) const;
    /// Whether feet at that height are level with an obstacle.
    bool levelWith(const Obstacle& obstacle, Vec3 feet) const;

    std::shared_ptr<const TerrainGeometry> fixed_;
    std::vector<BarrierState> states_; ///< By obstacle; empty if the map has no barrier.
};

} // namespace sandtable

#pragma once

#include "engine/physics/relief.hpp"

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

/// One side of an obstacle, or of the map's border. Where the ground changes, `Platform` is a cliff and
/// `Ramp` a bend that can be walked over.
struct Edge {
    Vec2 from;
    Vec2 along;
    Metres top = 0; ///< Like the sill and the lintel, above `ground`.
    Metres sill = 0;
    Metres lintel = 0;
    ObstacleKind kind = ObstacleKind::Wall;
    std::array<Metres, 2> ground{}; ///< At each end.

    bool blocksWalking() const { return kind != ObstacleKind::Ramp; }
};

/// A map's fixed geometry, indexed for lines and points. It never changes, so fights may share it.
class Terrain {
public:
    /// `map` must outlive the terrain.
    explicit Terrain(const Map& map);

    /// Raised ground stops a line; the map's floor does not.
    RayHit cast(Vec3 from, Vec3 to, Medium medium) const;
    /// As `cast`, against upright faces alone.
    RayHit castSides(Vec3 from, Vec3 to, Medium medium) const;
    bool clear(Vec3 from, Vec3 to, Medium medium) const { return !cast(from, to, medium).hit(); }

    /// An obstacle that nobody can stand in, or null.
    const Obstacle* solidAt(Vec2 point) const;
    bool waterAt(Vec2 point) const;
    Metres groundAt(Vec2 point) const { return relief_.groundAt(point); }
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

private:
    void addEdges(const Obstacle& obstacle, Vec2 a, Vec2 b);

    Vec2 size_;
    std::span<const Obstacle> obstacles_;
    Relief relief_;
    std::vector<Edge> edges_;
    Grid<std::uint32_t> edgeGrid_;
    Grid<std::uint32_t> obstacleGrid_;
};

} // namespace sandtable

#pragma once

#include "engine/geometry/types.hpp"

#include <array>
#include <variant>
#include <vector>

namespace sandtable {

struct RectShape {
    Vec2 corner; ///< Top left, before turning.
    Vec2 size;
    Degrees angle = 0; ///< About the centre.
};

struct CircleShape {
    Vec2 centre;
    Metres radius = 0;
};

struct PolygonShape {
    std::vector<Vec2> corners;
};

struct LineShape {
    std::vector<Vec2> points;
    Metres thickness = 0.4F;
};

/// A shape as its author drew it.
using Shape = std::variant<RectShape, CircleShape, PolygonShape, LineShape>;

using Ring = std::vector<Vec2>;

/// Calls `visit(a, b)` for each edge.
template <class Visit>
void forEachEdgeOf(std::span<const Ring> rings, Visit visit) {
    for (const Ring& ring : rings) {
        Vec2 from = ring.back();
        for (const Vec2 to : ring) {
            visit(from, to);
            from = to;
        }
    }
}

/// The ground that a shape covers. Each ring is an outline or a hole, and the first is an outline. Each winds
/// so that `perpendicular` of an edge points into the shape.
struct Footprint {
    Footprint() = default;
    /// Leaves out the rings that have no area.
    explicit Footprint(std::vector<Ring> outlinesAndHoles);

    std::vector<Ring> rings; ///< Empty if the shape has no area.
    Box bounds;

    bool contains(Vec2 point) const;
    /// Calls `visit(a, b)` for each edge.
    template <class Visit>
    void forEachEdge(Visit visit) const {
        forEachEdgeOf(rings, visit);
    }
    /// Rings that agree with the footprint inside the box, and have few corners outside it.
    std::vector<Ring> ringsNear(const Box& box) const;

private:
    template <class Visit>
    void forEachEdgeNear(std::size_t ring, const Box& box, Visit visit) const;

    /// For each ring, a binary tree of the bounds of runs of its edges; empty for a short ring.
    std::vector<std::vector<Box>> runs_;
};

Footprint footprintOf(const Shape& shape);
bool crossesItself(std::span<const Vec2> polygon);

// Each of these is to the millimetre. The first argument's rings may wind either way.
/// The ground that `rings` cover and `others` do not.
std::vector<Ring> difference(std::span<const Ring> rings, std::span<const Ring> others);
std::vector<Ring> intersection(std::span<const Ring> rings, std::span<const Ring> others);
/// The ground that any of some footprints covers, from all their rings.
std::vector<Ring> united(std::span<const Ring> rings);
float areaOf(std::span<const Ring> rings);

} // namespace sandtable

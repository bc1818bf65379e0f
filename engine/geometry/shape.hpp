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

/// The ground that a shape covers. The first ring is the outline and any others are holes. Each winds so that
/// `perpendicular` of an edge points into the shape.
struct Footprint {
    std::vector<Ring> rings; ///< Empty if the shape has no area.
    Box bounds;

    bool contains(Vec2 point) const;
    /// Calls `visit(a, b)` for each edge.
    template <class Visit>
    void forEachEdge(Visit visit) const {
        for (const Ring& ring : rings) {
            Vec2 from = ring.back();
            for (const Vec2 to : ring) {
                visit(from, to);
                from = to;
            }
        }
    }
};

Footprint footprintOf(const Shape& shape);
bool crossesItself(std::span<const Vec2> polygon);
/// Convex pieces that tile the footprint, for filling it.
std::vector<std::array<Vec2, 4>> trapezoidsOf(const Footprint& footprint);

} // namespace sandtable

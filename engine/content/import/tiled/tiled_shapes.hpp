#pragma once

#include "engine/content/import/tiled/tiled_file.hpp"
#include "engine/geometry/shape.hpp"

namespace sandtable::tiled {

/// An affine map: where the two axes and the origin go.
struct Transform {
    Vec2 x{1, 0};
    Vec2 y{0, 1};
    Vec2 origin{};

    Vec2 of(Vec2 point) const { return origin + x * point.x + y * point.y; }
    Transform then(const Transform& outer) const;
    Transform moved(Vec2 by) const { return {x, y, origin + by}; }
    Transform scaled(Vec2 by) const { return then({{by.x, 0}, {0, by.y}}); }
    /// Clockwise about the origin.
    Transform turned(Degrees by) const { return then({rotated(Vec2{1, 0}, by), rotated(Vec2{0, 1}, by)}); }
};

/// From the coordinates of objects on an isometric grid, in which a tile's side is as long as the tile is
/// high, to pixels from the top corner of the first tile.
Transform isometricPlane(Vec2 tile);

/// The geometry of an object, in its own pixels.
struct Figure {
    enum class Form : std::uint8_t { Box, Ellipse, Capsule, Polygon, Polyline, Point, Text };

    Form form = Form::Box;
    Vec2 size{};
    std::vector<Vec2> points{};
    Vec2 position{};
    Degrees rotation = 0; ///< Clockwise about the position, as seen on the screen.

    /// To the screen, given how the plane that it lies in is shown.
    Transform placed(const Transform& plane) const;
    /// Its points, or the corners of its box.
    Ring corners(const Transform& transform) const;
    /// The middle of its box, which for a point is the point.
    Vec2 centre(const Transform& transform) const { return ai::boundsOf(corners(transform)).centre(); }
    /// Nothing for a point or a text, and for a shape that has no area or crosses itself.
    std::optional<Shape> shape(const Transform& transform) const;
};

Figure figureOf(const Json& object);

} // namespace sandtable::tiled

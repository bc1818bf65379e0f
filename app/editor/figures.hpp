#pragma once

#include "engine/geometry/shape.hpp"

namespace sandtable {

/// A stretch, then a turn, both about a pivot; then a shift. A negative stretch mirrors.
struct Transform {
    Vec2 pivot{};
    Vec2 stretch{1, 1};
    Degrees turn = 0;
    Vec2 shift{};

    Vec2 ofDirection(Vec2 v) const { return ai::rotated({v.x * stretch.x, v.y * stretch.y}, turn); }
    Vec2 of(Vec2 point) const { return pivot + ofDirection(point - pivot) + shift; }
    Degrees ofHeading(Degrees heading) const { return ai::headingOf(ofDirection(ai::direction(heading))); }
    bool turns() const { return turn != 0 || stretch.x < 0 || stretch.y < 0; }
};

/// A rect stays a rect and a circle a circle. Unless it is `directed`, as a ramp is, a rect takes the least
/// angle that gives the same outline.
Shape transformed(const Shape& figure, const Transform& transform, bool directed = false);

/// A rect whose `size.x` runs along `heading`, written with the least angle that gives that outline.
RectShape rectAlong(Vec2 centre, Vec2 size, Degrees heading);
/// A step of 0 leaves the value as it is.
inline float nearestStep(float value, float step) {
    return step > 0 ? std::round(value / step) * step : value;
}

/// Whether it is a line that ends where it starts.
bool isLoop(const Shape& figure);
/// Whether it has no extent, as the place of a squad or a goal.
bool isPoint(const Shape& figure);
/// Closed, but for a line, which gives its own points.
std::vector<Vec2> outlineOf(const Shape& figure);
Box boundsOf(const Shape& figure);
/// The distance to its outline. For a line, it is the distance to its edge, or 0 within it.
Metres distanceToOutline(const Shape& figure, Vec2 point);
bool encloses(const Shape& figure, Vec2 point);

/// The points that can be dragged to reshape it.
std::vector<Vec2> cornersOf(const Shape& figure);
/// For a rect, the opposite corner stays where it is. A loop stays closed.
Shape withCornerAt(const Shape& figure, std::size_t corner, Vec2 to);
/// The list of a polygon or a line, to which corners can be added; otherwise null.
std::vector<Vec2>* cornerList(Shape& figure);
/// The middle of the side after each corner of a polygon or a line.
std::vector<Vec2> midpointsOf(const Shape& figure);

} // namespace sandtable

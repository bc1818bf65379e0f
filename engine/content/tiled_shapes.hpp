#pragma once

#include "engine/content/tiled_file.hpp"
#include "engine/content/yaml.hpp"
#include "engine/geometry/shape.hpp"

namespace sandtable::tiled {

/// Where an object's pixels lie on the map.
struct Placement {
    Vec2 origin;          ///< The object's own x and y, in metres.
    Degrees rotation = 0; ///< Clockwise about that.
    float metresAPixel = 1;

    Vec2 of(Vec2 pixels) const { return origin + rotated(pixels * metresAPixel, rotation); }
};

Vec2 pairIn(const nlohmann::json& object, const char* x, const char* y);
/// Nothing for a point or a text, and for a shape that has no area or crosses itself.
std::optional<Shape> shapeOf(const nlohmann::json& object, const Placement& placement);
/// The points of a polyline or a polygon; none for anything else.
std::vector<Vec2> pointsOf(const nlohmann::json& object, const Placement& placement);
/// The middle of its box, which for a point is the point.
Vec2 centreOf(const nlohmann::json& object, const Placement& placement);

} // namespace sandtable::tiled

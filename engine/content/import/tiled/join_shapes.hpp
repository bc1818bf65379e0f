#pragma once

#include "engine/geometry/shape.hpp"

namespace sandtable {

/// A rect if the corners are those of an upright one, and otherwise a polygon.
Shape shapeWithCorners(Ring corners);
/// Few shapes that cover what these do, and the cracks of up to 10 cm that drawing by hand leaves between
/// them. Circles are kept as they are.
std::vector<Shape> joinShapes(std::span<const Shape> shapes);

} // namespace sandtable

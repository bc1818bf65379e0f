#pragma once

#include "engine/content/yaml/reader.hpp"
#include "engine/geometry/shape.hpp"

namespace sandtable {

struct DrawnShape {
    Shape shape;
    Footprint footprint;
};

/// How many of `rect`, `circle`, `polygon` and `line` an entry has.
std::ptrdiff_t shapesIn(const Value& entry);

/// The one shape of an entry. Nothing, after an error, if it has none, several or a bad one.
std::optional<DrawnShape> readShape(const Value& entry);

} // namespace sandtable

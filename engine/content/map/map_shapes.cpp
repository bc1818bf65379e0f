#include "engine/content/map/map_shapes.hpp"

#include "engine/content/map/map_keys.hpp"

#include <fmt/format.h>

namespace sandtable {
namespace {

std::optional<Shape> readGeometry(const Value& entry) {
    if (const std::vector<float> r = entry["rect"].numbers("[x, y, width, depth]"); !r.empty()) {
        if (r[2] > 0 && r[3] > 0) {
            return RectShape{{r[0], r[1]}, {r[2], r[3]}, shapeKeys().number(entry, "angle")};
        }
        entry["rect"].error("a rect's width and depth must be above 0");
    }
    if (const std::vector<float> c = entry["circle"].numbers("[x, y, radius]"); !c.empty()) {
        if (c[2] > 0) {
            return CircleShape{{c[0], c[1]}, c[2]};
        }
        entry["circle"].error("a circle's radius must be above 0");
    }
    if (std::vector<Vec2> corners = entry["polygon"].points(3); !corners.empty()) {
        if (!crossesItself(corners)) {
            return PolygonShape{std::move(corners)};
        }
        entry["polygon"].error("this polygon crosses itself; list its corners in order round the outline");
    }
    if (std::vector<Vec2> points = entry["line"].points(2); !points.empty()) {
        return LineShape{std::move(points), shapeKeys().number(entry, "thickness")};
    }
    return std::nullopt;
}

} // namespace

std::ptrdiff_t shapesIn(const Value& entry) {
    return std::ranges::count_if(
        shapeKeys().own(), [&](const Key& key) { return key.type == KeyType::Structure && entry[key.name]; });
}

std::optional<DrawnShape> readShape(const Value& entry) {
    const std::ptrdiff_t count = shapesIn(entry);
    if (count != 1) {
        entry.error(
            fmt::format("this has {} shapes; give it one 'rect', 'circle', 'polygon' or 'line'", count));
        return std::nullopt;
    }
    std::optional<Shape> shape = readGeometry(entry);
    if (!shape) {
        return std::nullopt;
    }
    Footprint footprint = footprintOf(*shape);
    if (footprint.rings.empty()) {
        entry.error("this shape has no area; move its points apart");
        return std::nullopt;
    }
    return DrawnShape{std::move(*shape), std::move(footprint)};
}

} // namespace sandtable

#include "engine/content/tiled_shapes.hpp"

namespace sandtable::tiled {
namespace {

using Json = nlohmann::json;

/// From the object's origin: its top left, or for a tile its bottom left.
Vec2 middleOf(const Json& object) {
    const Vec2 size = pairIn(object, "width", "height");
    return {size.x / 2, object.contains("gid") ? -size.y / 2 : size.y / 2};
}

/// An ellipse, or a capsule: a box whose short sides are half circles.
PolygonShape rounded(Vec2 size, bool capsule, const Placement& placement) {
    constexpr int corners = 24;
    const float least = std::min(size.x, size.y);
    const Vec2 radii = (capsule ? Vec2{least, least} : size) / 2;
    PolygonShape shape;
    for (int i = 0; i < corners; ++i) {
        const Vec2 way = ai::direction(360 * (static_cast<float>(i) + 0.5F) / corners);
        const Vec2 straight = size / 2 - radii;
        shape.corners.push_back(
            placement.of(size / 2 + Vec2{way.x * radii.x + std::copysign(straight.x, way.x),
                                         way.y * radii.y + std::copysign(straight.y, way.y)}));
    }
    return shape;
}

std::optional<Shape> drawnShape(const Json& object, const Placement& placement) {
    const Vec2 size = pairIn(object, "width", "height");
    std::vector<Vec2> points = pointsOf(object, placement);
    if (object.contains("polyline")) {
        return points.size() > 1 ? std::optional<Shape>(LineShape{points}) : std::nullopt;
    }
    if (object.contains("polygon")) {
        if (points.size() > 3 && points.front() == points.back()) {
            points.pop_back();
        }
        return points.size() > 2 && points.size() <= 2000 && !crossesItself(points)
                   ? std::optional<Shape>(PolygonShape{points})
                   : std::nullopt;
    }
    if (flagIn(object, "point") || object.contains("text") || size.x <= 0 || size.y <= 0) {
        return std::nullopt;
    }
    const Vec2 metres = size * placement.metresAPixel;
    if (!flagIn(object, "ellipse") && !flagIn(object, "capsule")) {
        return RectShape{centreOf(object, placement) - metres / 2, metres, placement.rotation};
    }
    if (std::abs(metres.x - metres.y) < 0.01F) {
        return CircleShape{centreOf(object, placement), metres.x / 2};
    }
    return rounded(size, flagIn(object, "capsule"), placement);
}

} // namespace

Vec2 pairIn(const Json& object, const char* x, const char* y) {
    constexpr double farthest = 1e6;
    return {static_cast<float>(std::clamp(numberIn(object, x), -farthest, farthest)),
            static_cast<float>(std::clamp(numberIn(object, y), -farthest, farthest))};
}

std::optional<Shape> shapeOf(const Json& object, const Placement& placement) {
    const std::optional<Shape> shape = drawnShape(object, placement);
    const Box bounds = shape ? footprintOf(*shape).bounds : Box{};
    return std::min(bounds.size().x, bounds.size().y) >= 0.02F ? shape : std::nullopt;
}

std::vector<Vec2> pointsOf(const Json& object, const Placement& placement) {
    std::vector<Vec2> points;
    for (const Json& point : listIn(object, object.contains("polygon") ? "polygon" : "polyline")) {
        points.push_back(placement.of(pairIn(point, "x", "y")));
    }
    return points;
}

Vec2 centreOf(const Json& object, const Placement& placement) {
    return placement.of(middleOf(object));
}

} // namespace sandtable::tiled

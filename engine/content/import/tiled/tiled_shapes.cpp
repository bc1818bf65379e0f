#include "engine/content/import/tiled/tiled_shapes.hpp"

namespace sandtable::tiled {
namespace {

using Form = Figure::Form;

/// An ellipse, or a capsule: a box whose short sides are half circles.
PolygonShape rounded(Vec2 size, bool capsule, const Transform& transform) {
    constexpr int corners = 24;
    const float least = std::min(size.x, size.y);
    const Vec2 radii = (capsule ? Vec2{least, least} : size) / 2;
    PolygonShape shape;
    for (int i = 0; i < corners; ++i) {
        const Vec2 way = ai::direction(360 * (static_cast<float>(i) + 0.5F) / corners);
        const Vec2 straight = size / 2 - radii;
        shape.corners.push_back(
            transform.of(size / 2 + Vec2{way.x * radii.x + std::copysign(straight.x, way.x),
                                         way.y * radii.y + std::copysign(straight.y, way.y)}));
    }
    return shape;
}

std::optional<Shape> drawnShape(const Figure& figure, const Transform& transform) {
    constexpr std::size_t mostCorners = 10'000;
    constexpr Metres farthest = 90'000; // A map's coordinates go little further.
    Ring points = figure.corners(transform);
    if (figure.form == Form::Point || figure.form == Form::Text || points.size() < 2 ||
        points.size() > mostCorners ||
        std::any_of(points.begin(), points.end(), [](Vec2 point) { return !(length(point) < farthest); })) {
        return std::nullopt;
    }
    if (figure.form == Form::Polyline) {
        return LineShape{points};
    }
    if (figure.form == Form::Polygon) {
        if (points.size() > 3 && points.front() == points.back()) {
            points.pop_back();
        }
        return points.size() > 2 && !crossesItself(points) ? std::optional<Shape>(PolygonShape{points})
                                                           : std::nullopt;
    }
    const Vec2 metres{length(transform.x) * figure.size.x, length(transform.y) * figure.size.y};
    const Vec2 centre = transform.of(figure.size / 2);
    const bool skewed = std::abs(dot(unit(transform.x), unit(transform.y))) > 1e-3F;
    if (!(metres.x > 0 && metres.y > 0)) {
        return std::nullopt;
    }
    if (figure.form == Form::Box) {
        const Degrees angle = std::round(ai::headingOf(transform.x) * 100) / 100;
        return skewed ? Shape(PolygonShape{points}) : Shape(RectShape{centre - metres / 2, metres, angle});
    }
    if (!skewed && std::abs(metres.x - metres.y) < 0.01F) {
        return CircleShape{centre, metres.x / 2};
    }
    return rounded(figure.size, figure.form == Form::Capsule, transform);
}

} // namespace

Transform Transform::then(const Transform& outer) const {
    const Transform linear{outer.x, outer.y};
    return {linear.of(x), linear.of(y), outer.of(origin)};
}

Transform isometricPlane(Vec2 tile) {
    const float across = tile.x / tile.y / 2;
    return {{across, 0.5F}, {-across, 0.5F}};
}

Transform Figure::placed(const Transform& plane) const {
    return Transform{plane.x, plane.y}.turned(rotation).moved(plane.of(position));
}

Ring Figure::corners(const Transform& transform) const {
    Ring ring = points.empty() ? Ring{{0, 0}, {size.x, 0}, size, {0, size.y}} : points;
    for (Vec2& corner : ring) {
        corner = transform.of(corner);
    }
    return ring;
}

std::optional<Shape> Figure::shape(const Transform& transform) const {
    const std::optional<Shape> drawn = drawnShape(*this, transform);
    const Box bounds = drawn ? footprintOf(*drawn).bounds : Box{};
    return std::min(bounds.size().x, bounds.size().y) >= 0.02F ? drawn : std::nullopt;
}

Figure figureOf(const Json& object) {
    Figure figure{Form::Box,
                  pairIn(object, "width", "height"),
                  {},
                  pairIn(object, "x", "y"),
                  ai::wrapped(static_cast<float>(std::fmod(numberIn(object, "rotation"), 360)))};
    if (object.contains("polygon") || object.contains("polyline")) {
        figure.form = object.contains("polygon") ? Form::Polygon : Form::Polyline;
        for (const Json& point : listIn(object, object.contains("polygon") ? "polygon" : "polyline")) {
            figure.points.push_back(pairIn(point, "x", "y"));
        }
    } else if (flagIn(object, "point")) {
        figure.form = Form::Point;
    } else if (object.contains("text")) {
        figure.form = Form::Text;
    } else if (flagIn(object, "ellipse") || flagIn(object, "capsule")) {
        figure.form = flagIn(object, "ellipse") ? Form::Ellipse : Form::Capsule;
    }
    return figure;
}

} // namespace sandtable::tiled

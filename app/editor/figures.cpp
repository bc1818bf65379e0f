#include "app/editor/figures.hpp"

namespace sandtable {
namespace {

constexpr Metres leastSize = 0.1F;
constexpr std::array<Vec2, 4> rectCorners{{{-0.5F, -0.5F}, {0.5F, -0.5F}, {0.5F, 0.5F}, {-0.5F, 0.5F}}};

RectShape rectAbout(Vec2 centre, Vec2 size, Degrees angle) {
    size = {std::max(std::abs(size.x), leastSize), std::max(std::abs(size.y), leastSize)};
    return {centre - size / 2, size, angle};
}

RectShape transformedRect(const RectShape& rect, const Transform& transform, bool directed) {
    const Vec2 centre = transform.of(rect.corner + rect.size / 2);
    if (!transform.turns() && transform.stretch == Vec2{1, 1}) {
        return {rect.corner + transform.shift, rect.size, rect.angle};
    }
    const Vec2 along = transform.ofDirection(ai::direction(rect.angle));
    const Vec2 size{rect.size.x * length(along),
                    rect.size.y * length(transform.ofDirection(perpendicular(ai::direction(rect.angle))))};
    return directed ? rectAbout(centre, size, ai::headingOf(along))
                    : rectAlong(centre, size, ai::headingOf(along));
}

} // namespace

Shape transformed(const Shape& figure, const Transform& transform, bool directed) {
    if (const auto* rect = std::get_if<RectShape>(&figure)) {
        return transformedRect(*rect, transform, directed);
    }
    if (const auto* circle = std::get_if<CircleShape>(&figure)) {
        const Metres radius = circle->radius * std::sqrt(std::abs(transform.stretch.x * transform.stretch.y));
        return CircleShape{transform.of(circle->centre),
                           circle->radius > 0 ? std::max(radius, leastSize) : 0};
    }
    Shape moved = figure;
    for (Vec2& point : *cornerList(moved)) {
        point = transform.of(point);
    }
    return moved;
}

RectShape rectAlong(Vec2 centre, Vec2 size, Degrees heading) {
    const float quarters = std::round(heading / 90);
    return rectAbout(centre, static_cast<int>(quarters) % 2 != 0 ? Vec2{size.y, size.x} : size,
                     heading - 90 * quarters);
}

bool isLoop(const Shape& figure) {
    const auto* line = std::get_if<LineShape>(&figure);
    return line != nullptr && line->points.size() > 3 && line->points.front() == line->points.back();
}

bool isPoint(const Shape& figure) {
    return boundsOf(figure).size() == Vec2{};
}

std::vector<Vec2> outlineOf(const Shape& figure) {
    const auto* circle = std::get_if<CircleShape>(&figure);
    if (circle == nullptr) {
        return cornersOf(figure);
    }
    constexpr int sides = 32;
    std::vector<Vec2> outline(circle->radius > 0 ? sides : 1);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        outline[i] = circle->centre + ai::direction(360.0F * static_cast<float>(i) / sides) * circle->radius;
    }
    return outline;
}

Box boundsOf(const Shape& figure) {
    return ai::boundsOf(outlineOf(figure));
}

Metres distanceToOutline(const Shape& figure, Vec2 point) {
    const auto* line = std::get_if<LineShape>(&figure);
    if (line == nullptr) {
        return distance(point, ai::closestOnOutline(outlineOf(figure), point));
    }
    Metres least = distance(point, line->points[0]);
    for (std::size_t i = 1; i < line->points.size(); ++i) {
        least =
            std::min(least, distance(point, closestOnSegment(point, line->points[i - 1], line->points[i])));
    }
    return std::max(least - line->thickness / 2, 0.0F);
}

bool encloses(const Shape& figure, Vec2 point) {
    return std::holds_alternative<LineShape>(figure) ? distanceToOutline(figure, point) == 0
                                                     : ai::contains(outlineOf(figure), point);
}

std::vector<Vec2> cornersOf(const Shape& figure) {
    if (const auto* rect = std::get_if<RectShape>(&figure)) {
        std::vector<Vec2> corners(rectCorners.size());
        std::transform(rectCorners.begin(), rectCorners.end(), corners.begin(), [&](Vec2 share) {
            return rect->corner + rect->size / 2 +
                   ai::rotated({share.x * rect->size.x, share.y * rect->size.y}, rect->angle);
        });
        return corners;
    }
    if (const auto* circle = std::get_if<CircleShape>(&figure)) {
        return {circle->centre + Vec2{circle->radius, 0}};
    }
    const auto* line = std::get_if<LineShape>(&figure);
    return line != nullptr ? line->points : std::get<PolygonShape>(figure).corners;
}

Shape withCornerAt(const Shape& figure, std::size_t corner, Vec2 to) {
    if (const auto* rect = std::get_if<RectShape>(&figure)) {
        const Vec2 fixed = cornersOf(figure)[(corner + 2) % rectCorners.size()];
        return rectAbout((fixed + to) / 2, ai::rotated(to - fixed, -rect->angle), rect->angle);
    }
    if (const auto* circle = std::get_if<CircleShape>(&figure)) {
        return CircleShape{circle->centre, std::max(distance(circle->centre, to), leastSize)};
    }
    Shape moved = figure;
    std::vector<Vec2>& corners = *cornerList(moved);
    if (isLoop(figure) && (corner == 0 || corner + 1 == corners.size())) {
        corners.front() = corners.back() = to;
    }
    corners.at(corner) = to;
    return moved;
}

std::vector<Vec2>* cornerList(Shape& figure) {
    if (auto* line = std::get_if<LineShape>(&figure)) {
        return &line->points;
    }
    auto* polygon = std::get_if<PolygonShape>(&figure);
    return polygon != nullptr ? &polygon->corners : nullptr;
}

std::vector<Vec2> midpointsOf(const Shape& figure) {
    const bool closed = std::holds_alternative<PolygonShape>(figure);
    const std::vector<Vec2> corners =
        closed || std::holds_alternative<LineShape>(figure) ? cornersOf(figure) : std::vector<Vec2>{};
    std::vector<Vec2> midpoints;
    for (std::size_t i = 0; i + (closed ? 0 : 1) < corners.size(); ++i) {
        midpoints.push_back((corners[i] + corners[(i + 1) % corners.size()]) / 2);
    }
    return midpoints;
}

} // namespace sandtable

#include <sandtable/core/geometry.hpp>

#include <sandtable/ai/setup.hpp>

#include <limits>

namespace sandtable::ai {

Box boundsOf(std::span<const Vec2> polygon) {
    Box box{polygon.front(), polygon.front()};
    for (const Vec2 corner : polygon) {
        box = box.including(corner);
    }
    return box;
}

bool contains(std::span<const Vec2> polygon, Vec2 point) {
    bool inside = false;
    Vec2 a = polygon.back();
    for (const Vec2 b : polygon) {
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
        a = b;
    }
    return inside;
}

float signedArea(std::span<const Vec2> polygon) {
    float twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    }
    return twice / 2;
}

Vec2 closestOnOutline(std::span<const Vec2> polygon, Vec2 point) {
    Vec2 best = polygon.front();
    Vec2 a = polygon.back();
    for (const Vec2 b : polygon) {
        const Vec2 candidate = closestOnSegment(point, a, b);
        if (distance(candidate, point) < distance(best, point)) {
            best = candidate;
        }
        a = b;
    }
    return best;
}

Metres distanceOutside(std::span<const Vec2> polygon, Vec2 point) {
    return contains(polygon, point) ? 0 : distance(point, closestOnOutline(polygon, point));
}

Vec2 interiorPoint(std::span<const Vec2> polygon) {
    // The sample of a coarse grid that lies deepest inside; the centre wins a tie.
    constexpr int steps = 8;
    const Box box = boundsOf(polygon);
    Vec2 best = polygon.front();
    float bestDepth = std::numeric_limits<float>::lowest();
    for (int row = 1; row < steps; ++row) {
        for (int column = 1; column < steps; ++column) {
            const Vec2 sample{mix(box.min.x, box.max.x, static_cast<float>(column) / steps),
                              mix(box.min.y, box.max.y, static_cast<float>(row) / steps)};
            const float depth =
                distance(sample, closestOnOutline(polygon, sample)) - 0.01F * distance(sample, box.centre());
            if (depth > bestDepth && contains(polygon, sample)) {
                best = sample;
                bestDepth = depth;
            }
        }
    }
    return best;
}

bool inside(const Zone& zone, Vec3 feet) {
    return (!zone.ground || std::abs(feet.z - *zone.ground) <= zone.tolerance) &&
           contains(zone.outline, feet.xy());
}

Metres pathLength(std::span<const Vec3> corners) {
    Metres total = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        total += length(corners[i] - corners[i - 1]);
    }
    return total;
}

Vec3 pointAlong(std::span<const Vec3> corners, Metres along) {
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Metres leg = length(corners[i] - corners[i - 1]);
        if (along < leg && leg > 0) {
            return mix(corners[i - 1], corners[i], std::max(along, 0.0F) / leg);
        }
        along -= leg;
    }
    return corners.back();
}

} // namespace sandtable::ai

#pragma once

#include <sandtable/ai/math.hpp>

#include <span>

namespace sandtable::ai {

struct Zone;

template <class T>
constexpr T mix(T a, T b, float t) {
    return a + (b - a) * t;
}
constexpr float clamp01(float v) {
    return std::clamp(v, 0.0F, 1.0F);
}

inline Vec2 limited(Vec2 v, float most) {
    const float size = length(v);
    return size > most ? v * (most / size) : v;
}

/// The same angle within -180..180.
inline Degrees wrapped(Degrees angle) {
    return angle >= -180 && angle < 180 ? angle : angle - 360 * std::floor((angle + 180) / 360);
}

inline Vec2 rotated(Vec2 v, Degrees by) {
    const Vec2 turn = direction(by);
    return v * turn.x + perpendicular(v) * turn.y;
}

inline Vec2 closestOnSegment(Vec2 point, Vec2 a, Vec2 b) {
    const Vec2 along = b - a;
    const float size = dot(along, along);
    return size > 0 ? a + along * clamp01(dot(point - a, along) / size) : a;
}

inline Box around(Vec2 point, Metres radius) {
    return Box{point, point}.grown(radius);
}

/// No number from a host may be larger, so that no sum or product of them overflows.
inline constexpr float largestNumber = 1e7F;

inline constexpr Seconds longestStep = 60;

/// One test of a sum is cheaper than one for each number, and a NaN spoils it as well.
inline float magnitude(Vec3 v) {
    return std::abs(v.x) + std::abs(v.y) + std::abs(v.z);
}

// Each is false for a NaN too.
inline bool usable(float number) {
    return std::abs(number) <= largestNumber;
}
inline bool usable(Vec2 v) {
    return usable(std::abs(v.x) + std::abs(v.y));
}
inline bool usable(Vec3 v) {
    return usable(magnitude(v));
}
template <class Points>
bool allUsable(const Points& points) {
    return std::all_of(points.begin(), points.end(), [](auto point) { return usable(point); });
}

// Polygons are simple, concave or not, of either winding, and never empty.
Box boundsOf(std::span<const Vec2> polygon);
bool contains(std::span<const Vec2> polygon, Vec2 point);
/// Positive when the corners turn from +x toward +y.
float signedArea(std::span<const Vec2> polygon);
Vec2 closestOnOutline(std::span<const Vec2> polygon, Vec2 point);
/// Zero inside.
Metres distanceOutside(std::span<const Vec2> polygon, Vec2 point);
/// A central point that lies inside, even when the polygon is concave.
Vec2 interiorPoint(std::span<const Vec2> polygon);

/// Whether feet are within a zone's outline, and on its storey if it has one.
bool inside(const Zone& zone, Vec3 feet);

/// Climbs included.
Metres pathLength(std::span<const Vec3> corners);
/// The point `along` metres from the start of a path that is not empty, or its end.
Vec3 pointAlong(std::span<const Vec3> corners, Metres along);

} // namespace sandtable::ai

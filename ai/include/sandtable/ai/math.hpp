#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sandtable::ai {

using Metres = float;
using Seconds = float;
/// Headings run from +x toward +y; pitch is positive upward.
using Degrees = float;

inline constexpr float radiansPerDegree = std::numbers::pi_v<float> / 180;

/// A point or direction on the ground plane.
struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float s) { return {a.x * s, a.y * s}; }
    friend constexpr Vec2 operator/(Vec2 a, float s) { return {a.x / s, a.y / s}; }
    constexpr Vec2& operator+=(Vec2 b) { return *this = *this + b; }
    friend constexpr bool operator==(Vec2, Vec2) = default;
};

/// A point or direction with a height, `z`.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    constexpr Vec3() = default;
    constexpr Vec3(float px, float py, float pz) : x(px), y(py), z(pz) {}
    constexpr Vec3(Vec2 ground, float height) : x(ground.x), y(ground.y), z(height) {}

    constexpr Vec2 xy() const { return {x, y}; }
    constexpr Vec3 raised(Metres by) const { return {x, y, z + by}; }
    constexpr Vec3 moved(Vec2 by) const { return {x + by.x, y + by.y, z}; }

    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, float s) { return {a.x * s, a.y * s, a.z * s}; }
    friend constexpr Vec3 operator/(Vec3 a, float s) { return {a.x / s, a.y / s, a.z / s}; }
    friend constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
    constexpr Vec3& operator+=(Vec3 b) { return *this = *this + b; }
    friend constexpr bool operator==(Vec3, Vec3) = default;
};

constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
/// `v` turned by +90 degrees: to its right on a map whose y runs down.
constexpr Vec2 perpendicular(Vec2 v) {
    return {-v.y, v.x};
}
inline float length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
inline float length(Vec3 v) {
    return std::sqrt(dot(v, v));
}
inline Metres distance(Vec2 a, Vec2 b) {
    return length(b - a);
}
/// Distance over the ground, ignoring height.
inline Metres groundDistance(Vec3 a, Vec3 b) {
    return distance(a.xy(), b.xy());
}

/// `v` at length 1, or the fallback if it has no length.
inline Vec2 unit(Vec2 v, Vec2 fallback = {1, 0}) {
    const float size = length(v);
    return size > 1e-6F ? v / size : fallback;
}

/// A unit vector. It has its own sine and cosine, since those of C libraries differ in the last bit.
inline Vec2 direction(Degrees heading) {
    const float quarters = std::floor(heading / 90 + 0.5F);
    const float t = (heading - 90 * quarters) * radiansPerDegree;
    const float s = t * t;
    const Vec2 v{1 + s * (-1 / 2.0F + s * (1 / 24.0F + s * (-1 / 720.0F + s / 40320))),
                 t * (1 + s * (-1 / 6.0F + s * (1 / 120.0F + s * (-1 / 5040.0F + s / 362880))))};
    const int quadrant = std::abs(quarters) < 1e9F ? static_cast<int>(quarters) & 3 : 0;
    const Vec2 turned = quadrant % 2 == 0 ? v : perpendicular(v);
    return quadrant < 2 ? turned : -turned;
}
inline Vec3 direction(Degrees heading, Degrees pitch) {
    const Vec2 tilt = direction(pitch);
    return {direction(heading) * tilt.x, tilt.y};
}
/// Good to 0.0001 degrees. It is several times quicker than `std::atan2`, and the same on every platform.
inline Degrees headingOf(Vec2 v) {
    const float x = std::abs(v.x);
    const float y = std::abs(v.y);
    const float slope = x > y ? y / x : (y > 0 ? x / y : 0);
    // Past 22.5 degrees the angle is measured back from 45, so that the series for the arctangent stays
    // short.
    const bool steep = slope > 0.41421356F;
    const float t = steep ? (slope - 1) / (slope + 1) : slope;
    const float s = t * t;
    const float radians =
        t * (1 + s * (-1 / 3.0F + s * (1 / 5.0F + s * (-1 / 7.0F + s * (1 / 9.0F - s / 11)))));
    const Degrees octant = radians / radiansPerDegree + (steep ? 45.0F : 0.0F);
    const Degrees quadrant = x >= y ? octant : 90 - octant;
    return std::copysign(std::signbit(v.x) ? 180 - quadrant : quadrant, v.y);
}
inline Degrees pitchOf(Vec3 v) {
    return headingOf({length(v.xy()), v.z});
}

/// An axis-aligned rectangle.
struct Box {
    Vec2 min;
    Vec2 max;

    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    constexpr Box grown(Metres by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
    constexpr bool contains(Vec2 p) const {
        return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y;
    }
    constexpr bool overlaps(const Box& o) const {
        return min.x <= o.max.x && o.min.x <= max.x && min.y <= o.max.y && o.min.y <= max.y;
    }
    constexpr Box including(Vec2 p) const {
        return {{std::min(min.x, p.x), std::min(min.y, p.y)}, {std::max(max.x, p.x), std::max(max.y, p.y)}};
    }
};

} // namespace sandtable::ai

#pragma once

#include "engine/geometry/types.hpp"

namespace sandtable {

/// It has no front or back, because users' meshes have flipped faces.
struct Triangle {
    Vec3 a;
    Vec3 b;
    Vec3 c;

    Box bounds() const { return spanning(a.xy(), b.xy()).including(c.xy()); }

    /// At right angles to it, and as long as twice its area.
    Vec3 normal() const {
        const Vec3 u = b - a;
        const Vec3 v = c - a;
        return {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    }

    /// Whether it slopes by no more than about 48 degrees, so that a soldier can stand on it.
    bool gentle() const {
        const Vec3 n = normal();
        return std::abs(n.z) > 0.67F * length(n);
    }
};

} // namespace sandtable

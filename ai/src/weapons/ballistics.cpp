#include <sandtable/ai/ballistics.hpp>
#include <sandtable/core/geometry.hpp>

namespace sandtable::ai {
namespace {

/// Coefficients, the constant first.
using Quartic = std::array<double, 5>;
using Roots = FixedList<double, 4>;

double valueAt(const Quartic& p, double t) {
    return (((p[4] * t + p[3]) * t + p[2]) * t + p[1]) * t + p[0];
}

double bisect(const Quartic& p, double low, double high) {
    const bool rising = valueAt(p, low) < 0;
    for (int i = 0; i < 80 && high - low > 1e-8; ++i) {
        const double middle = (low + high) / 2;
        ((valueAt(p, middle) < 0) == rising ? low : high) = middle;
    }
    return (low + high) / 2;
}

/// The roots between 0 and `limit`, ascending. A polynomial is monotonic between the roots of its derivative,
/// so each stretch holds at most one. Unlike the closed form, this is sound when leading terms vanish.
Roots rootsOf(const Quartic& p, double limit) {
    if (p[1] == 0 && p[2] == 0 && p[3] == 0 && p[4] == 0) {
        return {};
    }
    Roots ends = rootsOf({p[1], 2 * p[2], 3 * p[3], 4 * p[4], 0}, limit);
    ends.add(limit);
    Roots roots;
    double start = 0;
    for (const double end : ends) {
        if (valueAt(p, start) != 0 && (valueAt(p, start) < 0) != (valueAt(p, end) < 0)) {
            roots.add(bisect(p, start, end));
        }
        start = end;
    }
    return roots;
}

double preciseDot(Vec3 a, Vec3 b) {
    return double{a.x} * b.x + double{a.y} * b.y + double{a.z} * b.z;
}

/// In the frame of a falling projectile, which flies straight there.
Motion unfallen(Motion target, const Projectile& projectile) {
    target.acceleration.z += projectile.gravity;
    return target;
}

std::optional<Intercept> byIteration(const Motion& target, const Projectile& projectile, int refinements) {
    const Motion relative = unfallen(target, projectile);
    Seconds time = length(target.offset) / projectile.speed;
    Vec3 point = relative.after(time);
    for (int i = 0; i < refinements && time <= projectile.fuse; ++i) {
        time = length(point) / projectile.speed;
        point = relative.after(time);
    }
    // A guess that is still running away after a full search has no answer to settle on.
    const bool settled = refinements < 10 || std::abs(length(point) - projectile.speed * time) < 0.02F;
    if (!(time <= projectile.fuse) || !settled || length(point) <= 0) {
        return std::nullopt;
    }
    return Intercept{time, point * (projectile.speed / length(point))};
}

} // namespace

FixedList<Intercept, 4> intercepts(const Motion& target, const Projectile& projectile) {
    if (!(projectile.speed > 0) || !(projectile.fuse > 0)) {
        return {};
    }
    if (length(target.offset) < 1e-4F) {
        return {{0, {projectile.speed, 0, 0}}};
    }
    const Motion m = unfallen(target, projectile);
    const double speed = projectile.speed;
    const Quartic gap{preciseDot(m.offset, m.offset), 2 * preciseDot(m.offset, m.velocity),
                      preciseDot(m.velocity, m.velocity) + preciseDot(m.acceleration, m.offset) -
                          speed * speed,
                      preciseDot(m.acceleration, m.velocity), preciseDot(m.acceleration, m.acceleration) / 4};
    FixedList<Intercept, 4> found;
    for (const double root : rootsOf(gap, std::min(projectile.fuse, largestNumber))) {
        const auto time = static_cast<Seconds>(root);
        found.add({time, m.after(time) * (1 / time)});
    }
    return found;
}

std::optional<Intercept> intercept(const Motion& target, const Projectile& projectile, Lead method,
                                   int refinements) {
    if (method == Lead::Iteration && projectile.speed > 0 && length(target.offset) >= 1e-4F) {
        return byIteration(target, projectile, refinements);
    }
    const FixedList<Intercept, 4> found = intercepts(
        {target.offset, target.velocity, method == Lead::SecondOrder ? target.acceleration : Vec3{}},
        projectile);
    return found.empty() ? std::nullopt : std::optional(found[0]);
}

std::optional<float> speedForArc(Metres range, Metres rise, Degrees pitch, float gravity) {
    const Vec2 slope = direction(pitch);
    if (!usable(Vec3{range, rise, pitch}) || !usable(gravity) || range <= 0 || gravity <= 0 ||
        slope.x <= 1e-4F) {
        return std::nullopt;
    }
    // How far gravity has to pull the projectile below the line of the throw.
    const Metres drop = range * slope.y / slope.x - rise;
    if (drop <= 0) {
        return std::nullopt;
    }
    const Seconds flight = std::sqrt(2 * drop / gravity);
    return range / (flight * slope.x);
}

Metres longestRange(const Projectile& projectile, Metres rise) {
    const float left = projectile.speed * projectile.speed - 2 * projectile.gravity * rise;
    if (!(left > 0 && projectile.gravity > 0 && projectile.speed > 0 && projectile.fuse > 0)) {
        return 0;
    }
    // Up to the time of the longest shot, a longer flight always goes farther.
    const Seconds longest = std::sqrt(projectile.speed * projectile.speed + left) / projectile.gravity;
    if (projectile.fuse >= longest) {
        return projectile.speed * std::sqrt(left) / projectile.gravity;
    }
    const Metres flown = projectile.speed * projectile.fuse;
    const Metres climb = rise + projectile.gravity * projectile.fuse * projectile.fuse / 2;
    return std::sqrt(std::max(flown * flown - climb * climb, 0.0F));
}

} // namespace sandtable::ai

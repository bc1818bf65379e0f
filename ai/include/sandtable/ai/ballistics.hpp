#pragma once

#include <sandtable/ai/fixed_list.hpp>
#include <sandtable/ai/math.hpp>

#include <optional>

namespace sandtable::ai {

/// A target as seen from the muzzle.
struct Motion {
    Vec3 offset{};
    Vec3 velocity{};
    Vec3 acceleration{};

    Vec3 after(Seconds time) const { return offset + velocity * time + acceleration * (time * time / 2); }
};

struct Projectile {
    float speed = 0;     ///< In m/s.
    float gravity = 0;   ///< In m/s^2.
    Seconds fuse = 1000; ///< No answer takes longer than this.
};

struct Intercept {
    Seconds time = 0;
    Vec3 velocity{}; ///< To launch with.
};

enum class Lead : std::uint8_t {
    Iteration,   ///< Guesses the time of flight and refines the guess.
    FirstOrder,  ///< Exact for a steady target.
    SecondOrder, ///< Exact for a steadily accelerating one.
};

/// Every launch that meets the target before the fuse runs out, soonest first. Under gravity the first is the
/// low arc and the second the high one. A target at the muzzle is met at time 0.
FixedList<Intercept, 4> intercepts(const Motion& target, const Projectile& projectile);
/// The soonest launch, found by one method. `refinements` applies to iteration.
std::optional<Intercept> intercept(const Motion& target, const Projectile& projectile, Lead method,
                                   int refinements = 30);

/// The launch speed, in m/s, that carries a projectile thrown at `pitch` to a point `range` away and `rise`
/// above the hand. Nothing if the point lies on or above the line of the throw.
std::optional<float> speedForArc(Metres range, Metres rise, Degrees pitch, float gravity);
/// The farthest that a projectile under gravity can land, within its fuse, on ground `rise` above the
/// muzzle; 0 if it cannot get there.
Metres longestRange(const Projectile& projectile, Metres rise);

} // namespace sandtable::ai

#pragma once

#include <sandtable/ai/weapon.hpp>

#include <optional>
#include <vector>

namespace sandtable::ai {

enum class CoverKind : std::uint8_t {
    None, ///< Open ground.
    Low,  ///< Crouch to hide, stand to fire.
    High, ///< Step sideways to fire.
};

struct CoverSlot {
    CoverId id{};
    CoverKind kind = CoverKind::None;
    Vec3 hide{};   ///< Where the feet are while sheltering.
    Vec3 fire{};   ///< Where the feet are while firing; a straight walk from `hide`.
    Vec2 facing{}; ///< Unit vector from `hide` toward the obstacle.
};

enum class RouteStatus : std::uint8_t {
    Complete,
    Partial, ///< Ends as near to the destination as one can get.
    Pending, ///< Not ready; the AI asks again on a later step.
    Failed,
};

/// What a line is tested for. A thin wall hides a soldier without sheltering him.
enum class LineKind : std::uint8_t { Sight, Shot };

struct Flight {
    Vec3 firstContact{}; ///< With a wall or the ground.
    Vec3 end{};          ///< Where it stops or goes off.
};

/// The geometry of the host's level. No answer involves soldiers, and equal questions must get equal answers
/// if the fight is to repeat.
class World {
public:
    virtual ~World() = default;

    /// The ground that squads may search or retreat over.
    virtual Box bounds() const = 0;
    /// How much of the line is free, from `from`: 1 when nothing blocks it.
    virtual float clearFraction(Vec3 from, Vec3 to, LineKind kind) const = 0;
    /// Flies a projectile, bounces included. By default it stops at the first thing that it strikes.
    virtual Flight flight(WeaponMode weapon, const ModeFacts& mode, Vec3 from, Vec3 velocity) const;
    virtual bool inWater(Vec3 /*feet*/) const { return false; }
    /// Whether a soldier can walk there in a straight line.
    virtual bool walkable(Vec3 from, Vec3 to) const = 0;
    /// The nearest place where a soldier can stand, within `radius` over the ground. The point's `z` is only
    /// a guess, for choosing between storeys.
    virtual std::optional<Vec3> nearestGround(Vec3 point, Metres radius) const = 0;
    /// Fills `corners`, which is empty, with a route, both ends included.
    virtual RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) = 0;
    /// Fills `slots`, which is empty, with the cover within `radius`. Each has an id of its own; see
    /// `generateCover`.
    virtual void coverNear(Vec3 point, Metres radius, std::vector<CoverSlot>& slots) const = 0;

    bool clear(Vec3 from, Vec3 to, LineKind kind) const { return clearFraction(from, to, kind) >= 1; }
};

// Inline, so that a host and the library need not agree on RTTI.
inline Flight World::flight(WeaponMode /*weapon*/, const ModeFacts& mode, Vec3 from, Vec3 velocity) const {
    constexpr int mostStrides = 200;
    const Seconds stride = std::max(0.1F, mode.fuse / mostStrides);
    Metres floor = from.z - 2;
    for (int i = 0; i < mostStrides && static_cast<float>(i) * stride < mode.fuse; ++i) {
        const Vec3 step = velocity.raised(-mode.gravity * stride / 2) * stride;
        floor = nearestGround(from + step, 2).value_or(Vec3{0, 0, floor}).z;
        const float aloft = step.z < 0 ? std::clamp((floor - from.z) / step.z, 0.0F, 1.0F) : 1;
        const float share = std::min(clearFraction(from, from + step, LineKind::Shot), aloft);
        from = from + step * share;
        if (share < 1) {
            break;
        }
        velocity.z -= mode.gravity * stride;
    }
    return {from, from};
}

} // namespace sandtable::ai

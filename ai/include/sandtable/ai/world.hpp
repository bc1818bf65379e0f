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
    CoverId id;
    CoverKind kind = CoverKind::None;
    Vec3 hide;   ///< Where the feet are while sheltering.
    Vec3 fire;   ///< Where the feet are while firing; a straight walk from `hide`.
    Vec2 facing; ///< Unit vector from `hide` toward the obstacle.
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
    Vec3 firstContact; ///< With a wall or the ground.
    Vec3 end;          ///< Where it stops or goes off.
};

/// The geometry of the host's level. No answer involves soldiers, and equal questions must get equal answers
/// if the fight is to repeat.
class World {
public:
    virtual ~World() = default;

    virtual Box bounds() const = 0;
    /// How much of the line is free, from `from`: 1 when nothing blocks it.
    virtual float clearFraction(Vec3 from, Vec3 to, LineKind kind) const = 0;
    /// Flies a projectile, bounces included.
    virtual Flight flight(WeaponMode weapon, Vec3 from, Vec3 velocity) const = 0;
    virtual bool inWater(Vec3 /*feet*/) const { return false; }
    /// Whether a soldier can walk there in a straight line.
    virtual bool walkable(Vec3 from, Vec3 to) const = 0;
    /// The nearest place within `radius` where a soldier can stand.
    virtual std::optional<Vec3> nearestGround(Vec3 point, Metres radius) const = 0;
    /// Replaces `corners` with a route, both ends included.
    virtual RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) = 0;
    /// Replaces `slots` with the cover within `radius`.
    virtual void coverNear(Vec3 point, Metres radius, std::vector<CoverSlot>& slots) const = 0;

    bool clear(Vec3 from, Vec3 to, LineKind kind) const { return clearFraction(from, to, kind) >= 1; }
};

} // namespace sandtable::ai

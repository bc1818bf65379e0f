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
    Partial, ///< The destination cannot be reached. The route ends as near to it as one can get.
    Pending, ///< Not ready; the AI asks again on a later step.
    Failed,
};

enum class LinkKind : std::uint8_t { Door, Ladder, Vault, Drop };

enum class LinkState : std::uint8_t {
    Open,   ///< An open door, or a doorway, ladder, vault or drop that can be used.
    Closed, ///< A door that he must open.
    Locked, ///< A door that he must breach.
    Gone,   ///< Any route over it is out of date.
};

/// A stretch of a route, from `corners[corner]` to the next, that a soldier crosses by `Intent::use`. Open
/// doors and doorways are listed too, so that a squad can take turns at them.
struct RouteLink {
    LinkId id{};
    LinkKind kind = LinkKind::Door;
    /// For a door, where the route comes to it, about 0.3 m before the leaf. It is 0 if he stands there.
    std::size_t corner = 0;
    Metres width = 0;
};

/// What a line is tested for. A thin wall or smoke hides a soldier without sheltering him.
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
    /// Whether a soldier can walk there in a straight line. He cannot through a closed door or over any other
    /// link, nor if the walk ends on another storey than `to`.
    virtual bool walkable(Vec3 from, Vec3 to) const = 0;
    /// The nearest place where a soldier can stand, within `radius` over the ground. The point's `z` is only
    /// a guess, for choosing between storeys.
    virtual std::optional<Vec3> nearestGround(Vec3 point, Metres radius) const = 0;
    /// Fills `corners`, which is empty, with a route, both ends included.
    virtual RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) = 0;
    /// Fills `slots`, which is empty, with the cover within `radius`. Each has an id of its own; see
    /// `generateCover`.
    virtual void coverNear(Vec3 point, Metres radius, std::vector<CoverSlot>& slots) const = 0;

    /// As `route`, and also fills `links`, which is empty, with those on the way, in order. The library asks
    /// for every route through this.
    virtual RouteStatus routeWithLinks(Vec3 from, Vec3 to, std::vector<Vec3>& corners,
                                       std::vector<RouteLink>& /*links*/) {
        return route(from, to, corners);
    }
    virtual LinkState linkState(LinkId /*link*/) const { return LinkState::Open; }
    /// As `routeWithLinks`, for a soldier who has a `BodyDef` of his own.
    virtual RouteStatus routeFor(Metres /*radius*/, Metres /*height*/, Vec3 from, Vec3 to,
                                 std::vector<Vec3>& corners, std::vector<RouteLink>& links) {
        return routeWithLinks(from, to, corners, links);
    }

    bool clear(Vec3 from, Vec3 to, LineKind kind) const { return clearFraction(from, to, kind) >= 1; }
};

// Inline, so that a host and the library need not agree on RTTI.
inline Flight World::flight(WeaponMode /*weapon*/, const ModeFacts& mode, Vec3 from, Vec3 velocity) const {
    constexpr int mostStrides = 200;
    const Seconds stride = std::max(0.1F, mode.fuse / mostStrides);
    Metres floor = from.z - 2;
    for (int i = 0; i < mostStrides && static_cast<float>(i) * stride < mode.fuse; ++i) {
        const Vec3 step = velocity.raised(-mode.gravity * stride / 2) * stride;
        std::optional<Vec3> ground = nearestGround(from + step, 2);
        if (ground && ground->z > from.z) { // That may be the storey overhead, on which it cannot land.
            ground = nearestGround({ground->xy(), std::min(floor, from.z - 2)}, 2);
        }
        floor = ground ? ground->z : floor;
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

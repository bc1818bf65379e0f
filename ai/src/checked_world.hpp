#pragma once

#include <sandtable/ai/world.hpp>
#include <sandtable/core/geometry.hpp>

#include <utility>

namespace sandtable::ai {

/// Room is made for a route of so many from the start. A longer one allocates, once.
inline constexpr std::size_t usualCorners = 32;

/// A world's answer to `routeWithLinks`.
struct Route {
    std::vector<Vec3> corners;
    std::vector<RouteLink> links; ///< In order, each with a corner at both of its ends.

    void reserve(std::size_t mostCorners) {
        corners.reserve(mostCorners);
        links.reserve(mostCorners / 2);
    }
    void clear() {
        corners.clear();
        links.clear();
    }
    Vec3 entry(const RouteLink& link) const { return corners[link.corner]; }
    Vec3 exit(const RouteLink& link) const { return corners[link.corner + 1]; }

    /// Whether a route that has been loaded is safe to follow.
    bool sound() const {
        return std::all_of(links.begin(), links.end(), [&](const RouteLink& link) {
            return !corners.empty() && link.corner < corners.size() - 1;
        });
    }
};

/// The host's world, with each unsound answer noted and replaced by "no".
class CheckedWorld {
public:
    explicit CheckedWorld(World& host) : host_(host) {}

    Box bounds() {
        const Box box = host_.bounds();
        const bool sound =
            usable(box.min) && usable(box.max) && box.min.x <= box.max.x && box.min.y <= box.max.y;
        return passes(sound, "World::bounds is not finite, or is inside out") ? box : Box{};
    }
    float clearFraction(Vec3 from, Vec3 to, LineKind kind) {
        const float fraction = host_.clearFraction(from, to, kind);
        return passes(!std::isnan(fraction), "World::clearFraction gave a NaN") ? clamp01(fraction) : 0;
    }
    bool clear(Vec3 from, Vec3 to, LineKind kind) { return clearFraction(from, to, kind) >= 1; }
    Flight flight(WeaponMode weapon, const ModeFacts& mode, Vec3 from, Vec3 velocity) {
        const Flight flown = host_.flight(weapon, mode, from, velocity);
        return passes(usable(flown.firstContact) && usable(flown.end), "World::flight is not finite")
                   ? flown
                   : Flight{from, from};
    }
    bool inWater(Vec3 feet) const { return host_.inWater(feet); }
    bool walkable(Vec3 from, Vec3 to) const {
        // A navmesh's ray looks only at the plan, so a host may say yes to a place that is overhead.
        const Metres rise = std::abs(to.z - from.z);
        return (rise < 2 || rise < 2 + groundDistance(from, to)) && host_.walkable(from, to);
    }
    std::optional<Vec3> nearestGround(Vec3 point, Metres radius) {
        const std::optional<Vec3> ground = host_.nearestGround(point, radius);
        return passes(!ground || usable(*ground), "World::nearestGround is not finite") ? ground
                                                                                        : std::nullopt;
    }
    RouteStatus route(Vec3 from, Vec3 to, Route& route) {
        route.clear();
        RouteStatus status = host_.routeWithLinks(from, to, route.corners, route.links);
        const bool found = status != RouteStatus::Pending && status != RouteStatus::Failed;
        if (found &&
            !(passes(status <= RouteStatus::Partial && !route.corners.empty() && allUsable(route.corners),
                     "World::route found a route with no corners, or one that is not finite") &&
              passes(linksFit(route), "World::routeWithLinks gave a link that has no id, is out of order, or "
                                      "is past the last corner"))) {
            status = RouteStatus::Failed;
        }
        if (status > RouteStatus::Partial) {
            route.clear();
        }
        // A route may end at a door, which is then not crossed.
        std::erase_if(route.links,
                      [&](const RouteLink& link) { return link.corner + 1 == route.corners.size(); });
        return status;
    }
    LinkState linkState(LinkId link) {
        const LinkState state = host_.linkState(link);
        return passes(state <= LinkState::Gone, "World::linkState gave no state") ? state : LinkState::Gone;
    }
    void coverNear(Vec3 point, Metres radius, std::vector<CoverSlot>& slots) {
        slots.clear();
        host_.coverNear(point, radius, slots);
        std::erase_if(slots, [&](const CoverSlot& slot) {
            return !passes(slot.id && slot.kind <= CoverKind::High && usable(slot.hide) &&
                               usable(slot.fire) && usable(slot.facing),
                           "World::coverNear gave a slot that has no id, or is not finite");
        });
    }

    /// Notes the fault unless the answer is sound.
    bool passes(bool sound, const char* fault) {
        if (!sound) {
            fault_ = fault;
        }
        return sound;
    }
    /// The latest since the last call; null if there was none.
    const char* takeFault() { return std::exchange(fault_, nullptr); }

private:
    static bool linksFit(const Route& route) {
        return std::ranges::is_sorted(route.links, {}, &RouteLink::corner) &&
               std::all_of(route.links.begin(), route.links.end(), [&](const RouteLink& link) {
                   return link.id && link.kind <= LinkKind::Drop && link.corner < route.corners.size() &&
                          usable(link.width);
               });
    }

    World& host_;
    const char* fault_ = nullptr;
};

} // namespace sandtable::ai

#pragma once

#include <sandtable/ai/world.hpp>
#include <sandtable/core/geometry.hpp>

#include <utility>

namespace sandtable::ai {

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
    bool walkable(Vec3 from, Vec3 to) const { return host_.walkable(from, to); }
    std::optional<Vec3> nearestGround(Vec3 point, Metres radius) {
        const std::optional<Vec3> ground = host_.nearestGround(point, radius);
        return passes(!ground || usable(*ground), "World::nearestGround is not finite") ? ground
                                                                                        : std::nullopt;
    }
    RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) {
        corners.clear();
        const RouteStatus status = host_.route(from, to, corners);
        const bool sound = status == RouteStatus::Pending || status == RouteStatus::Failed ||
                           (status <= RouteStatus::Partial && !corners.empty() && allUsable(corners));
        return passes(sound, "World::route found a route with no corners, or one that is not finite")
                   ? status
                   : RouteStatus::Failed;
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
    World& host_;
    const char* fault_ = nullptr;
};

} // namespace sandtable::ai

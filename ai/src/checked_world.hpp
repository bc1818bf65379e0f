#pragma once

#include <sandtable/ai/world.hpp>
#include <sandtable/core/geometry.hpp>

#include "queries/guesses.hpp"
#include "queries/ray_cache.hpp"
#include "queries/route_cache.hpp"
#include <sandtable/ai/senses.hpp>
#include <utility>

namespace sandtable::ai {

class Ground;

/// What stands between the library and the host's rays and routes, under a budget.
struct Rationing {
    RayCache& rays;
    RouteCache& routes;
    const Ground& ground;
    const Moment& now;
};

/// The host's world, with each unsound answer noted and replaced by "no". Under a budget, a ray that the host
/// has not answered yet is guessed at and a route is pending; an `Inquiry` tells when that has happened.
class CheckedWorld {
public:
    explicit CheckedWorld(World& host) : host_(host) {}

    Box bounds() {
        const Box box = host_.bounds();
        const bool sound =
            usable(box.min) && usable(box.max) && box.min.x <= box.max.x && box.min.y <= box.max.y;
        return passes(sound, "World::bounds is not finite, or is inside out") ? box : Box{};
    }
    /// Null has every question go straight to the host.
    void ration(const Rationing* rationing) { rationing_ = rationing; }
    bool rationed() const { return rationing_ != nullptr; }

    float clearFraction(Vec3 from, Vec3 to, LineKind kind) {
        return rationed() ? recallRay(from, to, kind) : askRay(from, to, kind);
    }
    /// This and `askRoute` go to the host, budget or none.
    float askRay(Vec3 from, Vec3 to, LineKind kind) {

        const float fraction = host_.clearFraction(from, to, kind);
        return passes(!std::isnan(fraction), "World::clearFraction gave a NaN") ? clamp01(fraction) : 0;
    }
    bool clear(Vec3 from, Vec3 to, LineKind kind) { return clearFraction(from, to, kind) >= 1; }
    Flight flight(WeaponMode weapon, const ModeFacts& mode, Vec3 from, Vec3 velocity) {
        const Flight flown =
            rationed() ? flyByRays(*this, mode, from, velocity) : host_.flight(weapon, mode, from, velocity);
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
    /// `body` is null for the usual one.
    RouteStatus route(Vec3 from, Vec3 to, Route& route, const BodyDef* body = nullptr);
    RouteStatus askRoute(const RouteQuery& query, Route& route);
    /// Empties a route of the host's that is unsound, and returns the status that it then has.
    RouteStatus vetted(RouteStatus status, Route& route);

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
    friend class Inquiry;

    float recallRay(Vec3 from, Vec3 to, LineKind kind);

    World& host_;
    const char* fault_ = nullptr;
    const Rationing* rationing_ = nullptr;
    Urgency urgency_ = Urgency::Routine;
    std::uint32_t unanswered_ = 0; ///< It counts every guess and every pending route.
};

/// For as long as it lives, questions to the world have its urgency, and it counts those that got no true
/// answer. Whoever needs the truth asks again a little later.
class Inquiry {
public:
    Inquiry(CheckedWorld& world, Urgency urgency)
        : world_(world), outer_(world.urgency_), before_(world.unanswered_) {
        world.urgency_ = outer_ == Urgency::Never ? outer_ : urgency;
    }
    explicit Inquiry(CheckedWorld& world) : Inquiry(world, world.urgency_) {}
    Inquiry(const Inquiry&) = delete;
    Inquiry& operator=(const Inquiry&) = delete;
    ~Inquiry() { world_.urgency_ = outer_; }

    std::uint32_t unanswered() const { return world_.unanswered_ - before_; }
    bool answered() const { return unanswered() == 0; }

private:
    CheckedWorld& world_;
    Urgency outer_;
    std::uint32_t before_;
};

} // namespace sandtable::ai

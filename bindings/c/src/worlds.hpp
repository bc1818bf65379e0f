#pragma once

#include "convert.hpp"
#include <atomic>
#include <sandtable/ai/sampled_world.hpp>

namespace sandtable::c {

/// A world whose answers come from the host's callbacks, and otherwise from the points that it has sampled.
class CallbackWorld final : public ai::SampledWorld {
public:
    static constexpr std::uint64_t kind = 2;
    static constexpr const char* noun = "world";

    explicit CallbackWorld(const st_world_def& def) : def_(def) {}

    /// Whether it has no routes of the host's, and so must be sampled.
    bool wantsSampling() const { return def_.route == nullptr; }

    ai::Box bounds() const override { return fromC(def_.bounds); }
    float clearFraction(ai::Vec3 from, ai::Vec3 to, ai::LineKind line) const override;
    ai::Flight flight(ai::WeaponMode weapon, const ai::ModeFacts& mode, ai::Vec3 from,
                      ai::Vec3 velocity) const override;
    bool inWater(ai::Vec3 feet) const override;
    bool walkable(ai::Vec3 from, ai::Vec3 to) const override;
    std::optional<ai::Vec3> nearestGround(ai::Vec3 point, ai::Metres radius) const override;
    void coverNear(ai::Vec3 point, ai::Metres radius, std::vector<ai::CoverSlot>& slots) const override;
    ai::LinkState linkState(ai::LinkId link) const override;
    ai::RouteStatus routeWithLinks(ai::Vec3 from, ai::Vec3 to, std::vector<ai::Vec3>& corners,
                                   std::vector<ai::RouteLink>& links) override {
        return routeFor(0, 0, from, to, corners, links);
    }
    ai::RouteStatus routeFor(ai::Metres radius, ai::Metres height, ai::Vec3 from, ai::Vec3 to,
                             std::vector<ai::Vec3>& corners, std::vector<ai::RouteLink>& links) override;

    std::optional<std::vector<ai::CoverSlot>> generatedCover;
    bool sampled = false;
    std::atomic<int> users = 0; ///< The AIs that use it.
    // What the host has last been pointed at.
    std::vector<st_vec3> lentCorners;
    std::vector<st_route_link> lentLinks;

private:
    st_world_def def_;
};

using Worlds = Handles<CallbackWorld>;

/// Appends the corners and links of a host's route.
ai::RouteStatus routeFrom(Call& call, const st_route& route, std::vector<ai::Vec3>& corners,
                          std::vector<ai::RouteLink>& links);

} // namespace sandtable::c

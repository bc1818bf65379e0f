#pragma once

#include <sandtable/ai/director.hpp>

namespace sandtable::ai {

/// An empty plain, as the smallest host would describe it.
class Plain : public World {
public:
    RouteStatus answer = RouteStatus::Complete;

    Box bounds() const override { return {{0, 0}, {200, 200}}; }
    float clearFraction(Vec3 /*from*/, Vec3 /*to*/, LineKind /*kind*/) const override { return 1; }
    bool walkable(Vec3 /*from*/, Vec3 /*to*/) const override { return true; }
    std::optional<Vec3> nearestGround(Vec3 point, Metres /*radius*/) const override {
        return Vec3{point.xy(), 0};
    }
    RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) override {
        corners = answer == RouteStatus::Complete ? std::vector{from, to} : std::vector<Vec3>{};
        return answer;
    }
    void coverNear(Vec3 /*point*/, Metres /*radius*/, std::vector<CoverSlot>& slots) const override {
        slots.clear();
    }
};

/// One weapon, which suits every job.
inline Setup plainSetup() {
    return {.weapons = {WeaponFacts{{ModeFacts{{1, 1, 1, 1}}}, {FeedFacts{}}}}};
}

} // namespace sandtable::ai

#pragma once

#include "engine/fight/level.hpp"
#include "engine/fight/profile.hpp"

namespace sandtable {

/// A level as the AI library sees it.
class LevelWorld final : public ai::World {
public:
    /// `rules` are the fight's own, which may change.
    LevelWorld(const Level& level, const Rules& rules, Stopwatch& stopwatch);

    Box bounds() const override { return level_.map.bounds(); }
    float clearFraction(Vec3 from, Vec3 to, ai::LineKind kind) const override;
    ai::Flight flight(ai::WeaponMode weapon, const ai::ModeFacts& mode, Vec3 from,
                      Vec3 velocity) const override;
    bool inWater(Vec3 feet) const override { return level_.terrain.waterAt(feet.xy()); }
    bool walkable(Vec3 from, Vec3 to) const override { return query_.walkable(from.xy(), to.xy()); }
    std::optional<Vec3> nearestGround(Vec3 point, Metres radius) const override;
    ai::RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) override {
        const System asker = stopwatch_.switchTo(System::Routes);
        const ai::RouteStatus status = query_.route(from.xy(), to.xy(), corners);
        stopwatch_.switchTo(asker);
        return status;
    }
    void coverNear(Vec3 point, Metres radius, std::vector<ai::CoverSlot>& slots) const override {
        level_.cover.near(point.xy(), radius, slots);
    }

private:
    const Level& level_;
    const Rules& rules_;
    Stopwatch& stopwatch_;
    NavQuery query_;
};

} // namespace sandtable

#pragma once

#include "engine/combat/battlefield.hpp"
#include "engine/fight/level.hpp"
#include "engine/fight/profile.hpp"
#include "engine/fight/thread_pool.hpp"

namespace sandtable {

/// A level as the AI library sees it.
class LevelWorld final : public ai::World {
public:
    /// `field` is the fight's own, whose rules and barriers may change.
    LevelWorld(const Level& level, const Battlefield& field, Stopwatch& stopwatch, std::size_t threads = 1);

    /// Call when barriers have opened or fallen. With none named, it looks at them all.
    void update(std::span<const ObstacleId> changed = {});
    /// That of the calling thread.
    NavQuery& query() const { return *queries_[queries_.size() > 1 ? ThreadPool::slot() : 0]; }

    Box bounds() const override { return level_.map.bounds(); }
    float clearFraction(Vec3 from, Vec3 to, ai::LineKind kind) const override;
    ai::Flight flight(ai::WeaponMode weapon, const ai::ModeFacts& mode, Vec3 from,
                      Vec3 velocity) const override;
    bool inWater(Vec3 feet) const override { return field_.terrain.waterAt(feet); }
    bool walkable(Vec3 from, Vec3 to) const override { return query().walkable(from, to); }
    std::optional<Vec3> nearestGround(Vec3 point, Metres radius) const override;
    ai::RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) override {
        return query().route(from, to, corners);
    }
    ai::RouteStatus routeWithLinks(Vec3 from, Vec3 to, std::vector<Vec3>& corners,
                                   std::vector<ai::RouteLink>& links) override;
    ai::LinkState linkState(LinkId link) const override;

    void coverNear(Vec3 point, Metres radius, std::vector<ai::CoverSlot>& slots) const override {
        level_.cover.near(point.xy(), radius, field_.terrain, slots);
    }

private:
    const Level& level_;
    const Battlefield& field_;
    Stopwatch& stopwatch_;
    std::optional<NavMesh> ownMesh_;                 ///< A copy of the level's, if barriers can change it.
    std::vector<std::unique_ptr<NavQuery>> queries_; ///< One for each thread.
};

} // namespace sandtable

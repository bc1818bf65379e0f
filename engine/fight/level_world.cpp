#include "engine/fight/level_world.hpp"

#include "engine/physics/flight.hpp"

namespace sandtable {

LevelWorld::LevelWorld(const Level& level, const Battlefield& field, Stopwatch& stopwatch,
                       std::size_t threads)
    : level_(level), field_(field), stopwatch_(stopwatch),
      ownMesh_(level.terrain.hasBarriers() ? std::optional<NavMesh>(std::in_place, level.navMesh)
                                           : std::optional<NavMesh>()) {
    while (queries_.size() < threads) {
        queries_.push_back(std::make_unique<NavQuery>(ownMesh_ ? *ownMesh_ : level.navMesh,
                                                      1 / level.map.rules.tuning.mechanics.wadingShare));
    }
}

void LevelWorld::update(std::span<const ObstacleId> changed) {
    if (ownMesh_) {
        changed.empty() ? ownMesh_->update(field_.terrain) : ownMesh_->update(field_.terrain, changed);
    }
}

float LevelWorld::clearFraction(Vec3 from, Vec3 to, ai::LineKind kind) const {
    if (kind == ai::LineKind::Shot) {
        return field_.terrain.cast(from, to, Medium::Penetrating).fraction;
    }
    const float clear = field_.terrain.cast(from, to, Medium::Solid).fraction;
    return field_.clouds.empty() ? clear
                                 : std::min(clear, clearOfSmoke(field_.clouds, field_.tick, from, to));
}

ai::Flight LevelWorld::flight(ai::WeaponMode weapon, const ai::ModeFacts& /*mode*/, Vec3 from,
                              Vec3 velocity) const {
    return fly(field_.terrain, field_.rules.mode(weapon), from, velocity);
}

std::optional<Vec3> LevelWorld::nearestGround(Vec3 point, Metres radius) const {
    const std::optional<NavPoint> ground = query().nearest(point, radius, {.realms = level_.realms});
    return ground ? std::optional(ground->position) : std::nullopt;
}

ai::RouteStatus LevelWorld::routeWithLinks(Vec3 from, Vec3 to, std::vector<Vec3>& corners,
                                           std::vector<ai::RouteLink>& links) {
    if (queries_.size() > 1 && ThreadPool::slot() != 0) {
        return query().route(from, to, corners, &links);
    }
    const System asker = stopwatch_.switchTo(System::Routes);
    const ai::RouteStatus status = query().route(from, to, corners, &links);
    stopwatch_.switchTo(asker);
    return status;
}

ai::LinkState LevelWorld::linkState(LinkId link) const {
    return link && link.index() < level_.links.size() ? stateOf(level_.links[link.index()], field_.terrain)
                                                      : ai::LinkState::Gone;
}

} // namespace sandtable

#include "engine/fight/level_world.hpp"

#include "engine/physics/flight.hpp"

namespace sandtable {

LevelWorld::LevelWorld(const Level& level, const Rules& rules, Stopwatch& stopwatch)
    : level_(level), rules_(rules), stopwatch_(stopwatch),
      query_(level.navMesh, 1 / level.map.rules.tuning.mechanics.wadingShare) {}

float LevelWorld::clearFraction(Vec3 from, Vec3 to, ai::LineKind kind) const {
    return level_.terrain.cast(from, to, kind == ai::LineKind::Sight ? Medium::Solid : Medium::Penetrating)
        .fraction;
}

ai::Flight LevelWorld::flight(ai::WeaponMode weapon, const ai::ModeFacts& /*mode*/, Vec3 from,
                              Vec3 velocity) const {
    return fly(level_.terrain, rules_.mode(weapon), from, velocity);
}

std::optional<Vec3> LevelWorld::nearestGround(Vec3 point, Metres radius) const {
    const std::optional<NavPoint> ground = query_.nearest(point.xy(), radius);
    return ground ? std::optional(ground->position) : std::nullopt;
}

} // namespace sandtable

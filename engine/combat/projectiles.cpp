#include "engine/combat/projectiles.hpp"

#include "engine/combat/barriers.hpp"
#include "engine/combat/damage.hpp"
#include "engine/combat/impact.hpp"
#include "engine/combat/pickups.hpp"
#include "engine/physics/flight.hpp"

namespace sandtable {
namespace {

void end(Battlefield& field, const Projectile& projectile, Vec3 at, SoldierId struck) {
    const ModeDef& mode = field.rules.mode(projectile.round.weapon);
    if (mode.smokeRadius > 0 && at.z >= 0) {
        field.clouds.push_back({{at.xy(), field.terrain.floorUnder(at)},
                                mode.smokeRadius,
                                field.tick,
                                field.tick + tickAt(mode.smokeTime)});
    }
    if (mode.blastRadius > 0) {
        Blast blast = blastOf(mode, at);
        blast.spared = struck;
        explode(field, projectile.round, blast);
    } else if (mode.recoverable && at.z >= 0) {
        ai::CarriedWeapon item{projectile.round.weapon.weapon};
        item.ammo[mode.feed].rounds = mode.cost;
        leave(field, item, {at.xy(), field.terrain.floorUnder(at)});
    }
}

/// Returns whether it is still flying.
bool advance(Battlefield& field, Projectile& projectile) {
    const ModeDef& mode = field.rules.mode(projectile.round.weapon);
    const Vec3 from = projectile.position();
    ++projectile.age;
    const Vec3 to = projectile.position();
    const bool last = projectile.age + 1 == projectile.path.size();
    if (mode.contact && from != to) {
        if (mode.blastRadius <= 0) {
            suppressAlong(field, projectile.round, from, to);
        }
        const Impacts impacts = impactsAlong(field, projectile.round.shooter, from, to, tickLength);
        if (!impacts.empty()) {
            strike(field, projectile.round, impacts[0], 1);
            end(field, projectile, mix(from, to, impacts[0].fraction), impacts[0].victim);
            return false;
        }
    }
    if (last && mode.contact) {
        strikeBarrier(field, projectile.round, from, to);
    }
    if (last) {
        end(field, projectile, to, {});
    }
    return !last;
}

} // namespace

Vec3 launch(Battlefield& field, const Round& round, Vec3 velocity) {
    Projectile projectile{round, {}};
    fly(field.terrain, field.rules.mode(round.weapon), field.soldier(round.shooter).eye(), velocity,
        &projectile.path);
    field.projectiles.push_back(std::move(projectile));
    return field.projectiles.back().path.back();
}

void advanceProjectiles(Battlefield& field) {
    std::erase_if(field.clouds, [&](const SmokeCloud& cloud) { return cloud.ends <= field.tick; });
    for (Projectile& projectile : field.projectiles) {
        if (!advance(field, projectile)) {
            projectile.path.clear();
        }
    }
    std::erase_if(field.projectiles, [](const Projectile& projectile) { return projectile.path.empty(); });
}

} // namespace sandtable

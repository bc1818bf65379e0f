#include "engine/combat/gunfire.hpp"

#include "engine/combat/damage.hpp"
#include "engine/physics/flight.hpp"

namespace sandtable {
namespace {

/// The fraction of the line at which it passes through a soldier's upright cylinder.
std::optional<float> strikes(Vec3 from, Vec3 to, const Combatant& soldier) {
    const Vec2 line = to.xy() - from.xy();
    const float squared = dot(line, line);
    const float nearest = squared > 0 ? dot(soldier.position() - from.xy(), line) / squared : -1;
    const Vec3 at = mix(from, to, nearest);
    const bool inside = nearest > 0 && nearest <= 1 &&
                        distance(at.xy(), soldier.position()) <= physique.radius &&
                        at.z >= soldier.body.position.z && at.z <= soldier.body.position.z + soldier.height();
    return inside ? std::optional(nearest) : std::nullopt;
}

template <class Visit>
void forEachBystander(Battlefield& field, const Combatant& shooter, Vec3 from, Vec3 to, Metres margin,
                      Visit visit) {
    field.crowd.forEachCellNear(from.xy(), to.xy(), margin, [&](std::size_t cell) {
        for (const SoldierId id : field.crowd.in(cell)) {
            if (id != shooter.id && field.soldier(id).alive()) {
                visit(field.soldier(id));
            }
        }
    });
}

void suppressAlong(Battlefield& field, const Combatant& shooter, const WeaponDef& weapon, Vec3 from,
                   Vec3 to) {
    const Metres radius = field.mechanics().nearMiss;
    forEachBystander(field, shooter, from, to, radius + physique.radius, [&](Combatant& other) {
        const Vec2 nearest = closestOnSegment(other.position(), from.xy(), to.xy());
        const Metres miss = std::max(distance(nearest, other.position()) - physique.radius, 0.0F);
        if (other.team != shooter.team && miss <= radius) {
            suppress(other, radius > 0 ? weapon.suppression * (1 - 0.6F * miss / radius) : 0);
            if (other.shotAtBy.empty() || other.shotAtBy.back() != shooter.id) {
                other.shotAtBy.push_back(shooter.id);
            }
        }
    });
}

void fireRound(Battlefield& field, const Combatant& shooter, WeaponId id, Vec3 direction) {
    const WeaponDef& weapon = field.rules.weapon(id);
    const Vec3 from = shooter.eye();
    const Metres toGround = direction.z < 0 ? from.z / -direction.z : weapon.reach;
    Vec3 to = from + direction * std::min(weapon.reach, toGround);
    to = mix(from, to,
             field.terrain.cast(from, to, weapon.penetrates ? Medium::Penetrating : Medium::Solid).fraction);

    SoldierId victim;
    float first = 1;
    forEachBystander(field, shooter, from, to, physique.radius, [&](const Combatant& other) {
        if (const std::optional<float> fraction = strikes(from, to, other); fraction && *fraction <= first) {
            first = *fraction;
            victim = other.id;
        }
    });
    to = mix(from, to, first);
    if (victim) {
        const bool weakened = weapon.penetrates && !field.terrain.clear(from, to, Medium::Solid);
        field.wounds.push_back(
            {shooter.id, victim, id, weapon.damage * (weakened ? field.mechanics().thinWallShare : 1)});
    }
    field.events.push_back({EventType::Shot, shooter.id, {}, id, 0, from, to});
    suppressAlong(field, shooter, weapon, from, to);
}

void launch(Battlefield& field, const Combatant& thrower, WeaponId id, Vec3 velocity) {
    ++field.lastGrenade.value;
    Grenade grenade{field.lastGrenade, thrower.id, id, {}};
    const Vec3 end = fly(field.terrain, field.rules.weapon(id), thrower.eye(), velocity, &grenade.path);
    field.events.push_back({EventType::Throw, thrower.id, {}, id, 0, thrower.eye(), end});
    field.grenades.push_back(std::move(grenade));
}

} // namespace

void useArms(Battlefield& field, Combatant& shooter, const ai::Intent& intent) {
    const ArmsActivity activity = shooter.arms.step(tickLength, intent);
    shooter.body.weapon = shooter.arms.inHand();
    for (int round = 0; round < activity.rounds; ++round) {
        const WeaponDef& weapon = field.rules.weapon(activity.fired);
        const Degrees heading = intent.heading + weapon.spread * shooter.random.bell();
        const Degrees pitch = intent.pitch + weapon.spread * shooter.random.bell();
        const Vec3 direction = ai::direction(heading, std::clamp(pitch, -89.0F, 89.0F));
        if (weapon.type == FireType::Instant) {
            fireRound(field, shooter, activity.fired, direction);
        } else {
            launch(field, shooter, activity.fired, direction * (weapon.speed * ai::clamp01(intent.power)));
        }
        shooter.lastShot = field.tick;
        shooter.shotLoudness = weapon.loudness;
    }
    const auto note = [&](EventType type) {
        field.events.push_back({type, shooter.id, {}, shooter.body.weapon, 0, shooter.body.position, {}});
    };
    if (activity.switched) {
        note(EventType::Switch);
    }
    if (activity.reloading) {
        note(EventType::Reload);
    }
}

} // namespace sandtable

#include "engine/combat/gunfire.hpp"

#include "engine/combat/barriers.hpp"
#include "engine/combat/damage.hpp"
#include "engine/combat/impact.hpp"
#include "engine/combat/projectiles.hpp"

namespace sandtable {
namespace {

/// Recoil is the radius that holds about two shots in three.
constexpr float deviationsPerRecoil = 1.5F;
/// A blow lands on an enemy within this angle of the aim.
constexpr Degrees meleeArc = 35;
/// As in Quake, a discharge loses 16 points a metre and reaches (damage + 40) / 32 metres.
constexpr float dischargeFalloff = 16;

/// Returns where the pellet stops.
Vec3 firePellet(Battlefield& field, const Round& round, Vec3 direction) {
    const ModeDef& mode = field.rules.mode(round.weapon);
    const Vec3 from = field.soldier(round.shooter).eye();
    const Metres toFloor = direction.z < 0 ? from.z / -direction.z : mode.reach;
    Vec3 to = from + direction * std::min(mode.reach, toFloor);
    to = mix(from, to,
             field.terrain.cast(from, to, mode.penetrates ? Medium::Penetrating : Medium::Solid).fraction);

    float share = 1;
    int passed = 0;
    for (const Impact& impact : impactsAlong(field, round.shooter, from, to)) {
        const Vec3 at = mix(from, to, impact.fraction);
        const bool weakened = mode.penetrates && !field.terrain.clear(from, at, Medium::Solid);
        strike(field, round, impact, share * (weakened ? field.mechanics().thinWallShare : 1));
        share *= field.mechanics().bodyShare;
        if (passed++ == mode.pierces) {
            to = at;
            break;
        }
    }
    strikeBarrier(field, round, from, to);
    return to;
}

/// Returns where the blow lands.
Vec3 swing(Battlefield& field, const Round& round, Degrees heading) {
    const Combatant& striker = field.soldier(round.shooter);
    const Vec3 from = striker.body.position.raised(striker.height() * 0.7F);
    const Vec2 ahead = ai::direction(heading);
    Metres nearest = field.rules.mode(round.weapon).reach;
    Vec3 end = from.moved(ahead * nearest);
    SoldierId victim;
    field.crowd.forEachIn(around(from.xy(), nearest), [&](const Presence& presence) {
        const SoldierId id = presence.id;
        const Combatant& other = field.soldier(id);
        const Vec3 at = other.nearestTo(from.z);
        if (other.alive() && other.hostileTo(striker) && length(at - from) <= nearest &&
            dot(unit(at.xy() - from.xy(), ahead), ahead) >= ai::direction(meleeArc).x &&
            field.terrain.clear(from, at, Medium::Solid)) {
            nearest = length(at - from);
            end = at;
            victim = id;
        }
    });
    if (victim) {
        strike(field, round, {victim}, 1);
    } else {
        strikeBarrier(field, round, from, end);
    }
    return end;
}

/// The whole magazine goes off at once.
void discharge(Battlefield& field, Combatant& shooter, const Round& round) {
    const ModeDef& mode = field.rules.mode(round.weapon);
    const float damage = mode.discharge * static_cast<float>(mode.cost + shooter.arms.dump(round.weapon));
    const Metres radius = std::min((damage + 40) / 32, 100.0F);
    field.events.push_back({EventType::Shot, shooter.id, round.weapon, shooter.eye(), shooter.eye()});
    explode(field, round,
            {shooter.body.position.raised(0.5F), radius, damage,
             std::max(damage - dischargeFalloff * radius, 0.0F), 0.5F});
}

void fireShot(Battlefield& field, Combatant& shooter, const Shot& shot, const ai::Intent& intent) {
    const ModeDef& mode = field.rules.mode(shot.weapon);
    const Round round = field.newRound(shooter.id, shot.weapon);
    shooter.lastShot = field.tick;
    shooter.shotLoudness = mode.loudness;
    if (mode.discharge > 0 && field.terrain.waterAt(shooter.body.position)) {
        discharge(field, shooter, round);
        return;
    }
    const Vec2 kick =
        Vec2{shooter.random.bell(), shooter.random.bell()} * (shot.recoil / deviationsPerRecoil);
    for (int pellet = 0; pellet < mode.pellets; ++pellet) {
        const Vec2 error = kick + Vec2{shooter.random.bell(), shooter.random.bell()} * mode.spread;
        const Vec3 direction =
            ai::direction(intent.heading + error.x,
                          std::clamp(intent.pitch + mode.launchPitch + shot.climb + error.y, -89.9F, 89.9F));
        const EventType type = mode.thrown ? EventType::Throw : EventType::Shot;
        Vec3 end;
        if (mode.flies()) {
            end = launch(field, round,
                         direction * (mode.speed * (mode.thrown ? ai::clamp01(intent.power) : 1)));
        } else {
            end = mode.type == ai::FireType::Melee ? swing(field, round, intent.heading)
                                                   : firePellet(field, round, direction);
        }
        field.events.push_back(
            {pellet == 0 ? type : EventType::Pellet, shooter.id, shot.weapon, shooter.eye(), end});
        if (pellet == 0 && !mode.flies()) {
            suppressAlong(field, round, shooter.eye(), end);
        }
        if (!mode.flies() && mode.blastRadius > 0) {
            explode(field, round, blastOf(mode, end - direction * 0.05F));
        }
    }
}

} // namespace

void useArms(Battlefield& field, Combatant& shooter, const ai::Intent& intent) {
    shooter.arms.press(intent);
    const ArmsActivity activity = shooter.arms.step(tickLength);
    const ai::WeaponMode hand = shooter.arms.status().hand;
    shooter.body.weapon = hand.weapon;
    for (const Shot& shot : activity.shots) {
        fireShot(field, shooter, shot, intent);
    }
    if (activity.switched) {
        field.events.push_back({EventType::Switch, shooter.id, hand, shooter.body.position});
    }
    if (activity.reloading) {
        field.events.push_back({EventType::Reload, shooter.id, hand, shooter.body.position});
    }
}

void fumble(Battlefield& field, Combatant& fallen) {
    if (const std::optional<Shot> shot = fallen.arms.fumble()) {
        launch(field, field.newRound(fallen.id, shot->weapon), {});
    }
}

} // namespace sandtable

#include "engine/combat/damage.hpp"
#include "engine/combat/barriers.hpp"

namespace sandtable {
namespace {

/// A blast shakes soldiers out to this many times its radius.
constexpr float shockReach = 2;
constexpr Metres waterDepth = 0.3F;

/// 0..1: how much of a blast gets to a soldier's chest or head.
float exposureTo(const Battlefield& field, Vec3 blast, const Combatant& soldier) {
    const Vec3 from = burstOf(field.terrain, blast);
    float best = 0;
    for (const Vec3 part : {soldier.body.position.raised(soldier.height() / 2), soldier.eye()}) {
        if (field.terrain.clear(from, part, Medium::Solid)) {
            return 1;
        }
        best = field.terrain.clear(from, part, Medium::Penetrating) ? field.mechanics().thinWallShare : best;
    }
    return best;
}

/// His front and his back each take in 120 degrees.
float armourToward(const Combatant& soldier, Vec2 from) {
    const float ahead = dot(unit(from - soldier.position()), ai::direction(soldier.body.facing));
    if (std::abs(ahead) < 0.5F) {
        return soldier.sideArmour;
    }
    return ahead > 0 ? soldier.body.armour : soldier.backArmour;
}

/// Whether this is the first time that the round has hurt an enemy, and it was fired rather than thrown.
bool scores(Battlefield& field, const Wound& wound) {
    if (!field.soldier(wound.round.shooter).hostileTo(field.soldier(wound.victim)) ||
        field.rules.mode(wound.round.weapon).thrown ||
        field.scored[wound.round.id.value % field.scored.size()]) {
        return false;
    }
    field.scored[wound.round.id.value % field.scored.size()] = true;
    return true;
}

void wound(Battlefield& field, std::span<const Wound> wounds) {
    Combatant& victim = field.soldier(wounds[0].victim);
    float total = 0;
    for (const Wound& each : wounds) {
        total += each.damage;
    }
    const float lost = std::min(total, victim.body.health);
    if (lost <= 0) {
        return;
    }
    for (const Wound& each : wounds) {
        field.events.push_back({EventType::Hit,
                                each.round.shooter,
                                each.round.weapon,
                                victim.body.position,
                                {},
                                victim.id,
                                lost * each.damage / total,
                                0,
                                each.part,
                                scores(field, each)});
    }
    victim.body.health -= lost;
    victim.damageTaken = lost;
    suppress(victim, field.mechanicsOf(victim).hitSuppression);
    if (victim.body.health < 0.01F) {
        const Wound& worst = *std::max_element(
            wounds.begin(), wounds.end(), [](const Wound& a, const Wound& b) { return a.damage < b.damage; });
        victim.body.health = 0;
        victim.body.velocity = {};
        victim.died = field.tick;
        field.events.push_back(
            {EventType::Death, victim.id, worst.round.weapon, victim.body.position, {}, worst.round.shooter});
    }
}

} // namespace

Vec3 burstOf(const Terrain& terrain, Vec3 centre) {
    return terrain.triangles().blocks(centre.raised(0.005F), centre.raised(0.22F)) ? centre
                                                                                   : centre.raised(0.2F);
}

void explode(Battlefield& field, const Round& round, const Blast& blast) {
    const ModeDef& mode = field.rules.mode(round.weapon);
    const Vec3 centre = blast.centre;
    field.events.push_back(
        {EventType::Explosion, round.shooter, round.weapon, centre, {}, {}, 0, blast.radius});
    if (centre.z < 0) {
        return; // A pit has swallowed it.
    }
    const bool smothered = mode.discharge <= 0 && field.terrain.waterAt(centre) &&
                           centre.z < field.terrain.onGround(centre).z + waterDepth;
    blastBarriers(field, round, blast);
    field.crowd.forEachIn(around(centre.xy(), blast.radius * shockReach), [&](const Presence& presence) {
        const SoldierId id = presence.id;
        Combatant& soldier = field.soldier(id);
        if (!soldier.alive()) {
            return;
        }
        const float share = length(soldier.nearestTo(centre.z) - centre) / blast.radius;
        suppress(soldier, mode.suppression * ai::clamp01(1 - share / shockReach));
        if (share < 1 && id != blast.spared) {
            const float damage =
                ai::mix(blast.damage, blast.edge, share) * exposureTo(field, centre, soldier);
            addWound(field,
                     {round, id,
                      damage * (id == round.shooter ? blast.selfShare : 1) *
                          (smothered ? field.mechanics().waterShare : 1)},
                     centre.xy());
        }
    });
}

void addWound(Battlefield& field, Wound wound, Vec2 from) {
    const Combatant& victim = field.soldier(wound.victim);
    const float armour = armourToward(victim, from) * field.rules.mode(wound.round.weapon).armourEffect;
    switch (wound.part) {
    case ai::BodyPart::Head: wound.damage *= field.mechanicsOf(victim).headShare; break;
    case ai::BodyPart::Torso: wound.damage *= 100 / (100 + armour); break;
    case ai::BodyPart::Legs: wound.damage *= field.mechanicsOf(victim).legShare; break;
    }
    for (auto same = field.wounds.rbegin(); same != field.wounds.rend() && same->round.id == wound.round.id;
         ++same) {
        if (same->victim == wound.victim) {
            same->damage += wound.damage;
            return;
        }
    }
    if (wound.damage > 0 && !victim.invulnerable) {
        field.wounds.push_back(wound);
    }
}

void applyWounds(Battlefield& field) {
    std::vector<Wound>& wounds = field.wounds;
    std::stable_sort(wounds.begin(), wounds.end(),
                     [](const Wound& a, const Wound& b) { return a.victim < b.victim; });
    for (auto first = wounds.begin(); first != wounds.end();) {
        const auto last =
            std::find_if(first, wounds.end(), [&](const Wound& w) { return w.victim != first->victim; });
        wound(field, {first, last});
        first = last;
    }
    wounds.clear();
}

} // namespace sandtable

#include "engine/combat/damage.hpp"

namespace sandtable {
namespace {

/// A blast shakes soldiers out to this many times its radius.
constexpr float shockReach = 2;

/// 0..1: how much of a blast gets to a soldier's chest or head.
float exposureTo(const Battlefield& field, Vec3 blast, const Combatant& soldier) {
    const Vec3 from = blast.raised(0.2F);
    float best = 0;
    for (const Vec3 part : {soldier.body.position.raised(soldier.height() / 2), soldier.eye()}) {
        if (field.terrain.clear(from, part, Medium::Solid)) {
            return 1;
        }
        best = field.terrain.clear(from, part, Medium::Penetrating) ? field.mechanics().thinWallShare : best;
    }
    return best;
}

void explode(Battlefield& field, const Grenade& grenade) {
    const WeaponDef& weapon = field.rules.weapon(grenade.weapon);
    const Vec3 blast = grenade.position();
    field.events.push_back({EventType::Explosion, grenade.thrower, {}, grenade.weapon, 0, blast, {}});
    if (blast.z < 0 || weapon.blastRadius <= 0) {
        return; // A pit has swallowed it.
    }
    field.crowd.forEachIn(around(blast.xy(), weapon.blastRadius * shockReach), [&](SoldierId id) {
        Combatant& soldier = field.soldier(id);
        if (!soldier.alive()) {
            return;
        }
        const Vec3 feet = soldier.body.position;
        const Vec3 nearest{feet.xy(), std::clamp(blast.z, feet.z, feet.z + soldier.height())};
        const float share = length(nearest - blast) / weapon.blastRadius;
        suppress(soldier, weapon.suppression * ai::clamp01(1 - share / shockReach));
        const float damage = share < 1 ? weapon.damage * (1 - share) * exposureTo(field, blast, soldier) : 0;
        if (damage > 0) {
            field.wounds.push_back({grenade.thrower, id, grenade.weapon, damage});
        }
    });
}

void wound(Battlefield& field, std::span<const Wound> wounds) {
    Combatant& victim = field.soldier(wounds[0].victim);
    float total = 0;
    for (const Wound& each : wounds) {
        total += each.damage;
    }
    const float lost = std::min(total * 100 / (100 + victim.body.armour), victim.body.health);
    if (lost <= 0) {
        return;
    }
    for (const Wound& each : wounds) {
        field.events.push_back({EventType::Hit,
                                each.attacker,
                                victim.id,
                                each.weapon,
                                lost * each.damage / total,
                                victim.body.position,
                                {}});
    }
    victim.body.health -= lost;
    victim.damageTaken = lost;
    suppress(victim, field.mechanics().hitSuppression);
    if (victim.body.health < 0.005F) {
        const Wound& worst = *std::max_element(
            wounds.begin(), wounds.end(), [](const Wound& a, const Wound& b) { return a.damage < b.damage; });
        victim.body.health = 0;
        victim.body.velocity = {};
        victim.died = field.tick;
        field.events.push_back(
            {EventType::Death, victim.id, worst.attacker, worst.weapon, 0, victim.body.position, {}});
    }
}

} // namespace

void advanceGrenades(Battlefield& field) {
    for (Grenade& grenade : field.grenades) {
        if (++grenade.age + 1 == grenade.path.size()) {
            explode(field, grenade);
        }
    }
    std::erase_if(field.grenades,
                  [](const Grenade& grenade) { return grenade.age + 1 == grenade.path.size(); });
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

#include "engine/combat/battlefield.hpp"

namespace sandtable {
namespace {

/// For this long a body still tells whoever finds it of a kill.
constexpr Tick freshCorpse = 45 * ticksPerSecond;

constexpr std::size_t roundsRemembered = 1U << 16U;

} // namespace

Battlefield::Battlefield(const Terrain& ground, const Rules& rulebook)
    : terrain(ground), rules(rulebook), crowd(ground.size(), std::max(24.0F, length(ground.size()) / 48)),
      scored(roundsRemembered), pickupGrid(ground.size(), std::max(24.0F, length(ground.size()) / 48)) {}

const Pickup* Battlefield::pickup(PickupId id) const {
    const auto found =
        std::partition_point(pickups.begin(), pickups.end(), [&](const Pickup& p) { return p.id < id; });
    return found != pickups.end() && found->id == id ? &*found : nullptr;
}

Round Battlefield::newRound(SoldierId shooter, ai::WeaponMode weapon) {
    ++lastRound.value;
    scored[lastRound.value % scored.size()] = false;
    return {lastRound, shooter, weapon};
}

void Battlefield::indexCrowd() {
    crowd.fill([&](auto put) {
        for (const Combatant& combatant : soldiers) {
            if (combatant.alive() || tick - combatant.died < freshCorpse) {
                put(crowd.cellAt(combatant.position()), combatant.id);
            }
        }
    });
}

void refit(Combatant& soldier, const Kit& before, const Kit& after, const Rules& rules) {
    soldier.body.health *= after.health / before.health;
    soldier.body.armour = after.armour;
    const auto sameWeapon = [](const ai::CarriedWeapon& a, const ai::CarriedWeapon& b) {
        return a.id == b.id;
    };
    if (!std::equal(before.weapons.begin(), before.weapons.end(), after.weapons.begin(), after.weapons.end(),
                    sameWeapon)) {
        soldier.arms = Arms({rules.weapons, after.weapons, after.carry});
        soldier.body.weapon = soldier.arms.status().hand.weapon;
    }
    soldier.arms.refit(after.carry);
}

} // namespace sandtable

#include "engine/combat/battlefield.hpp"
#include <utility>

namespace sandtable {
namespace {

/// For this long a body still tells whoever finds it of a kill.
constexpr Tick freshCorpse = 45 * ticksPerSecond;

constexpr std::size_t roundsRemembered = 1U << 16U;

Metres noiseOf(const Battlefield& field, const Combatant& soldier) {
    const Mechanics& mechanics = field.mechanicsOf(soldier);
    const float speed = length(soldier.body.velocity);
    Metres noise = 0;
    if (speed > mechanics.crouchSpeed + 0.1F) {
        noise = mechanics.footstepRange * (speed > mechanics.walkSpeed + 0.1F ? 1 : 0.5F);
    }
    noise =
        field.tick - soldier.lastClatter < lookInterval ? std::max(noise, soldier.clatterLoudness) : noise;
    return field.tick - soldier.lastShot < lookInterval ? std::max(noise, soldier.shotLoudness) : noise;
}

} // namespace

Battlefield::Battlefield(Terrain ground, const Rules& rulebook)
    : terrain(std::move(ground)), rules(rulebook) {
    scored.resize(roundsRemembered);
    pickupGrid = {terrain.size(), std::max(24.0F, length(terrain.size()) / 48)};
}

void Battlefield::load(const CombatState& saved) {
    CombatState::operator=(saved);
    for (const BarrierStatus& barrier : barriers) {
        terrain.setState(barrier.id, barrier.state);
    }
    for (Combatant& combatant : soldiers) {
        combatant.arms.rebind(rules.weapons);
    }
}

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
    if (std::exchange(crowdSizedFor_, soldiers.size()) != soldiers.size()) {
        crowd = {terrain.size(), cellForCrowd(terrain.size(), soldiers.size())};
    }
    presences_.clear();
    for (const Combatant& combatant : soldiers) {
        if (combatant.alive()) {
            presences_.push_back(
                {combatant.position(), combatant.id, combatant.side, noiseOf(*this, combatant), false});
        } else if (tick - combatant.died < freshCorpse) {
            presences_.push_back({combatant.position(), combatant.id, combatant.side, 0, true});
        }
    }
    crowd.fill([&](auto put) {
        for (const Presence& presence : presences_) {
            put(crowd.cellAt(presence.position), presence);
        }
    });
}

void Battlefield::setMechanics(Combatant& who, const Mechanics& own) {
    auto place = std::ranges::find(ownMechanics, own);
    if (own != mechanics() && place == ownMechanics.end()) {
        place = ownMechanics.insert(place, own);
    }
    who.mechanics =
        own == mechanics() ? std::uint16_t{0} : static_cast<std::uint16_t>(place - ownMechanics.begin() + 1);
}

void wearArmour(Combatant& soldier, const Kit& kit) {
    soldier.body.armour = kit.armour;
    soldier.body.armourGap = kit.armour > 0 ? ai::clamp01(1 - kit.armourBehind() / kit.armour) : 0;
    soldier.sideArmour = kit.armourAtSides();
    soldier.backArmour = kit.armourBehind();
}

void refit(Combatant& soldier, const Kit& before, const Kit& after, const Rules& rules) {
    soldier.body.health *= after.health / before.health;
    wearArmour(soldier, after);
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

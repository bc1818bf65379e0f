#include "soldier/body/loot_value.hpp"

#include <sandtable/core/weapon_rating.hpp>

namespace sandtable::ai {
namespace {

/// A weapon must be this much stronger to be worth a swap, so that two are never swapped back and forth.
constexpr float leastGain = 0.1F;

float worthOf(const WeaponFacts& facts, const CarriedWeapon& weapon) {
    float supply = 0;
    for (const ModeFacts& mode : facts.modes) {
        supply = std::max(supply, supplyOf(facts, weapon, mode));
    }
    return facts.strength * clamp01(supply * 5);
}

/// Rises from nothing at half a load, and matters most for the weapon that he depends on.
float thirstFor(const Context& ctx, const CarriedWeapon& weapon, const Stock& stock) {
    const WeaponFacts* facts = ctx.facts(weapon.id);
    if (facts == nullptr) {
        return 0;
    }
    const float supply = supplyOf(*facts, weapon, facts->modes[0]);
    const float need =
        clamp01(1 - 2 * supply) * (0.3F * facts->strength + 2 * std::max(facts->strength - stock.best, 0.0F));
    return std::max(need, supply < 0.7F ? ctx.tuning.greed : 0);
}

} // namespace

Stock stockOf(const Context& ctx, const Self& self) {
    Stock stock;
    for (const CarriedWeapon& weapon : self.senses.weapons) {
        const float worth = ctx.facts(weapon.id) != nullptr ? worthOf(*ctx.facts(weapon.id), weapon) : 0;
        stock.best = std::max(stock.best, worth);
        stock.weakest = worth < stock.worst ? weapon.id : stock.weakest;
        stock.worst = std::min(stock.worst, worth);
    }
    return stock;
}

float needFor(const Context& ctx, const Self& self, const Loot& loot, const Stock& stock) {
    if (!loot.weapon.id) {
        float most = 0;
        for (const CarriedWeapon& weapon : self.senses.weapons) {
            most = std::max(most, thirstFor(ctx, weapon, stock));
        }
        return most;
    }
    const WeaponFacts* facts = ctx.facts(loot.weapon.id);
    if (facts == nullptr) {
        return 0;
    }
    if (const CarriedWeapon* same = self.carried(loot.weapon.id)) {
        return loot.weapon.ammo[0].total() > 0 ? thirstFor(ctx, *same, stock) : 0;
    }
    const float worth = worthOf(*facts, loot.weapon);
    if (self.senses.weapons.size() >= self.senses.carryLimit && worth < stock.worst + leastGain) {
        return 0;
    }
    const float gain = worth - stock.best;
    // With nothing at all to fight with, anything is worth a long run.
    const float need = gain > leastGain ? gain + (stock.best <= 0 ? 2 : 0.1F) : clamp01(1 + 4 * gain) * 0.15F;
    return need +
           (gain > leastGain || self.senses.weapons.size() < self.senses.carryLimit ? ctx.tuning.greed : 0);
}

} // namespace sandtable::ai

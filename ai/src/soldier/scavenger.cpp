#include "soldier/scavenger.hpp"

#include "soldier/exposure.hpp"

#include <sandtable/internal/weapon_rating.hpp>

namespace sandtable::ai {
namespace {

constexpr Metres armsReach = 1;
constexpr float costPerMetreAtEase = 0.008F;
constexpr float costPerMetreInAFight = 0.035F;
/// A weapon must be this much stronger to be worth a swap, so that two are never swapped back and forth.
constexpr float leastGain = 0.1F;

float worthOf(const WeaponFacts& facts, const CarriedWeapon& weapon) {
    float supply = 0;
    for (const ModeFacts& mode : facts.modes) {
        supply = std::max(supply, supplyOf(facts, weapon, mode));
    }
    return facts.strength * clamp01(supply * 5);
}

/// What a soldier has, in units of strength.
struct Stock {
    float best = 0;
    float worst = 1e6F;
    WeaponId weakest;
};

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

/// Rises from nothing at half a load, and matters most for the weapon that he depends on.
float thirstFor(const Context& ctx, const CarriedWeapon& weapon, const Stock& stock) {
    const WeaponFacts* facts = ctx.facts(weapon.id);
    if (facts == nullptr) {
        return 0;
    }
    const float supply = supplyOf(*facts, weapon, facts->modes[0]);
    return clamp01(1 - 2 * supply) *
           (0.3F * facts->strength + 2 * std::max(facts->strength - stock.best, 0.0F));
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
    return gain > leastGain ? gain + (stock.best <= 0 ? 2 : 0.1F) : clamp01(1 + 4 * gain) * 0.15F;
}

} // namespace

void Scavenger::think(const Context& ctx, const Self& self, Mover& mover) {
    if (self.senses.loot.empty() || ctx.now < nextLook_ || self.order.mission == Mission::Fleeing) {
        return;
    }
    nextLook_ = ctx.now + 1;
    const Stock stock = stockOf(ctx, self);
    const bool calm = self.atEase(ctx);
    Option best{Action::Fetch, 0, {}};
    for (const Loot& loot : self.senses.loot) {
        const float need = needFor(ctx, self, loot, stock);
        const float travel = groundDistance(self.position(), loot.position) *
                             (calm ? costPerMetreAtEase : costPerMetreInAFight);
        if (need - travel <= best.score ||
            std::find(failed_.begin(), failed_.end(), loot.id) != failed_.end()) {
            continue;
        }
        const bool exposed = !calm && canFireAt(ctx, loot.position, self.target->position());
        const Terms terms{{TermId::Need, need},
                          {TermId::Travel, -travel},
                          {TermId::Risk, exposed ? -ctx.tuning.fetchRisk : 0}};
        if (sum(terms) > best.score) {
            best = {Action::Fetch, sum(terms), terms};
            goal_ = loot;
        }
    }
    if (!goal_) {
        return;
    }
    const bool newWeapon = goal_->weapon.id && self.carried(goal_->weapon.id) == nullptr;
    discard_ = newWeapon && self.senses.weapons.size() >= self.senses.carryLimit ? stock.weakest : WeaponId{};
    deadline_ = ctx.now + (4 + groundDistance(self.position(), goal_->position));
    mover.goTo(goal_->position);
    announce(ctx, self.author, newWeapon ? Reason::BetterWeapon : Reason::NeedsAmmo, best);
}

bool Scavenger::act(const Context& ctx, const Self& self, Mover& mover, Intent& intent) {
    if (!goal_) {
        return false;
    }
    const Metres away = length(goal_->position - self.position());
    const std::span<const Loot> seen = self.senses.loot;
    const bool inSight =
        std::any_of(seen.begin(), seen.end(), [&](const Loot& loot) { return loot.id == goal_->id; });
    if (!inSight &&
        ctx.world.clear(ctx.physique.eye(self.position(), Stance::Stand), goal_->position.raised(0.3F),
                        LineKind::Sight) &&
        away < 10) {
        goal_.reset(); // Somebody else has got there first.
        return false;
    }
    if (away < armsReach) {
        intent.drop = discard_;
        intent.pickUp = goal_->id;
        goal_.reset();
        nextLook_ = ctx.now + 1;
        return true;
    }
    intent.move = mover.steer(ctx, self);
    if (!mover.underWay() || ctx.now > deadline_) {
        if (failed_.full()) {
            failed_.clear();
        }
        failed_.add(goal_->id);
        giveUp(ctx);
    }
    return true;
}

void Scavenger::giveUp(const Context& ctx) {
    goal_.reset();
    nextLook_ = ctx.now + 2;
}

} // namespace sandtable::ai

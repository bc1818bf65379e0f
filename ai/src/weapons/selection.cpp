#include "weapons/selection.hpp"

namespace sandtable::ai {

void Selection::rate(const Context& ctx, std::span<const CarriedWeapon> carried,
                     const WeaponSituation& situation) {
    choice_.situation = situation;
    choice_.options.clear();
    for (const CarriedWeapon& weapon : carried) {
        if (const WeaponFacts* facts = ctx.facts(weapon.id)) {
            choice_.options.add(weaponFitness(*facts, weapon, situation));
        }
    }
}

void Selection::veto(WeaponId weapon, Reason reason) {
    for (Fitness& option : choice_.options) {
        if (option.weapon == weapon && option.veto == Reason::None) {
            option.veto = reason;
            option.score = 0;
        }
    }
}

const Fitness* Selection::best(WeaponId except) const {
    const Fitness* best = nullptr;
    for (const Fitness& option : choice_.options) {
        if (option.weapon != except && option.score > (best != nullptr ? best->score : 0)) {
            best = &option;
        }
    }
    return best;
}

void Selection::choose(const Context& ctx, Author author, WeaponId inHand) {
    wanted_ = wanted_ ? wanted_ : inHand;
    const Fitness* winner = best();
    if (winner == nullptr || winner->weapon == wanted_) {
        return;
    }
    float present = 0;
    for (const Fitness& option : choice_.options) {
        present = option.weapon == wanted_ ? option.score : present;
    }
    if (present > 0 && (winner->score < present + ctx.tuning.weaponMargin ||
                        ctx.since(switched_) < ctx.tuning.weaponDwell)) {
        return;
    }
    wanted_ = winner->weapon;
    switched_ = ctx.now;
    if (ctx.sink != nullptr) {
        record(ctx, author, *winner);
    }
}

void Selection::record(const Context& ctx, Author author, const Fitness& winner) const {
    Decision decision = decisionBy(author, Reason::BestScore, {winner.weapon, winner.score, winner.terms});
    if (const Fitness* second = best(winner.weapon)) {
        decision.runnerUp = Option{second->weapon, second->score, second->terms};
    }
    for (const Fitness& option : choice_.options) {
        if (option.veto != Reason::None) {
            decision.vetoes.add({option.weapon, option.veto});
        }
    }
    ctx.sink->record(decision);
}

} // namespace sandtable::ai

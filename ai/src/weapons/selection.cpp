#include "weapons/selection.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds modeDwell = 1;

} // namespace

void Selection::rate(const SelectorInput& input) {
    choice_.situation = input.situation;
    choice_.voted = rateWeapons(input, selector_, choice_.options);
    choice_.grounds = choice_.voted ? selector_->grounds() : std::string_view();
    wanted_.weapon = wanted_.weapon ? wanted_.weapon : input.situation.inHand;
}

void Selection::veto(WeaponMode option, Reason reason) {
    for (WeaponRating& rating : choice_.options) {
        if (rating.option == option && rating.veto == Reason::None) {
            rating.veto = reason;
            rating.score = 0;
        }
    }
}

const WeaponRating* Selection::lastResort(const Context& ctx) const {
    const auto promise = [&](const WeaponRating& r) {
        const ModeFacts& mode = ctx.mode(r.option);
        return (r.veto == Reason::WrongUsage ? 1e4F : 0) + (mode.lobbed() ? 1e-3F : 1) * mode.reach;
    };
    const WeaponRating* best = nullptr;
    for (const WeaponRating& rating : choice_.options) {
        if (rating.veto != Reason::NoAmmo && (best == nullptr || promise(rating) > promise(*best))) {
            best = &rating;
        }
    }
    return best;
}

bool Selection::worthChanging(const Context& ctx, const WeaponRating& present, const WeaponRating& winner,
                              bool firing) const {
    const Tuning& tuning = ctx.tuning;
    if (winner.option.weapon == present.option.weapon) {
        return winner.score > present.score + std::abs(present.score) * tuning.weaponMargin / 2 &&
               ctx.since(modeChanged_) >= modeDwell;
    }
    if (!choice_.voted) {
        return winner.score > present.score * (1 + tuning.weaponMargin) &&
               ctx.since(switched_) >= tuning.weaponDwell;
    }
    const SwitchRules rules = selector_->switchRules();
    return winner.score > present.score + std::abs(present.score) * tuning.weaponMargin / 2 &&
           ctx.since(switched_) >= rules.minInterval && !(firing && rules.holdWhileFiring);
}

void Selection::choose(const Context& ctx, Author author, std::span<const CarriedWeapon> carried,
                       bool firing) {
    const std::vector<WeaponRating>& options = choice_.options;
    const auto present = std::find_if(options.begin(), options.end(),
                                      [&](const WeaponRating& r) { return r.option == wanted_; });
    const WeaponRating* winner = best();
    if (winner == nullptr) {
        const WeaponRating* resort = lastResort(ctx);
        const bool dire = present == options.end() || present->veto == Reason::NoAmmo;
        if (resort != nullptr && resort->option != wanted_ &&
            (dire || ctx.since(switched_) >= ctx.tuning.weaponDwell)) {
            take(ctx, author, *resort, Reason::LastResort);
        }
        return;
    }
    if (winner->option == wanted_) {
        return;
    }
    const auto loaded = [&](WeaponMode option) {
        return std::any_of(carried.begin(), carried.end(), [&](const CarriedWeapon& w) {
            return w.id == option.weapon && w.loaded(ctx.mode(option));
        });
    };
    // Votes take no notice of an empty magazine, and under threat one is no improvement on anything.
    const bool ready = loaded(winner->option) || !choice_.situation.urgent;
    if (present == options.end() || present->veto != Reason::None ||
        (!loaded(wanted_) && loaded(winner->option) && winner->score > present->score) ||
        (ready && worthChanging(ctx, *present, *winner, firing))) {
        take(ctx, author, *winner, Reason::BestScore);
        return;
    }
    // Kept from a better weapon, he may still use this one better.
    const auto sibling = std::find_if(options.begin(), options.end(), [&](const WeaponRating& r) {
        return r.option.weapon == wanted_.weapon && r.veto == Reason::None;
    });
    if (sibling != present && worthChanging(ctx, *present, *sibling, firing)) {
        take(ctx, author, *sibling, Reason::BestScore);
    }
}

void Selection::insist(const Context& ctx, Author author, WeaponMode option, Reason reason) {
    if (option != wanted_) {
        take(ctx, author, {option, 0, {}, Reason::None}, reason);
    }
}

void Selection::take(const Context& ctx, Author author, const WeaponRating& winner, Reason reason) {
    const WeaponMode before = wanted_;
    wanted_ = winner.option;
    if (!before.mode && before.weapon == wanted_.weapon) {
        return; // He has only noticed what he started with.
    }
    modeChanged_ = ctx.now;
    switched_ = before.weapon != wanted_.weapon ? ctx.now : switched_;
    if (ctx.sink == nullptr) {
        return;
    }
    Decision decision = decisionBy(author, reason, {winner.option, winner.score, winner.terms});
    for (const WeaponRating& rating : choice_.options) {
        if (rating.veto != Reason::None) {
            decision.vetoes.add({rating.option, rating.veto});
        } else if (rating.option != wanted_ &&
                   (!decision.runnerUp || rating.score > decision.runnerUp->score)) {
            decision.runnerUp = Option{rating.option, rating.score, rating.terms};
        }
    }
    ctx.sink->record(decision);
}

} // namespace sandtable::ai

#pragma once

#include "context.hpp"

#include <sandtable/ai/snapshot.hpp>

namespace sandtable::ai {

/// Decides which weapon to have in hand, and in which mode.
class Selection {
public:
    Selection() { choice_.options.reserve(2 * maxCarriedWeapons); }

    void chooseBy(WeaponSelector* selector) { selector_ = selector; }

    void rate(const SelectorInput& input);
    /// Rules an option out until the next rating.
    void veto(WeaponMode option, Reason reason);
    const WeaponRating* best() const { return bestOf(choice_.options); }
    /// Takes the best option if it is clearly better and the timing rules allow. With every option vetoed he
    /// takes the one that a few steps would make usable and that reaches farthest.
    void choose(const Context& ctx, Author author, std::span<const CarriedWeapon> carried, bool firing);
    /// Takes an option whatever its score.
    void insist(const Context& ctx, Author author, WeaponMode option, Reason reason);

    bool byFitness() const { return selector_ == nullptr; }
    WeaponMode wanted() const { return wanted_; }
    const WeaponChoice& choice() const { return choice_; }

    void serialise(auto& w) {
        w("choice", choice_);
        w("wanted", wanted_);
        w("switched", switched_);
        w("mode_changed", modeChanged_);
    }

private:
    const WeaponRating* lastResort(const Context& ctx) const;
    bool worthChanging(const Context& ctx, const WeaponRating& present, const WeaponRating& winner,
                       bool firing) const;
    void take(const Context& ctx, Author author, const WeaponRating& winner, Reason reason);

    WeaponSelector* selector_ = nullptr;
    WeaponChoice choice_;
    WeaponMode wanted_;
    Moment switched_;
    Moment modeChanged_;
};

} // namespace sandtable::ai

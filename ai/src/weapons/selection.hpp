#pragma once

#include "context.hpp"

#include <sandtable/ai/snapshot.hpp>

namespace sandtable::ai {

/// Decides which weapon to have in hand.
class Selection {
public:
    /// Scores every carried weapon.
    void rate(const Context& ctx, std::span<const CarriedWeapon> carried, const WeaponSituation& situation);
    /// Rules a weapon out until the next rating.
    void veto(WeaponId weapon, Reason reason);
    /// The fittest weapon, the first carried in a tie; null when all score 0.
    const Fitness* best(WeaponId except = {}) const;
    /// Takes the fittest weapon if it is clearly better and the last switch is not too recent. When all score
    /// 0 it keeps the present one.
    void choose(const Context& ctx, Author author, WeaponId inHand);

    WeaponId wanted() const { return wanted_; }
    const WeaponChoice& choice() const { return choice_; }

private:
    void record(const Context& ctx, Author author, const Fitness& winner) const;

    WeaponChoice choice_;
    WeaponId wanted_;
    Moment switched_;
};

} // namespace sandtable::ai

#pragma once

#include "soldier/self.hpp"
#include "weapons/aim.hpp"

namespace sandtable::ai {

/// Fire discipline: fires in bursts, and only down a line that is worth it and free of friends.
class Trigger {
public:
    /// `None` to fire on this step, or why not. The aim must be tracking the soldier's target.
    Reason decide(const Context& ctx, const Self& self, Aim& aim);

    /// When he last had an enemy in view and no friend or wall in the way.
    Moment lastChance() const { return lastChance_; }

private:
    void countRounds(const Context& ctx, const Self& self, Aim& aim);

    WeaponId weapon_;
    int rounds_ = 0;
    int burstLeft_ = 0;
    Moment pauseEnds_;
    Moment lastPulled_;
    Moment lastChance_;
};

const CarriedWeapon* weaponInHand(const Senses& senses);
/// Whether the weapon in hand should be reloaded now. A clip's leftover rounds are lost, so not too early.
bool wantsReload(const Context& ctx, const Self& self, bool sheltered);

} // namespace sandtable::ai

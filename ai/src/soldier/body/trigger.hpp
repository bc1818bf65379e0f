#pragma once

#include "soldier/body/self.hpp"
#include "weapons/aim.hpp"

namespace sandtable::ai {

/// Fire discipline: fires in bursts, and only down a line that is worth it and safe for him and his friends.
class Trigger {
public:
    /// `None` to have the trigger pulled on this step, or why not. The aim must be tracking his target.
    Reason decide(const Context& ctx, const Self& self, const CarriedWeapon& weapon, Aim& aim);

    /// When he last had an enemy in view and no friend or wall in the way.
    Moment lastChance() const { return lastChance_; }
    void noteChance(Moment now) { lastChance_ = now; }
    Moment lastPulled() const { return lastPulled_; }

    void serialise(auto& w) {
        w("burst_left", burstLeft_);
        w("rounds", rounds_);
        w("pause_ends", pauseEnds_);
        w("last_pulled", lastPulled_);
        w("last_chance", lastChance_);
    }

private:
    void countShots(const Context& ctx, const Self& self, const ModeFacts& mode, const Aim& aim, int shots);

    int burstLeft_ = 0;
    int rounds_ = 0; ///< In the weapon when the trigger was last pulled.
    Moment pauseEnds_;
    Moment lastPulled_;
    Moment lastChance_;
};

} // namespace sandtable::ai

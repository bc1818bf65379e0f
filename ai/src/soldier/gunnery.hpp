#pragma once

#include "soldier/thrower.hpp"
#include "soldier/trigger.hpp"
#include "weapons/selection.hpp"

namespace sandtable::ai {

/// A soldier's hands: which weapon he holds, where he points it, and when he fires, reloads or throws.
class Gunnery {
public:
    /// `footing` is where he can stand still to throw, if anywhere.
    void think(const Context& ctx, const Self& self, std::optional<Vec3> footing);
    /// Fills in the aim and the weapon's buttons, and returns why he is not firing. `held` is a reason to
    /// hold fire that comes from his legs, and `gaze` is where he looks when he has nothing to aim at.
    Reason act(const Context& ctx, const Self& self, Reason held, Vec2 gaze, Intent& intent);

    Aim& aim() { return aim_; }
    const Aim& aim() const { return aim_; }
    const Thrower& thrower() const { return thrower_; }
    const WeaponChoice& choice() const { return selection_.choice(); }
    Moment lastShotChance() const { return trigger_.lastChance(); }

private:
    Reason shoot(const Context& ctx, const Self& self, Reason held, Vec2 gaze, Intent& intent);

    Selection selection_;
    Aim aim_;
    Trigger trigger_;
    Thrower thrower_;
};

} // namespace sandtable::ai

#pragma once

#include "soldier/situation.hpp"
#include "soldier/thrower.hpp"
#include "soldier/trigger.hpp"
#include "weapons/range_band.hpp"
#include "weapons/selection.hpp"

namespace sandtable::ai {

/// A soldier's hands: which weapon he holds, where he points it, and when he fires, reloads or throws.
class Gunnery {
public:
    void chooseBy(WeaponSelector* selector) { selection_.chooseBy(selector); }

    /// `footing` is where he can stand still to throw, if anywhere.
    void think(const Context& ctx, const Self& self, std::optional<Vec3> footing, bool inCover);
    /// Fills in the aim and the weapon's buttons, and returns why he is not firing. `held` is a reason to
    /// hold fire that comes from his legs, and `gaze` is where he looks when he has nothing to aim at.
    Reason act(const Context& ctx, const Self& self, Reason held, Vec2 gaze, Intent& intent);

    /// In place of those, when the host does the shooting.
    void standBy(const Context& ctx, Metres range, bool hasShot) {
        band_ = {0, range * 0.9F, range};
        if (hasShot) {
            trigger_.noteChance(ctx.now);
        }
    }

    Aim& aim() { return aim_; }
    const Aim& aim() const { return aim_; }
    const Thrower& thrower() const { return thrower_; }
    const WeaponChoice& choice() const { return selection_.choice(); }
    const RangeBand& rangeBand() const { return band_; }
    Moment lastShotChance() const { return trigger_.lastChance(); }
    bool scanning() const { return choice().situation.usage == Usage::Scan; }

private:
    void rate(const Context& ctx, const Self& self, std::span<const CarriedWeapon> carried, bool inCover);
    /// Vetoes each lob that would win but cannot be made. An arc is costly to find, so no other is searched
    /// for.
    void vetLobs(const Context& ctx, const Self& self, std::optional<Vec3> footing);
    Reason shoot(const Context& ctx, const Self& self, Reason held, Vec2 gaze, Intent& intent);

    SituationSense situation_;
    Selection selection_;
    RangeBand band_;
    Aim aim_;
    Trigger trigger_;
    Thrower thrower_;
    std::optional<Vec3> reappearsAt_;
    std::optional<Vec3> guess_; ///< At a target behind a thin wall.
    Moment lastReady_;          ///< When he was last not reloading.
};

} // namespace sandtable::ai

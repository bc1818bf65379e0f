#pragma once

#include "soldier/body/lob_planner.hpp"
#include "soldier/body/situation.hpp"
#include "soldier/body/trigger.hpp"
#include "weapons/range_band.hpp"
#include "weapons/selection.hpp"

namespace sandtable::ai {

/// All that the actions for the eyes and the weapon share: which weapon he wants, where he points it, and
/// what he makes of his target.
class Gunnery {
public:
    void chooseBy(WeaponSelector* selector) { selection_.chooseBy(selector); }

    /// Call on each thought. It works out his weapons' range, and where a hidden target may be.
    void survey(const Context& ctx, const Self& self);
    /// In place of that, when the host does the shooting.
    void standBy(const Context& ctx, Metres range, bool hasShot);
    /// Call on each thought at which he has a good reason not to be firing.
    void excuse(Moment now) { lastExcused_ = now; }
    /// Call on each step.
    void noteState(const Context& ctx, WeaponState state) {
        lastReady_ = state != WeaponState::Reloading ? ctx.now : lastReady_;
    }

    /// Rates his weapons and picks one. `footing` is where he can stand still to throw, if anywhere.
    void choose(const Context& ctx, const Self& self, std::optional<Vec3> footing, bool inCover);
    /// Whether that has picked a lob that can be made. It says so once.
    bool takeLob() { return std::exchange(lobChosen_, false); }
    /// Why the best of his lobbed weapons was not picked.
    Reason whyNoLob(const Context& ctx) const;

    /// Turns his aim toward his target, with the weapon in hand.
    void track(const Context& ctx, const Self& self, float practice);
    /// Null if his hands are empty.
    static const CarriedWeapon* inHand(const Context& ctx, const Self& self) {
        return ctx.facts(self.body().weapon) != nullptr ? self.carried(self.body().weapon) : nullptr;
    }

    Aim& aim() { return aim_; }
    const Aim& aim() const { return aim_; }
    Trigger& trigger() { return trigger_; }
    LobPlanner& lobs() { return lobs_; }
    const LobPlanner& lobs() const { return lobs_; }
    WeaponMode wanted() const { return selection_.wanted(); }
    const WeaponChoice& choice() const { return selection_.choice(); }
    const RangeBand& rangeBand() const { return band_; }
    /// When he last had an enemy in view and a clear line to him.
    Moment lastShotChance() const { return trigger_.lastChance(); }
    /// For how long he has wanted such a chance and had none.
    Seconds starvedFor(const Context& ctx) const {
        return ctx.since(std::max(lastShotChance(), lastExcused_));
    }
    /// Whether the fight has gone quiet for him, and he is not firing through a wall.
    bool lull(const Context& ctx, const Self& self) const {
        return self.atEase(ctx) && !(guess_ && aim_.guessing());
    }
    bool scanning() const { return choice().situation.usage == Usage::Scan; }

    void serialise(auto& w) {
        w("situation", situation_);
        w("selection", selection_);
        w("band", band_);
        w("aim", aim_);
        w("trigger", trigger_);
        w("lobs", lobs_);
        w("lob_chosen", lobChosen_);
        w("lob_put_away", lobPutAway_);
        w("reappears_at", reappearsAt_);
        w("guess", guess_);
        w("last_ready", lastReady_);
        w("last_excused", lastExcused_);
    }

private:
    void rate(const Context& ctx, const Self& self, std::span<const CarriedWeapon> carried, bool inCover);
    /// Vetoes each lob that would win but cannot be made. An arc is costly to find, so no other is searched
    /// for.
    void vetLobs(const Context& ctx, const Self& self, std::optional<Vec3> footing);

    SituationSense situation_;
    Selection selection_;
    RangeBand band_;
    Aim aim_;
    Trigger trigger_;
    LobPlanner lobs_;
    bool lobChosen_ = false;
    Moment lobPutAway_;
    std::optional<Vec3> reappearsAt_;
    std::optional<Vec3> guess_; ///< At a target behind a thin wall.
    Moment lastReady_;          ///< When he was last not reloading.
    Moment lastExcused_;
};

} // namespace sandtable::ai

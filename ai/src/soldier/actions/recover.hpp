#pragma once

#include "soldier/actions/action.hpp"
#include "soldier/body/main_threats.hpp"

namespace sandtable::ai {

/// Goes to ground for a while after a hit that leaves him low on health. One who is running for his life runs
/// on.
class RecoverAction : public ActionDefaults {
public:
    static constexpr const char* name = "recover";
    static constexpr ActionChannels channels{.legs = true};
    static constexpr Abilities needs{.wits = true, .caution = true};
    static constexpr bool interrupts = true;

    ActionVerdict decide(const Context& ctx, Actor& me) {
        const Seconds rest = ctx.tuning.recoverTime;
        const bool hit = std::exchange(heeded_, me.wounds.lastHit) != me.wounds.lastHit;
        if (me.orders.briefing.mission == Mission::Fleeing) {
            ends_ = {};
            return ActionVerdict::no(Reason::Fleeing);
        }
        if (hit && me.body().health < me.wounds.fullHealth * ctx.tuning.lowHealth && rest > 0 &&
            ctx.since(ends_) >= 2 * rest) {
            ends_ = ctx.now + rest;
            me.voice.shout(ctx.now, Callout::Wounded);
            announce(ctx, me.author, Reason::BadlyHurt, {Action::Recover, 0, {}});
            goToGround(ctx, me);
        }
        return yesIf(ctx.now < ends_, Reason::BadlyHurt, Reason::NotBadlyHurt);
    }

    static void step(const Context& ctx, Actor& me) {
        me.legs.fightFromSpot(ctx, me, me.controls, PoseWish::KeepDown);
    }

    void serialise(auto& w) {
        w("heeded", heeded_);
        w("ends", ends_);
    }

private:
    /// Makes for the best shelter nearby, unless he has a good one.
    static void goToGround(const Context& ctx, Actor& me) {
        constexpr Metres reach = 8;
        const std::optional<CoverSlot>& spot = me.legs.spot();
        if (!me.orders.move.posted() || (spot && separation(me.position(), spot->hide) < reach / 2 &&
                                         MainThreats(ctx, me, spot->hide).protection(ctx, *spot) > 0.6F)) {
            return;
        }
        Positioning& positioning = me.legs.positioning();
        const Posting& ordered = me.orders.move.posting;
        positioning.detourTo(
            Posting{.anchor = me.position(), .reach = reach, .inLine = ordered.inLine, .zone = ordered.zone});
        me.legs.look(
            ctx, me,
            {.reason = Reason::BadlyHurt, .fireWeight = 0.0F, .urgent = positioning.exposed(ctx, me)});
        positioning.forgetOrders();
    }

    Moment heeded_; ///< The last hit that he has thought about.
    Moment ends_;
};

} // namespace sandtable::ai

#pragma once

#include "soldier/actions/action.hpp"
#include "soldier/body/main_threats.hpp"

namespace sandtable::ai {

/// Finds another spot when an enemy has got round his cover, or he is under fire in the open.
class SeekShelterAction : public ActionDefaults {
public:
    static constexpr const char* name = "seek_shelter";
    static constexpr ActionChannels channels{.legs = true};

    ActionVerdict decide(const Context& ctx, Actor& me) {
        Legs& legs = me.legs;
        Reason whyNot = legs.whyNotLook(me);
        if ((whyNot == Reason::None || (whyNot == Reason::MustStay && me.orders.move.watches)) &&
            me.has.caution && sittingDuck(ctx, me)) {
            legs.look(ctx, me, {.reason = Reason::InTheOpen, .urgent = true, .mustLeave = true});
            whyNot = Reason::NoBetterSpot;
        } else if (whyNot == Reason::None) {
            whyNot = ctx.since(legs.positioning().arrived()) > 1 ? reconsider(ctx, me) : Reason::LookedLately;
        }
        const Reason trip = legs.trip();
        return yesIf(trip == Reason::CoverFlanked || trip == Reason::InTheOpen, trip, whyNot);
    }

    static void step(const Context& ctx, Actor& me) { me.legs.fightFromSpot(ctx, me, me.controls); }
    void serialise(auto& w) {
        w("checked", checked_);
        w("answered", answered_);
    }

private:
    static constexpr Seconds flankCheckInterval = 0.6F;
    static constexpr float flankedDrop = 0.3F;

    /// Whether he has been under fire where he cannot hide, for too long without answering it.
    bool sittingDuck(const Context& ctx, Actor& me) {
        constexpr Seconds patience = 2;
        const Positioning& positioning = me.legs.positioning();
        const bool uncovered = me.legs.spot()->kind == CoverKind::None || positioning.shelter() < 0.5F ||
                               (me.body().stance == Stance::Crouch && me.target->inView());
        if (!uncovered || ctx.since(me.wounds.lastUnderFire) > 3 || ctx.since(positioning.arrived()) < 0.3F ||
            ctx.since(me.gunnery.trigger().lastPulled()) < 1) {
            answered_ = ctx.now;
        }
        return ctx.since(answered_) > patience && ctx.since(positioning.looked()) > 1;
    }

    /// Looks for shelter if he needs it. Returns why he stays, if he does.
    Reason reconsider(const Context& ctx, Actor& me) {
        const Positioning& positioning = me.legs.positioning();
        const CoverSlot spot = *me.legs.spot();
        if (positioning.exposed(ctx, me)) {
            if (ctx.since(positioning.looked()) <= Legs::lookInterval) {
                return Reason::LookedLately;
            }
            me.legs.look(ctx, me, {.reason = Reason::InTheOpen, .urgent = true});
            return Reason::NoBetterSpot;
        }
        if (spot.kind == CoverKind::None || ctx.since(checked_) <= flankCheckInterval) {
            return Reason::Sheltered;
        }
        checked_ = ctx.now;
        const Inquiry rays(ctx.world);
        const float shelter = MainThreats(ctx, me, spot.hide).shelter(ctx, spot);
        if (!rays.answered() && ctx.since(me.wounds.lastHit) > 1) {
            return Reason::AwaitingAnswer;
        }
        // Cover that never did shelter him is left too, once he is shot at in it.
        const bool useless = shelter < 0.5F && ctx.since(me.wounds.lastUnderFire) < 1 &&
                             ctx.since(positioning.looked()) > Legs::lookInterval;
        if (shelter >= positioning.shelter() - flankedDrop && !useless) {
            return Reason::Sheltered;
        }
        me.legs.look(ctx, me, {.reason = Reason::CoverFlanked, .urgent = useless, .keepsBonus = false});
        if (me.legs.underWay()) {
            me.voice.mention(ctx.now, Callout::Flanked);
        }
        return Reason::NoBetterSpot;
    }

    Moment checked_;
    Moment answered_; ///< When he was last sheltered, left in peace or firing.
};

} // namespace sandtable::ai

#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Pulls the trigger, when his aim is good enough and the line is clear.
class FireAction : public ActionDefaults {
public:
    static constexpr const char* name = "fire";
    static constexpr ActionChannels channels{.weapon = true};
    static constexpr Asked asked = Asked::EachStep;
    static constexpr Abilities needs{.wits = true, .controls = true};

    static ActionVerdict decide(const Context& ctx, Actor& me) {
        me.controls.notFiring = whyNot(ctx, me);
        if (me.controls.notFiring != Reason::None) {
            return ActionVerdict::no(me.controls.notFiring);
        }
        if (me.target->inView()) {
            return ActionVerdict::yes(Reason::ClearShot);
        }
        return ActionVerdict::yes(me.gunnery.aim().guessing() ? Reason::ThroughTheWall
                                                              : Reason::KeepingHeadsDown);
    }

    static void step(const Context& /*ctx*/, Actor& me) {
        me.controls.intent.trigger = true;
        me.controls.doing = me.target->inView() ? Action::Fire : Action::Suppress;
    }

private:
    static Reason whyNot(const Context& ctx, Actor& me) {
        const CarriedWeapon* weapon = Gunnery::inHand(ctx, me);
        if (weapon == nullptr || me.controls.weaponDown != Reason::None) {
            return weapon == nullptr ? Reason::NothingInHand : me.controls.weaponDown;
        }
        if (me.vigilance.startled(ctx)) {
            return Reason::Startled;
        }
        if (me.target == nullptr) {
            return me.vigilance.level() == Alertness::Alert ? Reason::NoTarget : Reason::NotAlert;
        }
        if (me.orders.briefing.holdsFire != Reason::None) {
            return me.orders.briefing.holdsFire;
        }
        return me.controls.tracking ? me.gunnery.trigger().decide(ctx, me, *weapon, me.gunnery.aim())
                                    : Reason::TargetHidden;
    }
};

} // namespace sandtable::ai

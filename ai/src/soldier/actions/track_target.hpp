#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Keeps his aim on his target, or on where he expects him.
class TrackTargetAction : public ActionDefaults {
public:
    static constexpr const char* name = "track_target";
    static constexpr ActionChannels channels{.eyes = true};
    static constexpr Asked asked = Asked::EachStep;
    static constexpr Abilities needs{.wits = true, .controls = true};

    static ActionVerdict decide(const Context& ctx, Actor& me) {
        // With no news of the target for this long he stops aiming at the place, if he has somewhere to go.
        constexpr Seconds attentionSpan = 5;
        const Reason down = me.controls.weaponDown;
        if (me.target == nullptr || Gunnery::inHand(ctx, me) == nullptr) {
            return ActionVerdict::no(me.target == nullptr ? Reason::NoTarget : Reason::NothingInHand);
        }
        if (down == Reason::Sprinting || down == Reason::Dodging) {
            return ActionVerdict::no(down);
        }
        if (me.target->visibility == 0 && me.orders.briefing.line && me.orders.move.facing &&
            dot(*me.orders.move.facing, me.target->position().xy() - me.position().xy()) < 0) {
            return ActionVerdict::no("has been told to watch another way");
        }
        return yesIf(ctx.since(me.target->updated) < attentionSpan ||
                         (me.controls.intent.move == Vec2{} && !me.gunnery.scanning()),
                     Reason::OnTarget, Reason::TargetHidden);
    }

    static void step(const Context& ctx, Actor& me) {
        me.gunnery.track(ctx, me, me.playerWatch.practiceAgainst(me.target->id));
        me.controls.tracking = true;
        me.controls.doing = me.controls.doing == Action::Watch ? Action::Aim : me.controls.doing;
    }
};

} // namespace sandtable::ai

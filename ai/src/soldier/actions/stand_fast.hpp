#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Keeps his place and fires while a player sprints, who could otherwise keep him for ever on the move.
class StandFastAction : public ActionDefaults {
public:
    static constexpr const char* name = "stand_fast";
    static constexpr ActionChannels channels{.legs = true};
    static constexpr Abilities needs{.wits = true, .caution = true};

    static ActionVerdict decide(const Context& ctx, Actor& me) {
        if (me.playerWatch.holdLeft(ctx) <= 0) {
            return ActionVerdict::no(Reason::NoPlayerSprinting);
        }
        return yesIf(me.orders.briefing.mission != Mission::Fleeing, Reason::PlayerSprinting,
                     Reason::Fleeing);
    }

    static void step(const Context& ctx, Actor& me) {
        if (!me.legs.underWay()) {
            me.legs.fightFromSpot(ctx, me, me.controls);
        }
        me.controls.notMoving = Reason::PlayerSprinting;
    }
};

} // namespace sandtable::ai

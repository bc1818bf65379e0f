#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Now and then looks for a better spot than a sound one, if his orders let him move.
class ImproveCoverAction : public ActionDefaults {
public:
    static constexpr const char* name = "improve_cover";
    static constexpr ActionChannels channels{.legs = true};

    static ActionVerdict decide(const Context& ctx, Actor& me) {
        Reason whyNot = me.legs.whyNotShift(ctx, me);
        if (whyNot == Reason::None && !me.orders.move.mayMove) {
            whyNot = Reason::MustStay;
        } else if (whyNot == Reason::None &&
                   ctx.since(me.legs.positioning().arrived()) <= ctx.tuning.coverDwell) {
            whyNot = Reason::LookedLately;
        } else if (whyNot == Reason::None) {
            me.legs.look(ctx, me, {Reason::BetterSpot});
            whyNot = Reason::NoBetterSpot;
        }
        return yesIf(me.legs.trip() == Reason::BetterSpot, Reason::BetterSpot, whyNot);
    }

    static void step(const Context& ctx, Actor& me) { me.legs.fightFromSpot(ctx, me, me.controls); }
};

} // namespace sandtable::ai

#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Has his legs while the host carries him over a ladder, vault or drop, so that new orders and grenades wait
/// until he is on the ground again.
class CrossAction : public ActionDefaults {
public:
    static constexpr const char* name = "cross";
    static constexpr ActionChannels channels{.legs = true};
    static constexpr Asked asked = Asked::EachStep;
    static constexpr Abilities needs{.controls = true};
    static constexpr bool interrupts = true;

    static ActionVerdict decide(const Context& /*ctx*/, Actor& me) {
        if (!me.senses.crossing) {
            return ActionVerdict::no(Reason::NoLinkNear);
        }
        me.legs.beCarried(me, me.controls);
        return ActionVerdict::yes(me.controls.notMoving);
    }

    static void step(const Context& /*ctx*/, Actor& me) { me.controls.weaponDown = me.controls.notMoving; }
};

} // namespace sandtable::ai

#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Leaves everything to the human who drives him.
class DrivenAction : public ActionDefaults {
public:
    static constexpr const char* name = "driven";
    static constexpr ActionChannels channels{.legs = true, .eyes = true, .weapon = true};
    static constexpr Abilities needs{};

    static ActionVerdict decide(const Context& /*ctx*/, Actor& me) {
        return yesIf(me.driven, Reason::HumanControl, Reason::NotDriven);
    }

    static void step(const Context& /*ctx*/, Actor& me) {
        me.gunnery.aim().face(me.body().facing);
        me.controls.intent.stance = me.body().stance;
        me.controls.notMoving = me.controls.notFiring = Reason::HumanControl;
    }
};

} // namespace sandtable::ai

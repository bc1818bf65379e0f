#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Fights from the spot that he has: out to fire, back to hide, and a step farther back to reload.
class HoldSpotAction : public ActionDefaults {
public:
    static constexpr const char* name = "hold_spot";
    static constexpr ActionChannels channels{.legs = true};
    static constexpr Abilities needs{};

    static ActionVerdict decide(const Context& /*ctx*/, Actor& me) {
        return ActionVerdict::yes(me.legs.underWay() ? me.legs.trip() : me.orders.move.waitsBecause);
    }

    static void step(const Context& ctx, Actor& me) { me.legs.fightFromSpot(ctx, me, me.controls); }
};

} // namespace sandtable::ai

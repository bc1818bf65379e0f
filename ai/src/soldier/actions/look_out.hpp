#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Looks where he is going or, at rest, sweeps the ground where he expects the enemy.
class LookOutAction : public ActionDefaults {
public:
    static constexpr const char* name = "look_out";
    static constexpr ActionChannels channels{.eyes = true};
    static constexpr Abilities needs{.controls = true};

    static ActionVerdict decide(const Context& /*ctx*/, Actor& me) {
        return ActionVerdict::yes(me.controls.travelling ? Reason::LookingAhead : Reason::Watching);
    }

    static void step(const Context& ctx, Actor& me) {
        constexpr Degrees sweep = 35;
        constexpr double sweepRate = 0.7; // radians a second
        Vec2 gaze = me.watch;
        if (me.controls.travelling) {
            gaze = unit(me.controls.intent.move, direction(me.body().facing));
        } else if (me.has.wits) {
            gaze = rotated(gaze,
                           sweep * static_cast<float>(std::sin(ctx.now.seconds * sweepRate + me.id().value)));
        }
        me.gunnery.aim().look(ctx, headingOf(gaze));
        if (me.controls.doing == Action::Watch && me.gunnery.scanning()) {
            me.controls.doing = Action::Scan;
        }
    }
};

} // namespace sandtable::ai

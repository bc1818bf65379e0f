#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Watches the door or corner by which an enemy may come. With none, he looks where he is going or, at rest,
/// sweeps the ground where he expects the enemy.
class LookOutAction : public ActionDefaults {
public:
    static constexpr const char* name = "look_out";
    static constexpr ActionChannels channels{.eyes = true};
    static constexpr Abilities needs{.controls = true};

    static ActionVerdict decide(const Context& /*ctx*/, Actor& me) {
        if (me.corner) {
            return ActionVerdict::yes(Reason::WatchingApproach);
        }
        return ActionVerdict::yes(me.controls.travelling ? Reason::LookingAhead : Reason::Watching);
    }

    static void step(const Context& ctx, Actor& me) {
        constexpr Degrees sweep = 35;
        constexpr double sweepRate = 0.7; // radians a second
        Vec2 gaze = me.watch;
        if (me.corner && !me.controls.intent.sprint) {
            gaze = unit(me.corner->xy() - me.position().xy(), gaze);
        } else if (me.controls.travelling) {
            gaze = unit(me.controls.intent.move, direction(me.body().facing));
        } else if (me.has.wits) {
            gaze = rotated(gaze, sweep * direction(static_cast<float>(
                                                       std::fmod(ctx.now.seconds * sweepRate + me.id().value,
                                                                 2 * std::numbers::pi)) /
                                                   radiansPerDegree)
                                             .y);
        }
        me.gunnery.aim().look(ctx, headingOf(gaze));
        if (me.controls.doing == Action::Watch && me.gunnery.scanning()) {
            me.controls.doing = Action::Scan;
        }
    }
};

} // namespace sandtable::ai

#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Turns to look at something that he has just glimpsed or heard.
class GlanceAction : public ActionDefaults {
public:
    static constexpr const char* name = "glance";
    static constexpr ActionChannels channels{.eyes = true};
    static constexpr Asked asked = Asked::EachStep;
    static constexpr Abilities needs{.wits = true, .controls = true};

    static ActionVerdict decide(const Context& ctx, Actor& me) {
        const std::optional<Clue>& clue = me.vigilance.clue();
        return yesIf(clue && ctx.since(clue->time) < 3 && clue->position.xy() != me.position().xy(),
                     Reason::SomethingAmiss, Reason::NothingAmiss);
    }

    static void step(const Context& ctx, Actor& me) {
        me.gunnery.aim().look(ctx, headingOf(me.vigilance.clue()->position.xy() - me.position().xy()));
    }
};

} // namespace sandtable::ai

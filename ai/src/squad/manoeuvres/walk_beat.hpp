#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Has each dummy stand, or walk the patrol in a loop. His stage counts the points that he has been sent to.
class WalkBeatManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "walk_beat";
    static constexpr bool serves(Control control) { return control == Control::Dummy; }
    static constexpr bool allowedIn(SquadState /*state*/) { return true; }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*situation*/) {
        return {{{"dummies", 1}}};
    }

    static ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const std::vector<Vec3>& patrol = situation.party.def.patrol;
        for (const Soldier* member : crew.claimAll()) {
            MoveOrders& move = crew.move(*member);
            // Turning a little early keeps a walker's speed steady, and lets a group share one corner.
            const bool near = move.posted() && arrivedAt(ctx, member->position(), move.posting.anchor, 1);
            // He reports the first, so that two in one loop do not fill the log.
            if (member->cutOff() && !situation.task.unreachable()) {
                situation.task.missPost(ctx, situation.party, situation.state, Objective::Stop, *member);
            }
            if ((patrol.size() > move.stage || patrol.size() > 1) && (member->inPosition() || near)) {
                move.post(Role::Marcher, {patrol[move.stage++ % patrol.size()], 0, Pace::Walk});
            }
        }
        return ManoeuvreResult::running(Reason::Dummy);
    }
};

} // namespace sandtable::ai

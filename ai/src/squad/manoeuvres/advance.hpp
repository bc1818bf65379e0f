#pragma once

#include "squad/manoeuvres/march.hpp"

namespace sandtable::ai {

/// Marches to the goal, by way of any waypoints.
class AdvanceManoeuvre : public March {
public:
    static constexpr const char* name = "advance";
    static constexpr bool allowedIn(SquadState state) { return state == SquadState::Advance; }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*situation*/) {
        return {{{"has a goal", 2}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Party marchers = situation.party.only(crew.claimAll());
        if (crew.anyNew()) {
            setOut(situation.task.nextStop(marchers));
        }
        if (marchOn(ctx, marchers, crew)) {
            situation.task.reachStop(ctx, marchers);
            if (!situation.task.pending(marchers)) {
                return ManoeuvreResult::done(Reason::GoalReached);
            }
            setOut(situation.task.nextStop(marchers));
        }
        return ManoeuvreResult::running(Reason::HasGoal);
    }
};

} // namespace sandtable::ai

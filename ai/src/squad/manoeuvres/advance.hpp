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
        const bool over = marchOn(ctx, situation, marchers, crew);
        report(ctx, situation,
               over && situation.task.onLastStretch(marchers) ? Objective::Goal : Objective::Stop);
        if (over) {
            situation.task.reachStop(ctx, marchers);
            if (!situation.task.pending(marchers)) {
                return fallsShort() ? ManoeuvreResult::failed(Reason::Unreachable)
                                    : ManoeuvreResult::done(Reason::GoalReached);
            }
            setOut(situation.task.nextStop(marchers));
        }
        if (!over && awaitsRoute()) {
            return ManoeuvreResult::running(Reason::RoutePending);
        }
        return ManoeuvreResult::running(fallsShort() ? Reason::Unreachable : Reason::HasGoal);
    }
};

} // namespace sandtable::ai

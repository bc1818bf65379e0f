#pragma once

#include "squad/manoeuvres/bounding.hpp"

namespace sandtable::ai {

/// Bounds for the goal itself, with hardly a pause, when the clock leaves no time to beat the enemy first.
class StormManoeuvre : public Bounding {
public:
    static constexpr const char* name = "storm";
    static constexpr bool allowedIn(SquadState state) { return state == SquadState::Press; }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& situation) {
        return situation.task.shortOfTime() ? ManoeuvreBid{{{"short of time", 3.7F}}}
                                            : ManoeuvreBid::decline("it has time enough");
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Crew::List members = crew.claimAll();
        const Vec3 goal = situation.task.nextStop(situation.party);
        if (separation(situation.party.middle(), goal) < 4) {
            situation.task.reachStop(ctx, situation.party);
            return ManoeuvreResult::done(Reason::GoalReached);
        }
        if (nextHalfMayGo(ctx, crew, members, ctx.tuning.boundPause / 4)) {
            const auto lag = [&](const Soldier& s) {
                return std::optional(separation(s.station(), goal) + (s.freeToMove(ctx) ? 5.0F : 0.0F));
            };
            for (const Soldier* member : nextHalf(members, lag)) {
                boundToward(ctx, situation.party, crew, *member,
                            {Role::Bounder, goal, ctx.tuning.boundLength * 1.4F});
            }
            callOut(ctx, crew, members);
        }
        return ManoeuvreResult::running(Reason::ShortOfTime);
    }
};

} // namespace sandtable::ai

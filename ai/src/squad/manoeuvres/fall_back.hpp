#pragma once

#include "positions/placement.hpp"
#include "squad/manoeuvres/bounding.hpp"

namespace sandtable::ai {

/// Carries out an order to go back under fire, in halves that cover each other.
class FallBackManoeuvre : public Bounding {
public:
    static constexpr const char* name = "fall_back";
    static constexpr bool allowedIn(SquadState state) { return state == SquadState::Advance; }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& situation) {
        const Party& party = situation.party;
        if (!situation.task.urgent() || !situation.contact.engaged()) {
            return ManoeuvreBid::decline(situation.task.urgent() ? "it is not under fire"
                                                                 : "it has no such order");
        }
        const Vec3 goal = situation.task.nextStop(party);
        const Vec3 enemy = party.nearestThreat(party.middle())->position();
        if (dot(goal.xy() - party.centre(), enemy.xy() - party.centre()) > 0 &&
            separation(goal, party.middle()) > nearEnough) {
            return ManoeuvreBid::decline("its goal is not away from the enemy");
        }
        const auto away = [&](const Soldier* s) { return !isBack(*s, goal) && !s->cutOff(); };
        return std::ranges::any_of(party.members, away) ? ManoeuvreBid{{{"ordered back", 3}}}
                                                        : ManoeuvreBid::decline(Reason::GoalReached);
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Crew::List members = crew.claimAll();
        const Vec3 goal = situation.task.nextStop(situation.party);
        if (nextHalfMayGo(ctx, crew, members, ctx.tuning.boundPause / 4)) {
            const auto danger = [&](const Soldier& s) {
                return isBack(s, goal)
                           ? std::nullopt
                           : std::optional(separation(s.station(), goal) + (s.inCover() ? 0.0F : 5.0F));
            };
            for (const Soldier* member : nextHalf(members, danger)) {
                boundToward(ctx, situation.party, crew, *member,
                            {Role::Withdrawer, goal, ctx.tuning.boundLength * 1.6F});
            }
            callOut(ctx, crew, members);
        }
        return ManoeuvreResult::running(Reason::OrderedBack);
    }

private:
    static constexpr Metres nearEnough = 9;

    static bool isBack(const Soldier& soldier, Vec3 goal) {
        return separation(soldier.station(), goal) < nearEnough;
    }
};

} // namespace sandtable::ai

#pragma once

#include "squad/manoeuvres/line_places.hpp"

namespace sandtable::ai {

/// Keeps each rusher near the front, and lets him charge in a press or when an enemy comes close.
class RushManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "rush";
    static constexpr bool allowedIn(SquadState state) {
        return keepsLine(state) || state == SquadState::Press;
    }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& situation) {
        return hasSpecialist(situation.party, Specialty::Rusher) ? ManoeuvreBid{{{"has a rusher", 1.5F}}}
                                                                 : ManoeuvreBid::decline("no rusher");
    }

    static ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const auto rusher = [](const Soldier& s) {
            return s.specialty() == Specialty::Rusher && !hasLane(s);
        };
        bool anyLoose = false;
        for (const Soldier* member : crew.claimWhere(rusher)) {
            MoveOrders& move = crew.move(*member);
            const Metres range =
                separation(member->position(), situation.party.nearestThreat(member->position())->position());
            move.mayHunt = situation.state == SquadState::Press ||
                           range < ctx.tuning.rushRange * (move.mayHunt ? 1.3F : 1);
            move.waitsBecause = move.mayHunt ? Reason::InPosition : Reason::WaitingToRush;
            anyLoose = anyLoose || move.mayHunt;
            keepAtRange(ctx, situation, crew, *member, Role::Rusher, situation.wantedRange);
        }
        return ManoeuvreResult::running(anyLoose ? Reason::ClosingIn : Reason::WaitingToRush);
    }
};

} // namespace sandtable::ai

#pragma once

#include "squad/manoeuvres/line_places.hpp"

namespace sandtable::ai {

/// Keeps each marksman back, for as long as he has a view.
class OverwatchManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "overwatch";
    static constexpr bool allowedIn(SquadState state) {
        return keepsLine(state) || state == SquadState::Press;
    }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& situation) {
        return hasSpecialist(situation.party, Specialty::Marksman) ? ManoeuvreBid{{{"has a marksman", 1.5F}}}
                                                                   : ManoeuvreBid::decline("no marksman");
    }

    static ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        // He follows the fight once it is this many times the squad's own range from him.
        constexpr float farthest = 1.7F;
        const auto marksman = [](const Soldier& s) {
            return s.specialty() == Specialty::Marksman && !hasLane(s);
        };
        for (const Soldier* member : crew.claimWhere(marksman)) {
            crew.move(*member).mayHunt =
                (!situation.holdsGround || situation.state == SquadState::Press) &&
                ctx.since(std::max(member->lastShotChance(), member->lastOrdered())) > specialistRepost;
            keepAtRange(ctx, situation, crew, *member, Role::Marksman, ctx.tuning.engageRange * farthest);
        }
        return ManoeuvreResult::running("hanging back with a view");
    }
};

} // namespace sandtable::ai

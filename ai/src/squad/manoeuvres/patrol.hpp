#pragma once

#include "squad/manoeuvres/march.hpp"

namespace sandtable::ai {

/// Walks the patrol in a loop, and takes it up again where it left off.
class PatrolManoeuvre : public March {
public:
    static constexpr const char* name = "patrol";
    static constexpr bool allowedIn(SquadState state) { return state == SquadState::Patrol; }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*situation*/) {
        return {{{"has a patrol", 2}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Party marchers = situation.party.only(crew.claimAll());
        const std::vector<Vec3>& loop = marchers.def.patrol;
        const bool starting = crew.anyNew();
        if (starting || (marchOn(ctx, marchers, crew) && loop.size() > 1)) {
            beat_ = (beat_ + (starting ? 0 : 1)) % loop.size();
            setOut(loop[beat_]);
        }
        return ManoeuvreResult::running(Reason::HasPatrol);
    }

    void serialise(auto& w) {
        March::serialise(w);
        w("beat", beat_);
    }

private:
    std::size_t beat_ = 0; ///< The next point of the patrol.
};

} // namespace sandtable::ai

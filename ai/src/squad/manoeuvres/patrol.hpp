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
        const bool over = !starting && marchOn(ctx, situation, marchers, crew);
        const bool missed = fallsShort() && separation(marchers.leader().footing(), destination()) > wideMiss;
        misses_ = starting || (over && !missed) ? 0 : misses_ + (over ? 1 : 0);
        if (!starting) {
            report(ctx, situation, misses_ >= loop.size() ? Objective::Patrol : Objective::Stop);
        }
        if (starting || (over && loop.size() > 1)) {
            beat_ = (beat_ + (starting ? 0 : 1)) % loop.size();
            setOut(loop[beat_]);
        }
        return ManoeuvreResult::running(Reason::HasPatrol);
    }

    void serialise(auto& w) {
        March::serialise(w);
        w("beat", beat_);
        w("misses", misses_);
    }

private:
    /// A point that they can get this near to is still worth walking to.
    static constexpr Metres wideMiss = 4;

    std::size_t misses_ = 0; ///< How many points running they could not get near to.
    std::size_t beat_ = 0;   ///< The next point of the patrol.
};

} // namespace sandtable::ai

#pragma once

#include "squad/manoeuvres/march.hpp"

namespace sandtable::ai {

/// Goes to see what one of them has glimpsed or heard.
class InvestigateManoeuvre : public March {
public:
    static constexpr const char* name = "investigate";
    static constexpr bool allowedIn(SquadState state) { return state == SquadState::Investigate; }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*situation*/) {
        return {{{"has a clue", 2}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        constexpr Seconds replanInterval = 3;
        constexpr Metres anotherPlace = 5;
        const Party marchers = situation.party.only(crew.claimAll());
        const Vec3 place = clueOf(ctx, situation.party)->position;
        if (crew.anyNew() ||
            (ctx.since(replanned_) > replanInterval && separation(place, destination()) > anotherPlace)) {
            setOut(ctx.world.nearestGround(place, 7).value_or(place));
            replanned_ = ctx.now;
        }
        marchOn(ctx, situation, marchers, crew);
        return ManoeuvreResult::running(Reason::SomethingAmiss);
    }

    void serialise(auto& w) {
        March::serialise(w);
        w("replanned", replanned_);
    }

private:
    Moment replanned_;
};

} // namespace sandtable::ai

#pragma once

#include "squad/manoeuvres/march.hpp"

namespace sandtable::ai {

/// Looks for the enemy: where he was last known to be, and then wherever they have not yet been.
class SearchManoeuvre : public March {
public:
    static constexpr const char* name = "search";
    static constexpr bool allowedIn(SquadState state) { return state == SquadState::Search; }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*situation*/) {
        return {{{"enemy at large", 2}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Party marchers = situation.party.only(crew.claimAll());
        const bool starting = crew.anyNew();
        const Threat* threat = marchers.nearestThreat(marchers.centre());
        const bool rested = ctx.since(replanned_) > replanInterval;
        // A cold trail is followed once; fresh news is always worth a turn.
        const bool news = threat != nullptr && threat->updated > replanned_ && rested &&
                          (!chasing_ || groundDistance(threat->position(), destination()) > strayed ||
                           !atOneHeight(threat->position(), destination()));
        if (news || (starting && threat != nullptr)) {
            turnTo(ctx, threat->position(), true);
        } else if (starting || (marchOn(ctx, situation, marchers, crew) && rested)) {
            if (!starting) {
                situation.task.history().ruleOut(destination());
            }
            turnTo(ctx, situation.task.history().nextPlace(ctx, marchers, situation.positions), false);
        }
        return ManoeuvreResult::running(chasing_ ? "following the last news" : "trying fresh ground");
    }

    void serialise(auto& w) {
        March::serialise(w);
        w("replanned", replanned_);
        w("chasing", chasing_);
    }

private:
    static constexpr Seconds replanInterval = 3;
    /// A march toward a known threat is planned again when he turns out to be this far from its end.
    static constexpr Metres strayed = 10;

    void turnTo(const Context& ctx, Vec3 place, bool chasing) {
        setOut(place);
        replanned_ = ctx.now;
        chasing_ = chasing;
    }

    Moment replanned_;
    bool chasing_ = false;
};

} // namespace sandtable::ai

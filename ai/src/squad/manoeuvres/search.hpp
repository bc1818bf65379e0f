#pragma once

#include "squad/manoeuvres/march.hpp"
#include "squad/manoeuvres/sweep.hpp"

namespace sandtable::ai {

/// Looks for the enemy: all together where he was last known to be, and then in pairs wherever he may be. It
/// gives up when it has looked everywhere.
class SearchManoeuvre : public March {
public:
    static constexpr const char* name = "search";
    static constexpr bool allowedIn(SquadState state) { return state == SquadState::Search; }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*situation*/) {
        return {{{"enemy at large", 2}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Crew::List members = crew.claimAll();
        const Party marchers = situation.party.only(members);
        const bool starting = crew.anyNew();
        const Threat* threat = marchers.nearestThreat(marchers.centre());
        const bool rested = ctx.since(replanned_) > replanInterval;
        // A cold trail is followed once; fresh news is always worth a turn.
        const bool news = threat != nullptr && threat->updated > replanned_ && rested &&
                          (!chasing_ || groundDistance(threat->position(), destination()) > strayed ||
                           !atOneHeight(threat->position(), destination()));
        if (news || (starting && threat != nullptr)) {
            setOut(threat->position());
            replanned_ = ctx.now;
            since_ = std::max(since_, threat->updated + -staysClear);
            chasing_ = true;
        } else if (starting || (chasing_ && marchOn(ctx, situation, marchers, crew) && rested)) {
            chasing_ = false;
            sweep_.clear();
        }
        if (chasing_) {
            return ManoeuvreResult::running("following the last news");
        }
        if (sweep_.run(ctx, situation, crew, members, std::max(since_, situation.task.gaveUpSearch()))) {
            lastBusy_ = ctx.now;
        }
        lastBusy_ = starting ? ctx.now : lastBusy_;
        // More ground may yet be surveyed.
        if (ctx.since(lastBusy_) > 5 || (ctx.ground.regions.empty() && ctx.tuning.surveyWork <= 0)) {
            situation.task.giveUpSearch(ctx);
            return ManoeuvreResult::done(Reason::SearchedEverywhere);
        }
        return ManoeuvreResult::running("looking where he may be");
    }

    void describe(SquadSnapshot& snapshot) const {
        snapshot.destination = chasing_ ? destination() : sweep_.destination();
    }

    void serialise(auto& w) {
        March::serialise(w);
        w("replanned", replanned_);
        w("chasing", chasing_);
        w("sweep", sweep_);
        w("since", since_);
        w("last_busy", lastBusy_);
    }

private:
    static constexpr Seconds replanInterval = 3;
    /// A march toward a known threat is planned again when he turns out to be this far from its end.
    static constexpr Metres strayed = 10;
    /// Ground that was seen this long before he was last known of need not be looked at again.
    static constexpr Seconds staysClear = 5;

    Moment replanned_;
    bool chasing_ = false;
    Sweep sweep_;
    Moment since_; ///< Only what has been seen after this counts as searched.
    Moment lastBusy_;
};

} // namespace sandtable::ai

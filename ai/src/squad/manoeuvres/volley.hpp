#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// When one man throws a grenade, so does everyone who can. One grenade is dodged; several leave nowhere to
/// run to.
class VolleyManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "volley";
    static constexpr OrderPart part = OrderPart::Fire;
    static constexpr bool allowedIn(SquadState state) { return fighting(state); }

    ManoeuvreBid bid(const Context& ctx, const Situation& situation) {
        const Party& party = situation.party;
        if (party.members.size() < 2) {
            return ManoeuvreBid::decline("no man to spare");
        }
        const SoldierId thrower = party.members[0]->team().recentThrower(ctx, party.centre());
        if (thrower && !followed_ && party.member(thrower) != nullptr) {
            began_ = ctx.now;
        }
        followed_ = static_cast<bool>(thrower);
        return ctx.since(began_) < longestVolley ? ManoeuvreBid{{{"a grenade is on its way", 1.8F}}}
                                                 : ManoeuvreBid::decline("nobody is throwing");
    }

    static ManoeuvreResult lead(const Context& /*ctx*/, const Situation& /*situation*/, Crew& crew) {
        for (const Soldier* man : crew.claimAll()) {
            crew.fire(*man).joinsVolley = true;
        }
        return ManoeuvreResult::running("throwing together");
    }

    void serialise(auto& w) {
        w("began", began_);
        w("followed", followed_);
    }

private:
    static constexpr Seconds longestVolley = 8;

    Moment began_;
    bool followed_ = false; ///< The latest throw has had its volley.
};

} // namespace sandtable::ai

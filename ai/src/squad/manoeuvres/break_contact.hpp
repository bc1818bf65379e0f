#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Has a squad that has fled and got clear hide and hold its fire.
class BreakContactManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "break_contact";
    static constexpr OrderPart part = OrderPart::Fire;
    static constexpr bool allowedIn(SquadState state) {
        return state == SquadState::Retreat || state == SquadState::LastStand || state == SquadState::Regroup;
    }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& situation) {
        return situation.breakingContact ? ManoeuvreBid{{{"has got clear", 3}}}
                                         : ManoeuvreBid::decline("has not got clear");
    }

    static ManoeuvreResult lead(const Context& ctx, const Situation& /*situation*/, Crew& crew) {
        for (const Soldier* member : crew.claimAll()) {
            // One who is shot at in the open has nothing to gain by keeping quiet.
            const bool foundOut = !member->inCover() && ctx.since(member->lastUnderFire()) < 3;
            crew.fire(*member).exposure = foundOut ? Exposure::Free : Exposure::Absent;
        }
        return ManoeuvreResult::running(Reason::BreakingContact);
    }
};

} // namespace sandtable::ai

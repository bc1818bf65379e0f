#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Takes the best cover at hand and stays there. In any fight it takes whoever nothing else wants.
class DigInManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "dig_in";
    static constexpr bool allowedIn(SquadState state) { return fighting(state); }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& situation) {
        return {{{"last resort", 0.25F},
                 {"nowhere to run", situation.state == SquadState::LastStand ? 1.75F : 0}}};
    }

    static ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        for (const Soldier* member : crew.claimAll()) {
            if (crew.isNew(*member)) {
                const Vec3 here = member->station();
                const ZoneId home = situation.party.nearestZone(ctx, ZoneKind::Home, here);
                const bool atHome = home && distanceOutside(ctx.zones[home.index()], here) < 1;
                crew.move(*member).post(Role::Guard, {.anchor = here,
                                                      .reach = ctx.tuning.coverRadius,
                                                      .mayStay = true,
                                                      .zone = atHome ? home : ZoneId{}});
            }
        }
        return ManoeuvreResult::running(Reason::InPosition);
    }
};

} // namespace sandtable::ai

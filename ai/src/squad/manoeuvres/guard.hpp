#pragma once

#include "positions/placement.hpp"
#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Posts soldiers in cover where they stand, or in the zones that they have to hold. Out of contact it takes
/// whoever has nothing else to do.
class GuardManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "guard";
    static constexpr bool serves(Control control) { return control != Control::Dummy; }
    static constexpr bool allowedIn(SquadState state) { return !fighting(state); }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& situation) {
        const bool resting = situation.state == SquadState::Hold || situation.state == SquadState::Regroup;
        return {{{"last resort", 0.25F}, {"nowhere to go", resting ? 0.75F : 0}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const bool inZones = !situation.party.def.zones.empty() && situation.state != SquadState::Regroup;
        const bool changed = std::exchange(inZones_, inZones) != inZones;
        for (const Soldier* member : crew.claimAll()) {
            if (changed || crew.isNew(*member)) {
                crew.move(*member).post(Role::Guard, postFor(ctx, situation.party, *member));
            }
        }
        const Soldier& leader = *situation.party.members[0];
        if (leader.orders().move.posting.zone && leader.role() == Role::Guard && leader.cutOff()) {
            situation.task.missPost(ctx, situation.party, situation.state, Objective::Zone, leader);
            return ManoeuvreResult::running(Reason::Unreachable);
        }
        return ManoeuvreResult::running(inZones ? Reason::HasZones : Reason::InPosition);
    }

    void serialise(auto& w) { w("in_zones", inZones_); }

private:
    Posting postFor(const Context& ctx, const Party& party, const Soldier& soldier) const {
        constexpr Metres reach = 7;
        // A straggler still has to catch up.
        Posting posting{soldier.role() == Role::Marcher ? soldier.orders().move.posting.anchor
                                                        : soldier.station(),
                        reach, Pace::Walk};
        if (inZones_) {
            const Vec3 here = soldier.footing();
            posting.zone = party.groundToHold(ctx, here);
            posting.zone =
                posting.zone ? posting.zone : party.nearestZone(ctx, ZoneKind::Fortification, here);
            const Zone& zone = ctx.zones[posting.zone.index()];
            if (!inside(zone, here)) {
                const Vec3 heart = heartOf(ctx, zone, soldier.position().z).value_or(posting.anchor);
                posting.anchor = placeNear(ctx, heart, mix(keptInside(zone, here.xy()), heart.xy(), 0.25F));
            } else if (!onStoreyOf(zone, posting.anchor)) {
                posting.anchor = here;
            }
        }
        return posting;
    }

    bool inZones_ = false;
};

} // namespace sandtable::ai

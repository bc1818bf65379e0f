#pragma once

#include "positions/placement.hpp"
#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Posts a squad in hiding, each man with a line of fire into the kill zone, and keeps them there for the
/// first seconds after the trap is sprung.
class AmbushManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "ambush";
    static constexpr Seconds openingVolley = 4;
    static constexpr bool allowedIn(SquadState state) {
        return state == SquadState::Hold || keepsLine(state);
    }
    static bool concerns(const Party& party) { return party.def.fire == FireDiscipline::Ambush; }

    ManoeuvreBid bid(const Context& ctx, const Situation& situation) {
        const bool waiting = situation.party.holdsFire == Reason::LyingInWait;
        lastHidden_ = waiting ? ctx.now : lastHidden_;
        if (ctx.since(lastHidden_) > openingVolley) {
            return ManoeuvreBid::decline("the trap has been sprung");
        }
        return {{{waiting ? "has a trap to set" : "opening volley", 5.5F}}};
    }

    static ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Party& party = situation.party;
        const bool waiting = party.holdsFire == Reason::LyingInWait;
        for (const Soldier* member : crew.claimAll()) {
            MoveOrders& move = crew.move(*member);
            move.mayMove = false;
            move.waitsBecause = waiting ? Reason::LyingInWait : Reason::InPosition;
            if (waiting && crew.isNew(*member)) {
                hide(ctx, party, *member, move);
            } else if (!waiting && move.watches) {
                move.watches.reset();
            }
        }
        return ManoeuvreResult::running(waiting ? Rationale(Reason::LyingInWait) : "all firing at once");
    }

    void serialise(auto& w) { w("last_hidden", lastHidden_); }

private:
    static void hide(const Context& ctx, const Party& party, const Soldier& soldier, MoveOrders& move) {
        const Vec3 here = soldier.footing();
        const ZoneId nest = party.nearestZone(ctx, ZoneKind::Fortification, here);
        const ZoneId id = nest ? nest : party.groundToHold(ctx, here);
        Posting posting{
            .anchor = here, .reach = ctx.tuning.coverRadius * 0.75F, .pace = Pace::Walk, .zone = id};
        if (id) {
            posting.anchor =
                groundIn(ctx, ctx.zones[id.index()], here, ctx.tuning.coverRadius).value_or(here);
        }
        if (nest) {
            const Vec3 trap{interiorPoint(ctx.zones[nest.index()].killZone), posting.anchor.z};
            move.watches = ctx.world.nearestGround(trap, 3).value_or(trap);
            move.facing = unit(trap.xy() - posting.anchor.xy());
        }
        move.post(Role::Sentry, posting);
    }

    Moment lastHidden_;
};

} // namespace sandtable::ai

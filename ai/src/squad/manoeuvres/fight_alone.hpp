#pragma once

#include "positions/placement.hpp"
#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// The fight of a soldier with the squad layer off. He has no line, lane, turns or retreat, and closes in at
/// the same rate as a squad does.
class FightAloneManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "fight_alone";
    static constexpr bool serves(Control control) { return control == Control::Individual; }
    static constexpr bool allowedIn(SquadState state) { return fighting(state); }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*situation*/) {
        return {{{"in contact", 1}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        constexpr Seconds repostInterval = 12;
        const Soldier& soldier = *crew.claimAll()[0];
        MoveOrders& move = crew.move(soldier);
        const Vec3 here = soldier.station();
        const Vec3 enemy = situation.party.nearestThreat(here)->position();
        move.facing = unit(enemy.xy() - here.xy());
        const bool busy = !soldier.inPosition() || soldier.detouring() ||
                          soldier.body().suppression > ctx.tuning.coverPinnedAbove;
        if (move.role != Role::Solo || (ctx.since(posted_) >= repostInterval && !busy)) {
            Posting posting{.anchor = here,
                            .reach = ctx.tuning.coverRadius,
                            .mayStay = true,
                            .zone =
                                situation.holdsGround ? situation.party.groundToHold(ctx, here) : ZoneId{}};
            const Metres excess =
                groundDistance(here, enemy) - std::min(situation.wantedRange, soldier.rangeBand().ideal);
            if (!posting.zone && excess > 0) {
                posting.anchor =
                    stepToward(ctx, here, enemy, std::min(excess / 2, ctx.tuning.boundLength * 1.5F))
                        .value_or(here);
            }
            move.mayHunt = !posting.zone;
            move.post(Role::Solo, posting);
            posted_ = ctx.now;
        }
        return ManoeuvreResult::running();
    }

    void serialise(auto& w) { w("posted", posted_); }

private:
    Moment posted_;
};

} // namespace sandtable::ai

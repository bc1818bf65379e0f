#pragma once

#include "positions/placement.hpp"
#include "squad/manoeuvres/bounding.hpp"

namespace sandtable::ai {

/// Bounds back to the rally point in halves, the frontmost and the exposed first. At home they stop and take
/// cover.
class WithdrawManoeuvre : public Bounding {
public:
    static constexpr const char* name = "withdraw";
    static constexpr bool allowedIn(SquadState state) { return state == SquadState::Retreat; }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*situation*/) {
        return {{{"outmatched", 2}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Crew::List members = crew.claimAll();
        if (nextHalfMayGo(ctx, crew, members, ctx.tuning.boundPause / 4)) {
            const auto danger = [&](const Soldier& s) {
                return atHome(ctx, situation, s.station())
                           ? std::nullopt
                           : std::optional(separation(s.station(), situation.rally.point) +
                                           (s.inCover() ? 0.0F : 5.0F));
            };
            for (const Soldier* member : nextHalf(members, danger)) {
                bound(ctx, situation, crew, *member);
            }
            callOut(ctx, crew, members);
        }
        return ManoeuvreResult::running(situation.rally.home ? "making for home in halves"
                                                             : "getting clear in halves");
    }

private:
    static bool atHome(const Context& ctx, const Situation& situation, Vec3 point) {
        return situation.rally.home && inside(ctx.zones[situation.rally.home.index()], point);
    }

    static void bound(const Context& ctx, const Situation& situation, const Crew& crew,
                      const Soldier& soldier) {
        const Rally& rally = situation.rally;
        const Metres offset =
            rally.home || !soldier.lane() ? 0 : situation.line().laneOffset(*soldier.lane()) / 2;
        const Vec3 goal = placeNear(ctx, rally.point,
                                    rally.point.xy() + perpendicular(situation.line().direction) * offset);
        const Metres length = ctx.tuning.boundLength * 1.5F;
        if (const std::optional<Vec3> step = stepToward(ctx, soldier.station(), goal, length)) {
            crew.assign(ctx, soldier, Role::Withdrawer,
                        {.anchor = *step,
                         .reach = length * 0.45F,
                         .zone = atHome(ctx, situation, *step) ? rally.home : ZoneId{}},
                        Reason::Bounding);
        }
    }
};

} // namespace sandtable::ai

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

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*now*/) {
        return {{{"outmatched", 2}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& now, Crew& crew) {
        const Crew::List members = crew.claimAll();
        if (nextHalfMayGo(ctx, crew, members, ctx.tuning.boundPause / 4)) {
            const auto danger = [&](const Soldier& s) {
                return atHome(ctx, now, s.station())
                           ? std::nullopt
                           : std::optional(groundDistance(s.station(), now.rally.point) +
                                           (s.inCover() ? 0.0F : 5.0F));
            };
            for (const Soldier* member : nextHalf(members, danger)) {
                bound(ctx, now, crew, *member);
            }
            callOut(ctx, crew, members);
        }
        return ManoeuvreResult::running(now.rally.home ? "making for home in halves"
                                                       : "getting clear in halves");
    }

private:
    static bool atHome(const Context& ctx, const Situation& now, Vec3 point) {
        return now.rally.home && contains(ctx.zones[now.rally.home.index()].outline, point.xy());
    }

    static void bound(const Context& ctx, const Situation& now, const Crew& crew, const Soldier& soldier) {
        const Rally& rally = now.rally;
        const Metres offset = rally.home || !soldier.lane() ? 0 : now.line().laneOffset(*soldier.lane()) / 2;
        const Vec3 goal =
            placeNear(ctx, rally.point, rally.point.xy() + perpendicular(now.line().direction) * offset);
        const Metres length = ctx.tuning.boundLength * 1.5F;
        if (const std::optional<Vec3> step = stepToward(ctx, soldier.station(), goal, length)) {
            crew.assign(ctx, soldier, Role::Withdrawer,
                        {.anchor = *step,
                         .reach = length * 0.45F,
                         .zone = atHome(ctx, now, *step) ? rally.home : ZoneId{}},
                        Reason::Bounding);
        }
    }
};

} // namespace sandtable::ai

#pragma once

#include "positions/placement.hpp"
#include "squad/manoeuvres/bounding.hpp"

namespace sandtable::ai {

/// Bounds toward the enemy in halves, the rearmost first.
class PressManoeuvre : public Bounding {
public:
    static constexpr const char* name = "press";
    static constexpr bool allowedIn(SquadState state) { return state == SquadState::Press; }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*situation*/) {
        return {{{"upper hand", 2}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Crew::List members = crew.claimWhere(hasLane);
        for (const Soldier* member : members) {
            crew.move(*member).mayHunt = true;
        }
        if (nextHalfMayGo(ctx, crew, members, ctx.tuning.boundPause)) {
            const auto lag = [&](const Soldier& s) {
                return s.freeToMove(ctx) ? std::optional(-situation.line().depthOf(s.station().xy()))
                                         : std::nullopt;
            };
            for (const Soldier* member : nextHalf(members, lag)) {
                bound(ctx, situation, crew, *member);
            }
            callOut(ctx, crew, members);
        }
        return ManoeuvreResult::running("bounding forward in halves");
    }

private:
    static void bound(const Context& ctx, const Situation& situation, const Crew& crew,
                      const Soldier& soldier) {
        constexpr Metres shortestBound = 3.5F;
        const Frontline& line = situation.line();
        const Vec3 here = soldier.station();
        if (line.depthOf(here.xy()) >= -shortestBound) {
            return;
        }
        // The lanes converge a little, so that the ends of the line get round the enemy's cover.
        const Vec3 goal = placeNear(ctx, situation.party.nearestThreat(here)->position(),
                                    line.at(-1, line.laneOffset(*soldier.lane()) * 0.7F + line.enemyOffset));
        const std::optional<Vec3> step = stepToward(ctx, here, goal, ctx.tuning.boundLength);
        if (step && separation(here, *step) > shortestBound) {
            crew.assign(ctx, soldier, Role::Bounder,
                        {.anchor = *step,
                         .reach = std::min(separation(here, *step), 1.5F * ctx.tuning.boundLength) * 0.8F,
                         .inLine = line.depthOf(step->xy()) < 0},
                        Reason::Bounding);
        }
    }
};

} // namespace sandtable::ai

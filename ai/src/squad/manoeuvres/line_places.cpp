#include "squad/manoeuvres/line_places.hpp"

#include "positions/placement.hpp"

namespace sandtable::ai {
namespace {

Posting placeAtRange(const Context& ctx, const Situation& situation, const Soldier& soldier, Metres range) {
    const Vec3 here = soldier.station();
    const Vec3 enemy = situation.party.nearestThreat(here)->position();
    const bool holds = situation.holdsGround && situation.state != SquadState::Press;
    Posting posting{.anchor = here,
                    .reach = ctx.tuning.coverRadius * 0.7F,
                    .mayStay = true,
                    .inLine = true,
                    .zone = holds ? situation.party.groundToHold(ctx, here) : ZoneId{}};
    if (posting.zone) {
        const Zone& zone = ctx.zones[posting.zone.index()];
        posting.anchor = onStoreyOf(zone, here)
                             ? placeNear(ctx, here, keptInside(zone, here.xy()))
                             : groundIn(ctx, zone, here, ctx.tuning.coverRadius).value_or(here);
    } else if (const Metres excess = groundDistance(here, enemy) - range; excess > 0) {
        posting.anchor =
            stepToward(ctx, here, enemy, std::min(excess, 2 * ctx.tuning.boundLength)).value_or(here);
    }
    return posting;
}

} // namespace

Metres wantedDepth(const Context& ctx, const Situation& situation, const Soldier& soldier) {
    return std::min(situation.line().neutralDepth + ctx.tuning.enemyPadding -
                        std::min(situation.wantedRange, soldier.rangeBand().ideal),
                    -2.0F);
}

Posting placeInLine(const Context& ctx, const Situation& situation, const Soldier& soldier, float eagerness) {
    const Vec3 here = soldier.station();
    Metres depth = situation.line().depthOf(here.xy());
    if (!situation.holdsGround) {
        depth = std::min(depth, -2.0F);
        depth += std::clamp((wantedDepth(ctx, situation, soldier) - depth) * eagerness, 0.0F,
                            ctx.tuning.boundLength * 1.5F);
    }
    Vec2 wanted = situation.line().at(depth, situation.line().laneOffset(soldier.lane().value_or(0)));
    Posting posting{.anchor = here,
                    .reach = ctx.tuning.coverRadius,
                    .mayStay = true,
                    .inLine = true,
                    .zone = situation.holdsGround ? situation.party.groundToHold(ctx, here) : ZoneId{}};
    if (posting.zone) {
        const Zone& zone = ctx.zones[posting.zone.index()];
        wanted = keptInside(zone, wanted);
        if (distanceOutside(zone, here) > lineTolerance) {
            posting.anchor = groundIn(ctx, zone, {wanted, here.z}, ctx.tuning.coverRadius).value_or(here);
            posting.mayStay = false;
            posting.inLine = false;
            return posting;
        }
    }
    posting.anchor = placeNear(ctx, here, wanted);
    return posting;
}

void keepAtRange(const Context& ctx, const Situation& situation, const Crew& crew, const Soldier& soldier,
                 Role role, Metres range) {
    const bool fresh = soldier.role() != role;
    const bool due = soldier.inPosition() && soldier.freeToMove(ctx) && !soldier.orders().move.mayHunt &&
                     ctx.since(soldier.lastOrdered()) > specialistRepost;
    if (fresh || due) {
        const Posting posting = placeAtRange(ctx, situation, soldier, range);
        if (fresh || separation(posting.anchor, soldier.station()) > 5) {
            crew.move(soldier).post(role, posting);
        }
    }
}

bool outOfLine(const Context& ctx, const Situation& situation, const Soldier& soldier) {
    const bool inTheLine =
        hasLane(soldier) && (soldier.role() == Role::Line || soldier.role() == Role::Coverer);
    if (situation.holdsGround || !inTheLine || !soldier.inPosition() || soldier.detouring()) {
        return false;
    }
    const Frontline& line = situation.line();
    const Vec2 at = soldier.station().xy();
    // Forming up would leave a man in his cover. `hold_line` brings him forward when there is better.
    const bool lags =
        !soldier.inCover() && line.depthOf(at) < wantedDepth(ctx, situation, soldier) - ctx.tuning.lineDepth;
    return lags || line.depthOf(at) > lineTolerance ||
           std::abs(line.offsetOf(at)) > line.width / 2 + lineTolerance;
}

} // namespace sandtable::ai

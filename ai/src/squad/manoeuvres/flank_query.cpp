#include "squad/manoeuvres/flank_query.hpp"

#include "positions/placement.hpp"
#include "soldier/body/main_threats.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres longestWay = 75;

Metres nearestApproach(const Context& ctx) {
    return ctx.tuning.flankClearance * 0.8F;
}

std::size_t endAt(const Frontline& line, Vec3 spot) {
    return line.offsetOf(spot.xy()) < line.enemyOffset ? 0 : 1;
}

Vec3 cornerFor(const Context& ctx, const Frontline& line, Vec3 from, Vec3 spot) {
    const Metres wider = endAt(line, spot) == 0 ? -3 : 3;
    return placeNear(ctx, from,
                     line.at(std::min(line.depthOf(from.xy()) + 6, 0.0F), line.offsetOf(spot.xy()) + wider));
}

/// The length of the way to a spot, with each metre in an enemy's view counting double.
Measured wayRound(const Context& ctx, const Situation& situation, Vec3 from, Vec3 spot) {
    constexpr Metres stride = 4;
    const Vec3 corner = cornerFor(ctx, situation.line(), from, spot);
    if (ctx.world.route(corner, spot, ctx.scratch.route) != RouteStatus::Complete ||
        effortOf(ctx, ctx.scratch.route) > longestWay) {
        return Reason::NoRoute;
    }
    const Metres length = pathLength(ctx.scratch.route.corners);
    float cost = groundDistance(from, corner) + effortOf(ctx, ctx.scratch.route);
    for (int i = 1; static_cast<float>(i) * stride < length; ++i) {
        const Vec3 point = pointAlong(ctx.scratch.route.corners, static_cast<float>(i) * stride);
        const Vec3 enemy = situation.party.nearestThreat(point)->position();
        if (ctx.world.clear(ctx.physique.eye(point, Stance::Stand), ctx.physique.eye(enemy, Stance::Stand),
                            LineKind::Sight)) {
            if (separation(point, enemy) < nearestApproach(ctx)) {
                return Reason::PastTheEnemy;
            }
            cost += stride;
        }
    }
    return cost;
}

Reason checkFiringPlace(const Context& ctx, const Party& party, Vec3 spot) {
    const Vec3 enemy = party.nearestThreat(spot)->position();
    if (separation(spot, enemy) < nearestApproach(ctx)) {
        return Reason::EnemyTooClose;
    }
    return canFireAt(ctx, spot, enemy) ? Reason::None : Reason::NoLineOfFire;
}

/// Ground at three distances from one side of the enemy area, level with its front and with its middle.
FixedList<Vec3, 6> groundBeside(const Context& ctx, const Frontline& line, std::size_t end, Metres height) {
    FixedList<Vec3, 6> places;
    for (const float wide : {1.0F, 1.6F, 0.5F}) {
        for (const float deep : {0.5F, 0.0F}) {
            const Metres aside = line.enemyWidth / 2 + ctx.tuning.flankClearance * wide;
            const Vec2 wanted = line.at(line.neutralDepth + line.enemyDepth * deep,
                                        line.enemyOffset + (end == 0 ? -aside : aside));
            const std::optional<Vec3> ground = ctx.world.nearestGround({wanted, height}, 3);
            if (ground && endAt(line, *ground) == end) {
                places.add(*ground);
            }
        }
    }
    return places;
}

} // namespace

std::optional<FlankPlan> findFlank(const Context& ctx, const Situation& situation, const EndMen& men) {
    using Spot = const CoverSlot&;
    const Frontline& line = situation.line();
    const auto start = [&](Vec3 spot) { return men[endAt(line, spot)]->station(); };
    PositionQuery query(
        12, filterBy<Cost::Costly>([&](Spot s) { return checkFiringPlace(ctx, situation.party, s.hide); }),
        scoreBy<Cost::Costly>(TermId::WayRound, -1,
                              [&](Spot s) { return wayRound(ctx, situation, start(s.hide), s.hide); }),
        scoreBy(TermId::Depth, 20, [&](Spot s) {
            return std::clamp((line.depthOf(s.hide.xy()) - line.neutralDepth) /
                                  std::max(line.enemyDepth, 1.0F),
                              0.0F, 0.5F);
        }));
    // Ground beside the enemy is on his storey.
    const Metres height =
        situation.party.nearestThreat(line.at(line.neutralDepth, line.enemyOffset))->position().z;
    for (std::size_t end = 0; end < men.size(); ++end) {
        for (const Vec3 place :
             men[end] != nullptr ? groundBeside(ctx, line, end, height) : FixedList<Vec3, 6>()) {
            query.consider(openSpot(place));
        }
    }
    const std::optional<CoverSlot> best = situation.positions.finish(ctx, PositionPurpose::Flank, query);
    if (!best) {
        return std::nullopt;
    }
    return FlankPlan{endAt(line, best->hide), cornerFor(ctx, line, start(best->hide), best->hide),
                     best->hide};
}

} // namespace sandtable::ai

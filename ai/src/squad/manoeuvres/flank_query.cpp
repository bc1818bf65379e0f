#include "squad/manoeuvres/flank_query.hpp"

#include "soldier/body/main_threats.hpp"

namespace sandtable::ai {
namespace {

/// In metres of hidden ground. A metre in the enemy's view counts as several.
constexpr float dearestWay = 260;

using Enemies = FixedList<Vec3, maxThreats>;

std::size_t endAt(const Frontline& line, Vec3 spot) {
    return line.offsetOf(spot.xy()) < line.enemyOffset ? 0 : 1;
}

/// How many of the enemy could be hit from a place even while they crouch.
Measured enemiesUncovered(const Context& ctx, const Enemies& enemies, Vec3 spot) {
    const Vec3 eye = ctx.physique.eye(spot, Stance::Stand);
    float count = 0;
    for (const Vec3 enemy : enemies) {
        if (separation(spot, enemy) < ctx.tuning.flankClearance * 0.8F) {
            return Reason::EnemyTooClose;
        }
        count += separation(spot, enemy) < ctx.tuning.engageRange &&
                         ctx.world.clear(eye, enemy.raised(ctx.physique.crouching * 0.7F), LineKind::Sight)
                     ? 1.0F
                     : 0.0F;
    }
    return count > 0 ? Measured(std::min(count, 3.0F)) : Measured(Reason::StillInCover);
}

/// Ground at two distances from the enemy at one end of his line, from a little before him to level with him.
FixedList<Vec3, 6> groundBeside(const Context& ctx, const Frontline& line, std::size_t end, Vec3 enemy) {
    FixedList<Vec3, 6> places;
    for (const float wide : {1.6F, 2.6F}) {
        for (const Degrees turn : {88.0F, 72.0F, 56.0F}) {
            const Vec2 out = rotated(-line.direction, end == 0 ? turn : -turn);
            const std::optional<Vec3> ground =
                ctx.world.nearestGround(enemy.moved(out * (ctx.tuning.flankClearance * wide)), 3);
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
    const Enemies enemies = enemyPlaces(situation.party);
    std::optional<SafeRoutes> routes;
    PositionQuery query(
        12, scoreBy(TermId::Outflanks, 25, [&](Spot s) { return enemiesUncovered(ctx, enemies, s.hide); }),
        scoreBy(TermId::WayRound, -1, [&](Spot s) {
            const std::optional<float> cost = routes->costTo(s.hide);
            return cost ? Measured(*cost) : Measured(Reason::NoRoute);
        }));
    std::array<Waypoints, 2> ways;
    for (std::size_t end = 0; end < men.size(); ++end) {
        if (men[end] == nullptr) {
            continue;
        }
        const Vec3 outermost = std::ranges::min(
            enemies, {}, [&](Vec3 feet) { return line.offsetOf(feet.xy()) * (end == 0 ? 1.0F : -1.0F); });
        const FixedList<Vec3, 6> places = groundBeside(ctx, line, end, outermost);
        const auto worthIt = [&](Vec3 place) {
            return enemiesUncovered(ctx, enemies, place).veto == Reason::None;
        };
        FixedList<Vec3, 6> destinations = places;
        destinations.removeIf(std::not_fn(worthIt));
        FixedList<Viewshed, 2> watchers;
        for (const Vec3 watcher :
             destinations.empty()
                 ? FixedList<Vec3, 2>()
                 : FixedList<Vec3, 2>{outermost,
                                      situation.party.nearestThreat(men[end]->station())->position()}) {
            watchers.add({ctx, watcher, 2 * ctx.tuning.engageRange});
        }
        routes.emplace(ctx, situation.party.picture(), watchers, men[end]->station(), destinations,
                       dearestWay);
        for (const Vec3 place : places) {
            query.consider(openSpot(place));
        }
        // The next search overwrites this one, so the way to the best place so far is taken now.
        const std::optional<CoverSlot> best = situation.positions.finish(ctx, PositionPurpose::Flank, query);
        ways[end] = best && endAt(line, best->hide) == end ? routes->wayTo(best->hide) : Waypoints();
    }
    const std::size_t end = ways[1].empty() ? 0 : 1;
    return ways[end].empty() ? std::nullopt : std::optional(FlankPlan{end, ways[end]});
}

} // namespace sandtable::ai

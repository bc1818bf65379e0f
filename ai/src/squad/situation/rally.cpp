#include "squad/situation/rally.hpp"

#include "positions/placement.hpp"
#include "soldier/body/main_threats.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres rallyDistance = 45;
constexpr Metres leastGain = 8;

Metres clearance(const Party& party, Vec3 point) {
    return separation(party.nearestThreat(point)->position(), point);
}

/// Moves a spot to the end of the route to it, unless that route comes nearer to the enemy than `least`.
Reason checkEscape(const Context& ctx, const Party& party, Vec3 from, Metres least, CoverSlot& spot) {
    const RouteStatus status = ctx.world.route(from, spot.hide, ctx.scratch.route);
    if (status == RouteStatus::Pending || status == RouteStatus::Failed) {
        return status == RouteStatus::Pending ? Reason::None : Reason::NoRoute;
    }
    const auto samples =
        static_cast<int>(std::min(pathLength(ctx.scratch.route.corners), 2 * rallyDistance) / 3);
    for (int i = 1; i <= samples; ++i) {
        if (clearance(party, pointAlong(ctx.scratch.route.corners, 3 * static_cast<float>(i))) < least) {
            return Reason::PastTheEnemy;
        }
    }
    spot = openSpot(ctx.scratch.route.corners.back());
    return Reason::None;
}

/// Ground in a fan behind the line, inside the squad's defend zone if it has one.
FixedList<Vec3, 5> groundBehind(const Context& ctx, const Party& party, const Frontline& line, Vec3 from) {
    const ZoneId defend = party.nearestZone(ctx, ZoneKind::Defend, from);
    const Box whole = ctx.world.bounds();
    const Box bounds = whole.grown(-std::min({5.0F, whole.size().x / 4, whole.size().y / 4}));
    FixedList<Vec3, 5> places;
    for (const Degrees turn : {0.0F, 40.0F, -40.0F, 80.0F, -80.0F}) {
        Vec2 wanted = from.xy() - rotated(line.direction, turn) * rallyDistance;
        wanted = {std::clamp(wanted.x, bounds.min.x, bounds.max.x),
                  std::clamp(wanted.y, bounds.min.y, bounds.max.y)};
        if (const std::optional<Vec3> ground =
                defend ? groundIn(ctx, ctx.zones[defend.index()], {wanted, from.z}, 12)
                       : ctx.world.nearestGround({wanted, from.z}, 12)) {
            places.add(*ground);
        }
    }
    return places;
}

} // namespace

std::optional<Rally> findRally(const Context& ctx, const Party& party, const Frontline& line,
                               PositionLog& log) {
    const Vec3 from = party.leader().station();
    const ZoneId home = party.nearestZone(ctx, ZoneKind::Home, from);
    const Metres here = clearance(party, from);
    // They run a greater risk to get home.
    const Metres nearestPass = std::min(here * (home ? 0.4F : 0.75F), 15.0F);
    const auto worthReaching = [&](const CoverSlot& spot) {
        if (home) {
            return inside(ctx.zones[home.index()], spot.hide) ? Reason::None : Reason::NoRoute;
        }
        return clearance(party, spot.hide) > here + leastGain ? Reason::None : Reason::LittleSafer;
    };
    PositionQuery query(5, filterBy<Cost::Costly>([&](CoverSlot& spot) {
                            return checkEscape(ctx, party, from, nearestPass, spot);
                        }),
                        filterBy<Cost::Costly>(worthReaching),
                        scoreBy<Cost::Costly>(TermId::Clearance, 1, [&](const CoverSlot& spot) {
                            return clearance(party, spot.hide);
                        }));
    if (!home) {
        for (const Vec3 place : groundBehind(ctx, party, line, from)) {
            query.consider(openSpot(place));
        }
    } else if (const std::optional<Vec3> heart = heartOf(ctx, ctx.zones[home.index()], from.z)) {
        query.consider(openSpot(*heart));
    }
    const std::optional<CoverSlot> best = log.finish(ctx, PositionPurpose::Rally, query);
    return best ? std::optional(Rally{best->hide, home}) : std::nullopt;
}

std::optional<Vec3> findHideaway(const Context& ctx, const Party& party, Vec3 from,
                                 std::span<const Vec2> places, PositionLog& log) {
    using Spot = const CoverSlot&;
    const Metres nearestPass = std::min(clearance(party, from) * 0.6F, 15.0F);
    PositionQuery query(
        places.size(), filterBy<Cost::Costly>([&](CoverSlot& spot) {
            return checkEscape(ctx, party, from, nearestPass, spot);
        }),
        scoreBy<Cost::Costly>(TermId::Protection, 12,
                              [&](Spot s) {
                                  return canFireAt(ctx, s.hide, party.nearestThreat(s.hide)->position())
                                             ? 0.0F
                                             : 1.0F;
                              }),
        scoreBy<Cost::Costly>(TermId::Clearance, 1, [&](Spot s) { return clearance(party, s.hide); }));
    const Box bounds = ctx.world.bounds();
    for (const Vec2 place : places) {
        const Vec2 within{std::clamp(place.x, bounds.min.x, bounds.max.x),
                          std::clamp(place.y, bounds.min.y, bounds.max.y)};
        if (const std::optional<Vec3> ground = ctx.world.nearestGround({within, from.z}, 8)) {
            query.consider(openSpot(*ground));
        }
    }
    const std::optional<CoverSlot> best = log.finish(ctx, PositionPurpose::Rally, query);
    return best ? std::optional(best->hide) : std::nullopt;
}

} // namespace sandtable::ai

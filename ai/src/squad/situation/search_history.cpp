#include "squad/situation/search_history.hpp"
#include "positions/routes.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres visitSpacing = 14;
constexpr Metres fullNovelty = 40;
constexpr float trailSpread = 0.8F; // m/s
constexpr std::size_t samples = 16;
/// A world tells of other storeys only when it is asked for the ground near some height, so these are tried.
constexpr std::array<Metres, 4> probeHeights{3, 6, 12, 40};
/// To have been on one storey says little of the next.
constexpr float noveltyPerMetreUp = 10;
/// Open ground is seen from afar, but a room has to be entered.
constexpr Metres roomNovelty = 20;
/// Routes are asked for to so many of the best places, until one can be reached.
constexpr int mostSearchRoutes = 4;

bool roofed(const Context& ctx, Vec3 feet) {
    constexpr Metres highestCeiling = 8;
    const Vec3 eye = ctx.physique.eye(feet, Stance::Stand);
    // A ray from inside a solid obstacle is stopped at once.
    const float free = ctx.world.clearFraction(eye, eye.raised(highestCeiling), LineKind::Sight);
    return free > 0 && free < 1;
}

/// The ground at a point of the plan on the party's own storey, and on one above and one below if there are
/// any.
FixedList<Vec3, 3> storeysAt(const Context& ctx, Vec3 point, Metres probe) {
    FixedList<Vec3, 3> found;
    for (const Metres rise : {0.0F, probe, -probe}) {
        const std::optional<Vec3> ground = ctx.world.nearestGround(point.raised(rise), 6);
        if (ground &&
            std::none_of(found.begin(), found.end(), [&](Vec3 old) { return atOneHeight(old, *ground); })) {
            found.add(*ground);
        }
    }
    return found;
}

/// Ground at random points of an area, and at more of them where there is a roof.
FixedList<CoverSlot, 5 * samples> placesIn(const Context& ctx, const Party& party, const Box& area,
                                           Metres height) {
    const Box bounds = ctx.world.bounds();
    std::array<Vec2, samples> points;
    for (Vec2& point : points) {
        point.x =
            party.random.between(std::max(area.min.x, bounds.min.x), std::min(area.max.x, bounds.max.x));
        point.y =
            party.random.between(std::max(area.min.y, bounds.min.y), std::min(area.max.y, bounds.max.y));
    }
    FixedList<CoverSlot, 5 * samples> places;
    // Pairing one point's x with another's y gives more points, which a small house on a large level needs.
    for (std::size_t i = 0; i < 6 * samples && !places.full(); ++i) {
        const Vec3 point{points[i % samples].x, points[(i + i / samples) % samples].y, height};
        if (i < samples || roofed(ctx, point)) {
            for (const Vec3 ground : storeysAt(ctx, point, probeHeights[i % probeHeights.size()])) {
                places.add(openSpot(ground));
            }
        }
    }
    return places;
}

} // namespace

void SearchHistory::observe(const Party& party) {
    const Vec3 here = party.middle();
    if (novelty(here) > visitSpacing) {
        ruleOut(here);
    }
    const Threat* threat = party.nearestThreat(here);
    if (threat != nullptr && threat->updated > trailFound_) {
        trail_ = threat->position();
        trailFound_ = threat->updated;
    }
}

void SearchHistory::ruleOut(Vec3 place) {
    if (!visited_.add(place)) {
        visited_[oldest_] = place;
        oldest_ = (oldest_ + 1) % visited_.size();
    }
}

Metres SearchHistory::novelty(Vec3 place) const {
    Metres nearest = fullNovelty;
    for (const Vec3 visited : visited_) {
        nearest = std::min(nearest,
                           groundDistance(visited, place) +
                               noveltyPerMetreUp * std::max(std::abs(visited.z - place.z) - storeyGap, 0.0F));
    }
    return nearest;
}

bool SearchHistory::unseenRoom(const Context& ctx, Vec3 place) const {
    const Vec3 eye = ctx.physique.eye(place, Stance::Stand);
    return roofed(ctx, place) && std::none_of(visited_.begin(), visited_.end(), [&](Vec3 visited) {
               return separation(visited, place) < 2 * visitSpacing && atOneHeight(visited, place) &&
                      ctx.world.clear(ctx.physique.eye(visited, Stance::Stand), eye, LineKind::Sight);
           });
}

Vec3 SearchHistory::nextPlace(const Context& ctx, const Party& party, PositionLog& log) {
    const Vec3 here = party.leader().footing();
    const Box bounds = ctx.world.bounds();
    const Vec2 focus = trail_ ? trail_->xy() : bounds.centre();
    const Metres radius = trail_ ? 20 + trailSpread * ctx.since(trailFound_) : length(bounds.size());
    const Box area = around(focus, radius);

    int routes = 0;
    bool found = false;
    // The finalists come best first, so the first that can be reached settles it.
    const auto checkWay = [&](const CoverSlot& spot) {
        if (!found && routes++ < mostSearchRoutes) {
            found = canReach(ctx, here, spot.hide).value_or(true);
            return found ? Reason::None : Reason::NoRoute;
        }
        return Reason::None;
    };
    PositionQuery query(mostSearchRoutes, filterBy<Cost::Costly>(checkWay),
                        scoreBy(TermId::Novelty, 1,
                                [&](const CoverSlot& spot) {
                                    return novelty(spot.hide) +
                                           (unseenRoom(ctx, spot.hide) ? roomNovelty : 0);
                                }),
                        scoreBy(TermId::Travel, -0.1F, distanceFrom(here.xy())),
                        scoreBy(TermId::Trail, -0.2F, distanceFrom(focus)));
    query.considerLikeliest<samples>(placesIn(ctx, party, area, here.z),
                                     [](const CoverSlot& /*spot*/) { return 0.0F; });
    return log.finish(ctx, PositionPurpose::Search, query).value_or(openSpot(here)).hide;
}

} // namespace sandtable::ai

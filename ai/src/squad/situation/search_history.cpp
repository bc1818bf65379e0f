#include "squad/situation/search_history.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres visitSpacing = 14;
constexpr Metres fullNovelty = 40;
constexpr float trailSpread = 0.8F; // m/s
constexpr int samples = 16;

} // namespace

void SearchHistory::observe(const Party& party) {
    const Vec2 here = party.centre();
    if (novelty(here) > visitSpacing) {
        ruleOut(here);
    }
    const Threat* threat = party.nearestThreat(here);
    if (threat != nullptr && threat->updated > trailFound_) {
        trail_ = threat->position().xy();
        trailFound_ = threat->updated;
    }
}

void SearchHistory::ruleOut(Vec2 place) {
    if (!visited_.add(place)) {
        visited_[oldest_] = place;
        oldest_ = (oldest_ + 1) % visited_.size();
    }
}

Metres SearchHistory::novelty(Vec2 place) const {
    Metres nearest = fullNovelty;
    for (const Vec2 visited : visited_) {
        nearest = std::min(nearest, distance(visited, place));
    }
    return nearest;
}

Vec3 SearchHistory::nextPlace(const Context& ctx, const Party& party, PositionLog& log) {
    const Vec3 here = party.leader().position();
    const Box bounds = ctx.world.bounds();
    const Vec2 focus = trail_.value_or(bounds.centre());
    const Metres radius = trail_ ? 20 + trailSpread * ctx.since(trailFound_) : length(bounds.size());
    const Box area = around(focus, radius);

    PositionQuery query(
        0, scoreBy(TermId::Novelty, 1, [&](const CoverSlot& spot) { return novelty(spot.hide.xy()); }),
        scoreBy(TermId::Travel, -0.1F, distanceFrom(here.xy())),
        scoreBy(TermId::Trail, -0.2F, distanceFrom(focus)));
    for (int i = 0; i < samples; ++i) {
        const float x =
            party.random.between(std::max(area.min.x, bounds.min.x), std::min(area.max.x, bounds.max.x));
        const float y =
            party.random.between(std::max(area.min.y, bounds.min.y), std::min(area.max.y, bounds.max.y));
        if (const std::optional<Vec3> ground = ctx.world.nearestGround({x, y, here.z}, 6)) {
            query.consider(openSpot(*ground));
        }
    }
    return log.finish(ctx, PositionPurpose::Search, query).value_or(openSpot(here)).hide;
}

} // namespace sandtable::ai

#include "soldier/body/cover_query.hpp"

#include "soldier/body/main_threats.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres enemyClearance = 3.5F;
constexpr float crowdingPenalty = 0.6F;
constexpr std::size_t coverVetoesKept = 4;

/// Null unless the posting binds him to the frontline.
const Frontline* lineToKeep(const Self& self, const Posting& posting) {
    return posting.inLine && self.orders.briefing.line ? &*self.orders.briefing.line : nullptr;
}

Reason checkDanger(const Context& ctx, const Self& self, Vec3 at) {
    for (const Hazard& hazard : self.senses.hazards) {
        if (length(hazard.position - at) < hazard.radius && !floorBetween(ctx, hazard.position, at)) {
            return Reason::GrenadeNear;
        }
    }
    for (const Threat& threat : self.memory.threats()) {
        const Vec2 offset = (threat.position() - at).xy();
        if (dot(offset, offset) < enemyClearance * enemyClearance && atOneHeight(threat.position(), at) &&
            !threat.vacated && ctx.since(threat.updated) < 5) {
            return Reason::EnemyTooClose;
        }
    }
    return Reason::None;
}

Reason checkPlaceInLine(const Self& self, const Posting& posting, Vec2 at) {
    const Frontline* line = lineToKeep(self, posting);
    // Ground that he has to hold is his, wherever the line runs.
    if (line == nullptr || posting.zone) {
        return Reason::None;
    }
    const std::optional<int>& lane = self.orders.briefing.lane;
    if (self.orders.move.laneOnly && lane && line->outsideLane(*lane, at) > 0) {
        return Reason::OutOfLane;
    }
    return line->depthOf(at) > 0 ? Reason::InNeutralArea : Reason::None;
}

/// A slot with the enemy on its open side is no cover, and one who is getting away goes no nearer to him.
Reason checkSide(const Self& self, const MainThreats& threats, const CoverSlot& spot) {
    constexpr Metres stepForward = 3;
    const bool leaving =
        self.orders.briefing.mission == Mission::Fleeing || self.confidence <= Confidence::Worried;
    if (leaving && self.target != nullptr && self.orders.move.role != Role::Withdrawer &&
        !self.orders.move.mayHunt &&
        groundDistance(spot.hide, self.target->position()) <
            std::min(groundDistance(self.position(), self.target->position()),
                     groundDistance(self.orders.move.posting.anchor, self.target->position())) -
                stepForward) {
        return Reason::PastTheEnemy;
    }
    return threats.allBehind(spot) ? Reason::CoverFlanked : Reason::None;
}

float strayFromLane(const Self& self, const Posting& posting, const CoverSlot& spot) {
    const Frontline* line = lineToKeep(self, posting);
    const std::optional<int>& lane = self.orders.briefing.lane;
    if (line == nullptr || !lane) {
        return 0;
    }
    const Metres outside =
        std::max(line->outsideLane(*lane, spot.hide.xy()), line->outsideLane(*lane, spot.fire.xy()));
    // The first step over the edge counts for more than the later ones.
    return clamp01(outside + 0.5F) * 1.5F + std::max(outside, 0.0F) * 0.3F;
}

float strayFromZone(const Context& ctx, ZoneId zone, Vec3 at) {
    const Metres outside = zone ? distanceOutside(ctx.zones[zone.index()], at) : 0;
    return outside > 0 ? 1 + 0.2F * outside : 0;
}

float crowdingAt(const Context& ctx, const Self& self, Vec3 at) {
    const Metres spacing = ctx.tuning.coverSpacing;
    float total = 0;
    self.team.forEachClaimIn(around(at.xy(), spacing), [&](const Claim& claim) {
        total += claim.id != self.id() ? clamp01(1 - separation(claim.position, at) / spacing) : 0;
    });
    return total;
}

/// The arguments must outlive the query.
auto coverQuery(const Context& ctx, const Self& self, const CoverSearch& search, const MainThreats& threats) {
    using Spot = const CoverSlot&;
    const Tuning& tuning = ctx.tuning;
    return PositionQuery(
        coverVetoesKept, filterBy([&](Spot s) {
            return self.team.spotTaken(s.hide, self.id()) ? Reason::Reserved : Reason::None;
        }),
        filterBy([&](Spot s) {
            return search.shunned && separation(*search.shunned, s.hide) < 1.8F
                       ? Reason::InHisSight
                       : checkDanger(ctx, self, s.hide);
        }),
        filterBy([&](Spot s) { return checkSide(self, threats, s); }),
        filterBy([&](Spot s) { return checkPlaceInLine(self, search.posting, s.hide.xy()); }),
        scoreBy<Cost::Costly>(TermId::Protection, tuning.coverProtection * search.shelterWeight,
                              [&](Spot s) { return threats.protection(ctx, s); }),
        scoreBy<Cost::Costly>(TermId::LineOfFire, tuning.coverLineOfFire * search.fireWeight,
                              [&](Spot s) { return threats.lineOfFire(ctx, self, s); }),
        scoreBy(TermId::Ordered, -tuning.coverOrdered, distanceFrom(search.posting.anchor)),
        scoreBy(TermId::Lane, -tuning.coverLane,
                [&](Spot s) { return strayFromLane(self, search.posting, s); }),
        scoreBy(TermId::Zone, -1, [&](Spot s) { return strayFromZone(ctx, search.posting.zone, s.hide); }),
        scoreBy(TermId::Travel, -tuning.coverTravel, distanceFrom(self.position())),
        scoreBy(TermId::Crowding, -crowdingPenalty, [&](Spot s) { return crowdingAt(ctx, self, s.hide); }),
        scoreBy(TermId::Staying, search.favourCurrent ? tuning.coverMargin : 0,
                [&](Spot s) { return search.current && sameSpot(s, *search.current) ? 1.0F : 0.0F; }));
}

/// The anchor and a ring round it, so that there is a choice, and room for all, where there is no cover.
FixedList<CoverSlot, 7> openGround(const Context& ctx, const Self& self, const Posting& posting) {
    FixedList<CoverSlot, 7> spots;
    for (int i = 0; i < 7; ++i) {
        const Metres radius = i == 0 ? 0 : std::min(posting.reach, 3.5F);
        const Vec3 point = posting.anchor.moved(rotated(self.watch, 60.0F * static_cast<float>(i)) * radius);
        if (const std::optional<Vec3> ground = ctx.world.nearestGround(point, 1)) {
            spots.add(openSpot(*ground));
        }
    }
    return spots;
}

} // namespace

SpotRating rateCover(const Context& ctx, const Self& self, const CoverSearch& search, const CoverSlot& spot) {
    const MainThreats threats(ctx, self, search.posting.anchor);
    return coverQuery(ctx, self, search, threats).rate(spot);
}

void findCover(const Context& ctx, const Self& self, CoverSearch search, Shortlist& shortlist) {
    // The height of a post may be only a guess.
    Vec3& anchor = search.posting.anchor;
    if (!atOneHeight(anchor, self.position())) {
        anchor.z = ctx.world.nearestGround(anchor, 2).value_or(anchor).z;
    }
    const MainThreats threats(ctx, self, anchor);
    auto query = coverQuery(ctx, self, search, threats);
    ctx.world.coverNear(anchor, search.posting.reach, ctx.scratch.slots);
    // A world may list the slots of every storey, however far above or below.
    std::erase_if(ctx.scratch.slots, [&](const CoverSlot& spot) {
        return !atOneHeight(spot.hide, anchor) && separation(spot.hide, anchor) > search.posting.reach + 2;
    });
    FixedList<CoverSlot, 7> open = openGround(ctx, self, search.posting);
    if (search.current) {
        const auto held = [&](const CoverSlot& spot) { return sameSpot(spot, *search.current); };
        std::erase_if(ctx.scratch.slots, held);
        open.removeIf(held);
        query.consider(*search.current);
    }
    const auto guess = [&](const CoverSlot& spot) { return threats.facing(spot); };
    query.considerLikeliest<11>(ctx.scratch.slots, guess);
    query.considerLikeliest<4>(open, guess);
    query.finish(shortlist);
}

} // namespace sandtable::ai

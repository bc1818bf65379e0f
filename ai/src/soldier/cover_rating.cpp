#include "soldier/cover_rating.hpp"

#include "soldier/exposure.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres personalSpace = 1.1F;
constexpr Metres enemyClearance = 3.5F;
constexpr float crowdingPenalty = 0.6F;
constexpr auto higherScore = [](const SpotRating& a, const SpotRating& b) { return a.score > b.score; };

class Rater {
public:
    Rater(const Context& ctx, const Self& self, const SpotSearch& search)
        : ctx_(ctx), self_(self), search_(search), exposure_(ctx, self, search.posting.anchor),
          line_(search.posting.inLine && self.order.line ? &*self.order.line : nullptr) {}

    /// The terms that cost no rays, with a guess at the others in the score.
    SpotRating estimate(const CoverSlot& spot) const {
        SpotRating rating{spot, 0, {}, veto(spot)};
        if (rating.veto != Reason::None) {
            return rating;
        }
        const Tuning& tuning = ctx_.tuning;
        const Vec2 at = spot.hide.xy();
        const bool staying = search_.favourCurrent && search_.current && sameSpot(spot, *search_.current);
        rating.terms = {
            {TermId::Protection, 0},
            {TermId::LineOfFire, 0},
            {TermId::Ordered, -tuning.coverOrdered * distance(at, search_.posting.anchor.xy())},
            {TermId::Lane, -tuning.coverLane * outsideLane(spot)},
            {TermId::Zone, -zonePenalty(at)},
            {TermId::Travel, -tuning.coverTravel * distance(at, self_.position().xy())},
            {TermId::Crowding, -crowding(at)},
            {TermId::Staying, staying ? tuning.coverMargin : 0},
        };
        rating.score = sum(rating.terms) + exposure_.facing(spot);
        return rating;
    }

    SpotRating complete(SpotRating rating) const {
        rating.terms[0].value =
            ctx_.tuning.coverProtection * search_.shelterWeight * exposure_.protection(ctx_, rating.spot);
        rating.terms[1].value =
            ctx_.tuning.coverLineOfFire * search_.fireWeight * exposure_.lineOfFire(ctx_, self_, rating.spot);
        rating.score = sum(rating.terms);
        return rating;
    }

private:
    Reason veto(const CoverSlot& spot) const {
        const Vec2 at = spot.hide.xy();
        bool reserved = false;
        self_.team.forEachClaimIn(around(at, personalSpace), [&](const Claim& claim) {
            reserved = reserved || (claim.id != self_.id() && distance(claim.position, at) < personalSpace);
        });
        if (reserved) {
            return Reason::Reserved;
        }
        for (const Hazard& hazard : self_.senses.hazards) {
            if (distance(hazard.position.xy(), at) < hazard.radius) {
                return Reason::GrenadeNear;
            }
        }
        for (const Threat& threat : self_.memory.threats()) {
            const Vec2 offset = threat.position().xy() - at;
            if (dot(offset, offset) < enemyClearance * enemyClearance && !threat.vacated &&
                ctx_.since(threat.updated) < 5) {
                return Reason::EnemyTooClose;
            }
        }
        if (search_.posting.laneOnly && line_ != nullptr && self_.order.lane &&
            line_->outsideLane(*self_.order.lane, at) > 0) {
            return Reason::OutOfLane;
        }
        // Ground that he has to hold is his, wherever the line runs.
        return line_ != nullptr && !search_.posting.zone && line_->depthOf(at) > 0 ? Reason::InNeutralArea
                                                                                   : Reason::None;
    }

    Metres outsideLane(const CoverSlot& spot) const {
        if (line_ == nullptr || !self_.order.lane) {
            return 0;
        }
        const int lane = *self_.order.lane;
        const Metres outside =
            std::max(line_->outsideLane(lane, spot.hide.xy()), line_->outsideLane(lane, spot.fire.xy()));
        // The first step over the edge counts for more than the later ones.
        return clamp01(outside + 0.5F) * 1.5F + std::max(outside, 0.0F) * 0.3F;
    }

    float zonePenalty(Vec2 at) const {
        const ZoneId zone = search_.posting.zone;
        const Metres outside = zone ? distanceOutside(ctx_.zones[zone.index()].outline, at) : 0;
        return outside > 0 ? 1 + 0.2F * outside : 0;
    }

    float crowding(Vec2 at) const {
        const Metres spacing = ctx_.tuning.coverSpacing;
        float total = 0;
        self_.team.forEachClaimIn(around(at, spacing), [&](const Claim& claim) {
            if (claim.id != self_.id()) {
                total += crowdingPenalty * clamp01(1 - distance(claim.position, at) / spacing);
            }
        });
        return total;
    }

    const Context& ctx_;
    const Self& self_;
    const SpotSearch& search_;
    Exposure exposure_;
    const Frontline* line_;
};

/// The anchor and a ring round it, so that there is a choice, and room for all, where there is no cover.
FixedList<CoverSlot, 7> openGround(const Context& ctx, const Self& self, const Posting& posting) {
    FixedList<CoverSlot, 7> spots;
    for (int i = 0; i < 7; ++i) {
        const Metres radius = i == 0 ? 0 : std::min(posting.reach, 3.5F);
        const Vec3 point =
            posting.anchor.moved(rotated(self.order.watch, 60.0F * static_cast<float>(i)) * radius);
        if (const std::optional<Vec3> ground = ctx.world.nearestGround(point, 1)) {
            spots.add({{}, CoverKind::None, *ground, *ground, {}});
        }
    }
    return spots;
}

} // namespace

SpotRating rateOneSpot(const Context& ctx, const Self& self, const SpotSearch& search,
                       const CoverSlot& spot) {
    const Rater rater(ctx, self, search);
    const SpotRating rating = rater.estimate(spot);
    return rating.veto == Reason::None ? rater.complete(rating) : rating;
}

void rateSpots(const Context& ctx, const Self& self, const SpotSearch& search, Shortlist& shortlist) {
    const Rater rater(ctx, self, search);
    FixedList<SpotRating, 11> cover;
    FixedList<SpotRating, 4> open;
    FixedList<SpotRating, 4> vetoed;
    shortlist.clear();

    if (search.current) {
        const SpotRating rating = rater.estimate(*search.current);
        rating.veto == Reason::None ? shortlist.add(rater.complete(rating)) : vetoed.add(rating);
    }
    const auto consider = [&](const CoverSlot& spot, auto& likeliest) {
        if (search.current && sameSpot(spot, *search.current)) {
            return;
        }
        const SpotRating rating = rater.estimate(spot);
        if (rating.veto == Reason::None) {
            likeliest.addSorted(rating, higherScore);
        } else if (spot.id) {
            vetoed.add(rating);
        }
    };
    ctx.world.coverNear(search.posting.anchor, search.posting.reach, ctx.scratch.slots);
    for (const CoverSlot& slot : ctx.scratch.slots) {
        consider(slot, cover);
    }
    for (const CoverSlot& spot : openGround(ctx, self, search.posting)) {
        consider(spot, open);
    }

    for (const SpotRating& rating : cover) {
        shortlist.addSorted(rater.complete(rating), higherScore);
    }
    for (const SpotRating& rating : open) {
        shortlist.addSorted(rater.complete(rating), higherScore);
    }
    for (const SpotRating& rating : vetoed) {
        shortlist.add(rating);
    }
}

} // namespace sandtable::ai

#include "squad/manoeuvres/follow_query.hpp"
#include "soldier/body/main_threats.hpp"

namespace sandtable::ai {

namespace {

/// Whether a place is ahead of one who stands at `from`, in a strip that widens by `flare` for each metre.
bool aheadOf(Vec3 from, Vec2 way, Vec3 place, Metres halfWidth, float flare) {
    const Vec2 offset = place.xy() - from.xy();
    return dot(offset, way) > -0.3F && std::abs(cross(way, offset)) < halfWidth + flare * dot(offset, way) &&
           atOneHeight(from, place);
}

/// Whether a straight walk between two places passes in front of a soldier.
bool crossesLineOf(const Soldier& soldier, Vec3 from, Vec3 to) {
    const Vec2 aim = direction(soldier.body().facing);
    const Vec2 a = from.xy() - soldier.position().xy();
    const Vec2 b = to.xy() - soldier.position().xy();
    return (cross(aim, a) > 0) != (cross(aim, b) > 0) &&
           dot(mix(a, b, cross(aim, a) / (cross(aim, a) - cross(aim, b))), aim) > -0.8F;
}

} // namespace

CompanionPlaces::CompanionPlaces(const Context& ctx, const Situation& situation, std::span<const Vec3> trail)
    : ctx_(ctx), situation_(situation), leader_(situation.party.escort->leader), trail_(trail),
      enemy_(fighting(situation.state) ? situation.party.nearestThreat(leader_.position()) : nullptr),
      wanted_(ctx.tuning.followDistance +
              0.25F * static_cast<float>(std::min<std::size_t>(situation.party.company.size(), 12) - 1)) {
    for (const Portal& portal : ctx.ground.portals) {
        if (portal.walkable() && portal.kind != PortalKind::Border &&
            separation(portal.position, leader_.position()) < 3 * wanted_) {
            doors_.add(portal.position);
        }
    }
}

Reason CompanionPlaces::checkPlace(Vec3 place, Metres margin) const {
    constexpr std::size_t mostMinded = 8;
    const std::span<const Soldier* const> company = situation_.party.escort->company;
    for (const Soldier* other : company.first(std::min(company.size(), mostMinded))) {
        const Body& body = other->body();
        // The others of a squad on the march face the way that he does, so only his own line counts then.
        if ((other == &leader_ || enemy_ != nullptr) &&
            aheadOf(body.position, direction(body.facing), place, 1 + margin, 0.2F + margin / 3)) {
            return Reason::InLeadersLine;
        }
        if (separation(body.position, place) < 1.2F + margin ||
            (length(body.velocity) > 1 && separation(body.position, place) < 5 &&
             aheadOf(body.position, unit(body.velocity), place, 0.9F + margin, 0))) {
            return Reason::InTheWay;
        }
    }
    return std::ranges::any_of(doors_, [&](Vec3 door) { return separation(door, place) < 1.4F + margin; })
               ? Reason::InTheWay
               : Reason::None;
}

Reason CompanionPlaces::whyLeave(const Soldier& companion) const {
    const Vec3 place = companion.destination();
    const bool leaderMoves = length(leader_.body().velocity) > 1;
    const Metres slack = leaderMoves ? 0.5F : (enemy_ != nullptr ? 6.0F : 3.0F);
    const bool lost =
        companion.inPosition() && enemy_ == nullptr &&
        !ctx_.world.clear(ctx_.physique.eye(place, Stance::Stand),
                          ctx_.physique.eye(leader_.position(), Stance::Stand), LineKind::Shot) &&
        ctx_.since(companion.lastOrdered()) > 3;
    if (separation(place, leader_.position()) > wanted_ + slack + (companion.inCover() ? 2.0F : 0) ||
        companion.cutOff() || lost) {
        return Reason::Following;
    }
    if (enemy_ != nullptr && companion.inPosition() &&
        ctx_.since(std::max(companion.lastShotChance(), companion.lastOrdered())) > 6) {
        return Reason::NoLineOfFire;
    }
    return checkPlace(companion.inPosition() ? companion.position() : place, 0);
}

void CompanionPlaces::gatherCandidates() {
    const Vec3 here = leader_.footing();
    const auto addWalk = [&](Vec3 from, Vec2 offset) {
        if (const std::optional<Vec3> place = walkFrom(ctx_, from, offset)) {
            candidates_.add(openSpot(*place));
        }
    };
    for (std::size_t i = 0; i + 1 < trail_.size(); ++i) {
        if (separation(trail_[i], here) < 2 * wanted_ + 2) {
            const Vec2 side = perpendicular(unit(trail_[i + 1].xy() - trail_[i].xy()));
            candidates_.add(openSpot(trail_[i]));
            addWalk(trail_[i], side * 1.5F);
            addWalk(trail_[i], side * -1.5F);
        }
    }
    for (const Degrees turn : {70.0F, 95.0F, 125.0F, 155.0F, 180.0F, -155.0F, -125.0F, -95.0F, -70.0F}) {
        addWalk(here, direction(leader_.body().facing + turn) * wanted_);
        addWalk(here, direction(leader_.body().facing + turn) * (wanted_ * 0.6F));
    }
    if (enemy_ != nullptr) {
        ctx_.world.coverNear(here, wanted_ + 4, ctx_.scratch.slots);
        for (const CoverSlot& slot : ctx_.scratch.slots) {
            if (!candidates_.full() &&
                dot(slot.facing, unit(enemy_->position().xy() - slot.hide.xy())) > 0.4F &&
                atOneHeight(slot.hide, here) && ctx_.world.walkable(here, slot.hide)) {
                candidates_.add(slot);
            }
        }
    }
}

CoverSlot CompanionPlaces::findFor(const Soldier& companion) {
    using Spot = const CoverSlot&;
    if (candidates_.empty()) {
        gatherCandidates();
    }
    const Vec3 here = leader_.position();
    const bool leaderMoves = length(leader_.body().velocity) > 1;
    const Vec2 ahead =
        enemy_ != nullptr ? unit(enemy_->position().xy() - here.xy()) : direction(leader_.body().facing);
    // In a fight he comes up level with the leader, and in a press a little ahead. Each is the cosine of his
    // bearing.
    const float fightingBearing = situation_.state == SquadState::Press ? 0.25F : -0.1F;
    const float bearing = enemy_ != nullptr ? fightingBearing : -0.8F;
    const auto taken = [&](Spot spot) {
        return std::ranges::any_of(situation_.party.company, [&](const Soldier* other) {
            return other != &companion && other->orders().move.posted() &&
                   separation(other->orders().move.posting.anchor, spot.hide) < 1.4F;
        });
    };
    PositionQuery query(
        4, filterBy([&](Spot s) { return taken(s) ? Reason::Reserved : checkPlace(s.hide, 0.4F); }),
        filterBy([&](Spot s) { return checkPlace(s.fire, 0); }),
        scoreBy(
            TermId::NearLeader, -0.25F,
            [&](Spot s) { return std::abs(separation(s.hide, here) - wanted_ * (leaderMoves ? 0.7F : 1)); }),
        scoreBy(TermId::BehindLeader, -1,
                [&](Spot s) {
                    return std::abs(dot(unit(s.hide.xy() - here.xy()), ahead) - bearing) +
                           (crossesLineOf(leader_, companion.position(), s.hide) ? 2.0F : 0.0F);
                }),
        scoreBy(TermId::Travel, -0.08F, distanceFrom(companion.position())),
        scoreBy(TermId::Protection, leaderMoves ? 0.3F : 1.5F, [](Spot s) { return s.id ? 1.0F : 0.0F; }),
        scoreBy<Cost::Costly>(TermId::LineOfFire, 1, [&](Spot s) {
            return enemy_ != nullptr && canFireAt(ctx_, s.fire, enemy_->position()) ? 1.0F : 0.0F;
        }));
    query.considerLikeliest<8>(candidates_, [](Spot /*any*/) { return 0.0F; });
    const std::optional<CoverSlot> best = situation_.positions.finish(ctx_, PositionPurpose::Post, query);
    if (best) {
        return *best;
    }
    const auto clear = std::find_if(trail_.rbegin(), trail_.rend(),
                                    [&](Vec3 place) { return separation(place, here) > wanted_; });
    return openSpot(
        clear != trail_.rend()
            ? *clear
            : (separation(companion.position(), here) > 2 * wanted_ ? here : companion.footing()));
}

} // namespace sandtable::ai

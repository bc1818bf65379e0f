#include "squad/errand.hpp"

#include "soldier/placement.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds replanInterval = 3;
/// A march toward a known threat is replanned when the threat turns out to be this far from its end.
constexpr Metres strayed = 10;
constexpr Metres guardReach = 7;

} // namespace

void takeUpGuard(const Context& ctx, const Party& party, bool inZones) {
    for (Soldier* member : party.members) {
        Posting posting{member->station(), guardReach, Pace::Walk, false, false, {}};
        if (member->order().role == Role::Marcher) {
            posting.anchor = member->order().posting->anchor; // A straggler still has to catch up.
        }
        if (inZones) {
            const Vec2 here = member->position().xy();
            posting.zone = party.groundToHold(ctx, here);
            posting.zone =
                posting.zone ? posting.zone : party.nearestZone(ctx, ZoneKind::Fortification, here);
            const Zone& zone = ctx.zones[posting.zone.index()];
            if (!contains(zone.outline, here)) {
                const Vec3 heart = heartOf(ctx, zone, member->position().z).value_or(posting.anchor);
                posting.anchor = placeNear(ctx, heart, mix(keptInside(zone, here), heart.xy(), 0.25F));
            }
        }
        member->order().post(Role::Guard, posting);
    }
}

void Errand::suspend(const Context& ctx, const Party& party) {
    suspended_ = ctx.now;
    doing_.reset();
    search_.observe(party);
}

Transition Errand::duty(const Context& ctx, const Party& party, bool enemiesExist) const {
    const bool enemyKnown = party.nearestThreat(party.centre()) != nullptr;
    if (pending(party) && enemyKnown && enemiesExist && ctx.since(suspended_) < ctx.tuning.searchTime) {
        return {SquadState::Search, Reason::ContactLost};
    }
    if (pending(party)) {
        return {SquadState::Advance, Reason::HasGoal};
    }
    if (!party.def.zones.empty()) {
        return {SquadState::Hold, Reason::HasZones};
    }
    if (goalReached_ && (!enemiesExist || (ctx.since(*goalReached_) < ctx.tuning.goalWait && !enemyKnown &&
                                           doing_ != SquadState::Search))) {
        return {SquadState::Hold, Reason::GoalReached};
    }
    return {enemiesExist ? SquadState::Search : SquadState::Hold, Reason::NothingToHold};
}

Transition Errand::think(const Context& ctx, const Party& party, bool enemiesExist) {
    search_.observe(party);
    const Transition now = duty(ctx, party, enemiesExist);
    const bool starting = doing_ != now.state;
    doing_ = now.state;
    if (now.state == SquadState::Search) {
        search(ctx, party, starting);
    } else if (now.state == SquadState::Advance) {
        if (starting) {
            march_.start(*party.def.goal);
        }
        if (march_.advance(ctx, party)) {
            goalReached_ = ctx.now;
        }
    } else if (starting) {
        takeUpGuard(ctx, party, !party.def.zones.empty());
    }
    return now;
}

void Errand::search(const Context& ctx, const Party& party, bool starting) {
    const Threat* threat = party.nearestThreat(party.centre());
    const bool rested = ctx.since(replanned_) > replanInterval;
    // A cold trail is followed once; fresh news is always worth a turn.
    const bool lead = threat != nullptr && (starting || threat->updated > replanned_);
    if (lead && (starting || (rested && (!chasing_ || groundDistance(threat->position(),
                                                                     march_.destination()) > strayed)))) {
        march_.start(threat->position());
        replanned_ = ctx.now;
        chasing_ = true;
    } else if (starting || (march_.advance(ctx, party) && rested)) {
        if (!starting) {
            search_.ruleOut(march_.destination().xy());
        }
        march_.start(search_.nextPlace(ctx, party));
        replanned_ = ctx.now;
        chasing_ = false;
    }
}

std::optional<Vec3> Errand::destination() const {
    return doing_ && doing_ != SquadState::Hold ? std::optional(march_.destination()) : std::nullopt;
}

} // namespace sandtable::ai

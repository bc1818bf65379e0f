#include "squad/errand.hpp"

#include "soldier/placement.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds replanInterval = 3;
/// A march toward a known threat is replanned when the threat turns out to be this far from its end.
constexpr Metres strayed = 10;
constexpr Metres guardReach = 7;
constexpr Seconds clueLife = 25;

/// The freshest that any member has.
std::optional<Clue> clueOf(const Context& ctx, const Party& party) {
    std::optional<Clue> freshest;
    for (const Soldier* member : party.members) {
        const std::optional<Clue>& clue = member->vigilance().clue();
        freshest = clue && ctx.since(clue->time) < clueLife && (!freshest || clue->time > freshest->time)
                       ? clue
                       : freshest;
    }
    return freshest;
}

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
    if (!enemyKnown && !urgent() && clueOf(ctx, party)) {
        return {SquadState::Investigate, Reason::SomethingAmiss};
    }
    const bool patrols = !party.def.patrol.empty();
    if (!pending(party) && patrols) {
        return enemyKnown && enemiesExist ? Transition{SquadState::Search, Reason::SomethingAmiss}
                                          : Transition{SquadState::Patrol, Reason::HasPatrol};
    }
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
    if (!party.members[0]->alert()) {
        return {SquadState::Hold, Reason::NotAlert};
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
        advance(ctx, party, starting);
    } else if (now.state == SquadState::Patrol) {
        patrol(ctx, party, starting);
    } else if (now.state == SquadState::Investigate) {
        investigate(ctx, party, starting);
    } else if (starting) {
        takeUpGuard(ctx, party, !party.def.zones.empty());
    }
    return now;
}

void Errand::advance(const Context& ctx, const Party& party, bool starting) {
    const std::vector<Vec3>& waypoints = party.def.waypoints;
    const auto setOut = [&] {
        march_.start(waypoint_ < waypoints.size() ? waypoints[waypoint_] : *party.def.goal);
    };
    if (starting) {
        setOut();
    }
    if (!march_.advance(ctx, party)) {
        return;
    }
    if (waypoint_ < waypoints.size()) {
        ++waypoint_;
        setOut();
    } else {
        goalReached_ = ctx.now;
    }
}

void Errand::patrol(const Context& ctx, const Party& party, bool starting) {
    const std::vector<Vec3>& loop = party.def.patrol;
    if (starting || (march_.advance(ctx, party) && loop.size() > 1)) {
        beat_ = (beat_ + (starting ? 0 : 1)) % loop.size();
        march_.start(loop[beat_]);
    }
}

void Errand::investigate(const Context& ctx, const Party& party, bool starting) {
    const Vec3 place = clueOf(ctx, party)->position;
    if (starting || (ctx.since(replanned_) > replanInterval &&
                     groundDistance(place, march_.destination()) > strayed / 2)) {
        march_.start(ctx.world.nearestGround(place, guardReach).value_or(place));
        replanned_ = ctx.now;
    }
    march_.advance(ctx, party);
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

#include "squad/situation/move_task.hpp"

namespace sandtable::ai {

std::optional<Clue> clueOf(const Context& ctx, const Party& party) {
    constexpr Seconds clueLife = 25;
    std::optional<Clue> freshest;
    for (const Soldier* member : party.members) {
        const std::optional<Clue>& clue = member->vigilance().clue();
        freshest = clue && ctx.since(clue->time) < clueLife && (!freshest || clue->time > freshest->time)
                       ? clue
                       : freshest;
    }
    return freshest;
}

void MoveTask::obey() {
    goalReached_.reset();
    waypoint_ = 0;
    suspended_ = {};
    urgent_ = true;
}

Transition MoveTask::duty(const Context& ctx, const Party& party, SquadState doing, bool enemiesExist) const {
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
                                           doing != SquadState::Search))) {
        return {SquadState::Hold, Reason::GoalReached};
    }
    if (!party.members[0]->alert()) {
        return {SquadState::Hold, Reason::NotAlert};
    }
    return {enemiesExist ? SquadState::Search : SquadState::Hold, Reason::NothingToHold};
}

Vec3 MoveTask::nextStop(const Party& party) const {
    return waypoint_ < party.def.waypoints.size() ? party.def.waypoints[waypoint_] : *party.def.goal;
}

void MoveTask::reachStop(const Context& ctx, const Party& party) {
    if (waypoint_ < party.def.waypoints.size()) {
        ++waypoint_;
    } else {
        goalReached_ = ctx.now;
    }
}

} // namespace sandtable::ai

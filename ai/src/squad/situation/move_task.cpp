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
    reassign(true);
    suspended_ = {};
    urgent_ = true;
}

void MoveTask::reassign(bool newGoal) {
    if (newGoal) {
        goalReached_.reset();
        waypoint_ = 0;
        urgent_ = false;
    }
    unreachable_.reset();
    zoneMissed_.reset();
    goalMissed_ = patrolMissed_ = false;
}

void MoveTask::miss(const Context& ctx, const Party& party, SquadState state, Objective objective,
                    Vec3 place) {
    goalMissed_ = goalMissed_ || objective == Objective::Goal;
    patrolMissed_ = patrolMissed_ || objective == Objective::Patrol;
    zoneMissed_ = objective == Objective::Zone ? place : zoneMissed_;
    if (std::exchange(unreachable_, place) != place) {
        const SoldierId alone =
            party.def.control == Control::Individual ? party.members[0]->id() : SoldierId{};
        announce(ctx, {alone, party.def.id}, Reason::Unreachable, {state, 0, {}});
    }
}

void MoveTask::missPost(const Context& ctx, const Party& party, SquadState state, Objective objective,
                        const Soldier& soldier) {
    const Vec3 post = soldier.orders().move.posting.anchor;
    // He may not yet have heard of a change that has opened the way.
    if (unreachable_ != post && canReach(ctx, soldier.footing(), post) == false) {
        miss(ctx, party, state, objective, post);
    }
}

void MoveTask::review(const Context& ctx, const Party& party) {
    constexpr float boundingSpeed = 1.4F; // m/s
    constexpr Seconds timeToSpare = 12;
    shortOfTime_ =
        deadline_ && pending(party) &&
        (shortOfTime_ ||
         *deadline_ - ctx.now < timeToSpare + separation(party.middle(), *party.def.goal) / boundingSpeed);
    changed_ = std::exchange(changing_, {});
    if (!std::exchange(retrying_, false) && !changed_.any) {
        return;
    }
    const auto opened = [&](Vec3 place) {
        const std::optional<bool> way = canReach(ctx, party.leader().footing(), place);
        retrying_ = retrying_ || !way;
        if (way == true) {
            found(place);
        }
        return way == true;
    };
    const std::optional<Vec3> reported = unreachable_;
    const bool tryGoal = goalMissed_ && party.def.goal;
    if (reported && reported != zoneMissed_ && !(tryGoal && reported == party.def.goal)) {
        opened(*reported);
    }
    if (zoneMissed_ && opened(*zoneMissed_)) {
        zoneMissed_.reset();
    }
    if (tryGoal && opened(*party.def.goal)) {
        goalMissed_ = false;
        urgent_ = urgent(); // An order that was given up no longer comes before a fight.
        goalReached_.reset();
    }
    patrolMissed_ = false;
}

Transition MoveTask::duty(const Context& ctx, const Party& party, SquadState doing, bool enemiesExist) const {
    if (party.escort != nullptr) {
        return {SquadState::Hold, Reason::Following};
    }
    const bool enemyKnown = party.nearestThreat(party.centre()) != nullptr;
    if (!enemyKnown && !urgent() && party.holdsFire != Reason::LyingInWait && clueOf(ctx, party)) {
        return {SquadState::Investigate, Reason::SomethingAmiss};
    }
    const bool patrols = !party.def.patrol.empty() && !patrolMissed_;
    if (!pending(party) && patrols) {
        return enemyKnown && enemiesExist ? Transition{SquadState::Search, Reason::SomethingAmiss}
                                          : Transition{SquadState::Patrol, Reason::HasPatrol};
    }
    if (pending(party) && enemyKnown && enemiesExist && !shortOfTime_ &&
        ctx.since(suspended_) < ctx.tuning.searchTime) {
        return {SquadState::Search, Reason::ContactLost};
    }
    if (pending(party)) {
        return {SquadState::Advance, Reason::HasGoal};
    }
    if (party.holdsFire == Reason::LyingInWait) {
        return {SquadState::Hold, Reason::LyingInWait};
    }
    if (!party.def.zones.empty()) {
        return {SquadState::Hold, Reason::HasZones};
    }
    if (goalReached_ && (!enemiesExist || (ctx.since(*goalReached_) < ctx.tuning.goalWait && !enemyKnown &&
                                           doing != SquadState::Search))) {
        return {SquadState::Hold, goalMissed_ ? Reason::Unreachable : Reason::GoalReached};
    }
    if (!party.members[0]->alert()) {
        return {SquadState::Hold, Reason::NotAlert};
    }
    if (!enemyKnown && ctx.since(gaveUp_) < ctx.tuning.searchRest) {
        return {SquadState::Hold, Reason::SearchedEverywhere};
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

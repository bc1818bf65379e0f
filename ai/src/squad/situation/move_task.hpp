#pragma once

#include "positions/routes.hpp"
#include "squad/situation/party.hpp"
#include "squad/situation/position_log.hpp"

namespace sandtable::ai {

struct Transition {
    SquadState state = SquadState::Hold;
    Reason reason = Reason::None;
};

/// What a place that a party was sent to was for.
enum class Objective : std::uint8_t { Stop, Goal, Patrol, Zone };

/// What a party has to do out of contact, and how far it has got: look into a clue, else advance to its goal,
/// else walk its patrol, else hold its zones, else search for the enemy.
class MoveTask {
public:
    /// Call on each thought while the party is busy with a fight.
    void suspend(const Context& ctx) { suspended_ = ctx.now; }
    /// The party has a new goal, which comes before any fight.
    void obey();
    /// The party has a new goal or new zones, which can wait for the end of a fight.
    void reassign(bool newGoal);
    /// What the party should be doing, given what it is `doing`. It searches only if `enemiesExist`.
    Transition duty(const Context& ctx, const Party& party, SquadState doing, bool enemiesExist) const;

    /// Whether it is on its way under an order, and stops for no fight.
    bool urgent() const { return urgent_ && !goalReached_; }
    /// Whether the party has somewhere to go, and so no reason to stay in its zones.
    bool pending(const Party& party) const { return party.def.goal && !goalReached_; }
    /// The next waypoint, or the goal. It must be pending.
    Vec3 nextStop(const Party& party) const;
    /// Whether the next stop is the goal itself.
    bool onLastStretch(const Party& party) const { return waypoint_ >= party.def.waypoints.size(); }
    void reachStop(const Context& ctx, const Party& party);

    /// Reports that there is no way to a place, unless that is known. With `Objective::Stop` the party only
    /// passes it by; with any other it gives that objective up until the ground changes.
    void miss(const Context& ctx, const Party& party, SquadState state, Objective objective, Vec3 place);
    /// As that, for the post of a soldier who has found no way to it.
    void missPost(const Context& ctx, const Party& party, SquadState state, Objective objective,
                  const Soldier& soldier);
    /// Takes back the report of a place, now that there is a way to it.
    void found(Vec3 place) { unreachable_ = unreachable_ == place ? std::nullopt : unreachable_; }
    const std::optional<Vec3>& unreachable() const { return unreachable_; }
    /// Whether it has zones to keep to, and nowhere else to go.
    bool bound(const Party& party) const {
        return !pending(party) && !party.def.zones.empty() && !zoneMissed_;
    }

    void groundChanged(const Box& area) { changing_.add(area); }
    /// Call at the start of each thought. After a change in the ground, it tries for what it has missed.
    void review(const Context& ctx, const Party& party);
    /// What has changed between the last thought and this one.
    const ChangedGround& changed() const { return changed_; }

    void setDeadline(std::optional<Moment> deadline) { deadline_ = deadline; }
    /// Whether it must go for its goal now, if it is to get there in time by bounds.
    bool shortOfTime() const { return shortOfTime_; }
    /// The party has looked everywhere, and rests before it looks again.
    void giveUpSearch(const Context& ctx) { gaveUp_ = ctx.now; }
    Moment gaveUpSearch() const { return gaveUp_; }

    void serialise(auto& w) {
        w("goal_reached", goalReached_);
        w("waypoint", waypoint_);

        w("suspended", suspended_);
        w("urgent", urgent_);
        w("unreachable", unreachable_);
        w("goal_missed", goalMissed_);
        w("patrol_missed", patrolMissed_);
        w("zone_missed", zoneMissed_);
        w("retrying", retrying_);
        w("changing", changing_);
        w("deadline", deadline_);
        w("short_of_time", shortOfTime_);
        w("gave_up", gaveUp_);
    }

private:
    std::optional<Moment> goalReached_;
    std::size_t waypoint_ = 0; ///< The next on the way to the goal.

    Moment suspended_;
    bool urgent_ = false;
    std::optional<Vec3> unreachable_;
    bool goalMissed_ = false;
    bool patrolMissed_ = false;
    std::optional<Vec3> zoneMissed_;
    bool retrying_ = false; ///< The ground has changed, and it has yet to hear whether that helps.
    ChangedGround changing_;
    ChangedGround changed_;
    std::optional<Moment> deadline_;
    bool shortOfTime_ = false;
    Moment gaveUp_;
};

/// The freshest that any member has.
std::optional<Clue> clueOf(const Context& ctx, const Party& party);

} // namespace sandtable::ai

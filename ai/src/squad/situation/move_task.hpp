#pragma once

#include "squad/situation/search_history.hpp"

namespace sandtable::ai {

struct Transition {
    SquadState state = SquadState::Hold;
    Reason reason = Reason::None;
};

/// What a party has to do out of contact, and how far it has got: look into a clue, else advance to its goal,
/// else walk its patrol, else hold its zones, else search for the enemy.
class MoveTask {
public:
    /// Call on each thought while the party is busy with a fight.
    void suspend(const Context& ctx) { suspended_ = ctx.now; }
    /// The party has a new goal, which comes before any fight.
    void obey();
    /// What the party should be doing, given what it is `doing`. It searches only if `enemiesExist`.
    Transition duty(const Context& ctx, const Party& party, SquadState doing, bool enemiesExist) const;

    /// Whether it is on its way under an order, and stops for no fight.
    bool urgent() const { return urgent_ && !goalReached_; }
    /// Whether the party has somewhere to go, and so no reason to stay in its zones.
    bool pending(const Party& party) const { return party.def.goal && !goalReached_; }
    /// The next waypoint, or the goal. It must be pending.
    Vec3 nextStop(const Party& party) const;
    void reachStop(const Context& ctx, const Party& party);

    SearchHistory& history() { return history_; }

    void serialise(auto& w) {
        w("goal_reached", goalReached_);
        w("waypoint", waypoint_);
        w("history", history_);
        w("suspended", suspended_);
        w("urgent", urgent_);
    }

private:
    std::optional<Moment> goalReached_;
    std::size_t waypoint_ = 0; ///< The next on the way to the goal.
    SearchHistory history_;
    Moment suspended_;
    bool urgent_ = false;
};

/// The freshest that any member has.
std::optional<Clue> clueOf(const Context& ctx, const Party& party);

} // namespace sandtable::ai

#pragma once

#include "squad/march.hpp"
#include "squad/search.hpp"

namespace sandtable::ai {

struct Transition {
    SquadState state = SquadState::Hold;
    Reason reason = Reason::None;
};

inline Mission missionIn(SquadState state) {
    if (state == SquadState::Search) {
        return Mission::Seeking;
    }
    return state == SquadState::Retreat ? Mission::Fleeing : Mission::None;
}

/// What a party does out of contact: look into a clue, else advance to its goal, else walk its patrol, else
/// hold its zones, else search for the enemy.
class Errand {
public:
    void reserve() { march_.reserve(); }

    /// Call on each thought while the party is busy with something else.
    void suspend(const Context& ctx, const Party& party);
    void obey() {
        doing_.reset();
        goalReached_.reset();
        waypoint_ = 0;
        suspended_ = {};
        urgent_ = true;
    }
    /// Whether it is on its way under an order, and stops for no fight.
    bool urgent() const { return urgent_ && !goalReached_; }
    /// Gives the orders anew on the next thought.
    void restart() { doing_.reset(); }
    /// Carries on, and returns what the party is doing. It searches only if `enemiesExist`.
    Transition think(const Context& ctx, const Party& party, bool enemiesExist);

    std::optional<Vec3> destination() const;
    /// Whether the party has somewhere to go, and so no reason to stay in its zones.
    bool pending(const Party& party) const { return party.def.goal && !goalReached_; }

private:
    Transition duty(const Context& ctx, const Party& party, bool enemiesExist) const;
    void search(const Context& ctx, const Party& party, bool starting);
    void advance(const Context& ctx, const Party& party, bool starting);
    void patrol(const Context& ctx, const Party& party, bool starting);
    void investigate(const Context& ctx, const Party& party, bool starting);

    std::optional<SquadState> doing_;
    std::optional<Moment> goalReached_;
    std::size_t waypoint_ = 0; ///< The next on the way to the goal.
    std::size_t beat_ = 0;     ///< The next point of the patrol.
    March march_;
    Search search_;
    Moment suspended_;
    Moment replanned_;
    bool chasing_ = false;
    bool urgent_ = false;
};

/// Posts the party in cover where it stands, or in the zones that it has to hold.
void takeUpGuard(const Context& ctx, const Party& party, bool inZones);

} // namespace sandtable::ai

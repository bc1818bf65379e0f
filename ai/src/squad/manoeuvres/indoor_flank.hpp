#pragma once

#include "ground/safe_route.hpp"
#include "squad/manoeuvres/door_drill.hpp"

namespace sandtable::ai {

/// Takes some of a party through rooms that the enemy does not hold to another way into his, while the rest
/// keep him at the first.
class IndoorFlank {
public:
    /// Nothing if there is no other way in that can be reached unseen.
    static std::optional<IndoorFlank> plan(const Context& ctx, const Situation& situation);

    /// Claims the flankers, and leads them on.
    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew);
    bool underWay() const { return !men_.empty(); }
    void describe(SquadSnapshot& snapshot) const;

    void serialise(auto& w) {
        w("men", men_);
        w("way", way_);
        w("door", door_);
        w("drill", drill_);
        w("began", began_);
    }

private:
    void pickMen(const Context& ctx, const Situation& situation, const Crew& crew);

    FixedList<SoldierId, 4> men_;
    Waypoints way_; ///< What is left of it, with the next place first.
    Approach door_;
    std::optional<DoorDrill> drill_;
    Moment began_;
};

inline bool awayOnAFlank(const Soldier* soldier) {
    return soldier->orders().move.leavesLine;
}

} // namespace sandtable::ai

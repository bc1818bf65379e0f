#pragma once

#include "engine/combat/battlefield.hpp"
#include "engine/nav/nav_query.hpp"
#include "engine/physics/bodies.hpp"

namespace sandtable {

/// Turns the move, stance and heading of intents into motion, and counts the soldiers who get stuck.
class Movement {
public:
    explicit Movement(const Terrain& terrain) : bodies_(terrain, physique.radius) {}

    void add(Combatant& soldier, const NavQuery& query);
    /// One who is on a link falls to its lower end.
    void remove(Combatant& soldier, const NavQuery& query);
    void steer(const Battlefield& field, Combatant& soldier, const ai::Intent& intent);
    /// Moves everyone who was steered.
    void step(Battlefield& field, const NavQuery& query);

    /// How often a soldier has wanted to move for 5 s on end and got less than 0.5 m from where he began.
    int timesStuck() const { return timesStuck_; }

    SoldierId lastStuck() const { return lastStuck_; }

private:
    struct Effort {
        Vec2 from;
        Tick since = 0;
        Tick lastTried = longAgo;
        Tick lastJammed = longAgo;
        NavPoint ground{}; ///< On a layered map, where he is held to the navmesh.
    };

    /// Where the ground of a layered map lets him get to on this tick.
    Vec3 carry(const Battlefield& field, const NavQuery& query, Combatant& soldier);

    Bodies bodies_;
    std::vector<Effort> efforts_; ///< By id.
    int timesStuck_ = 0;
    SoldierId lastStuck_;
};

} // namespace sandtable

#pragma once

#include "engine/physics/terrain.hpp"

namespace sandtable {

/// The soldiers' bodies: discs that push each other and slide along obstacles. Those that touch something go
/// into a Box2D world that lasts for one step, so Box2D remembers nothing and a copy moves as the original
/// would. The others move in a straight line. On a layered map they only push each other, and the caller
/// keeps them on the navmesh.
class Bodies {
public:
    Bodies(const Terrain& terrain, Metres radius);

    void add(SoldierId id, Vec3 position);
    /// Puts him where the ground has let him go.
    void place(SoldierId id, Vec3 position) {
        discs_[id.index()].position = position.xy();
        discs_[id.index()].height = position.z;
    }
    void remove(SoldierId id) { discs_[id.index()] = {}; }
    /// Sets the velocity for the next step.
    void drive(SoldierId id, Vec2 velocity) { discs_[id.index()].velocity = velocity; }
    /// While this is on, he passes through other soldiers, though not through obstacles.
    void squeeze(SoldierId id, bool on);
    void step();
    Vec2 position(SoldierId id) const { return discs_[id.index()].position; }

private:
    struct Disc {
        Vec2 position;
        Vec2 velocity;
        Metres height = 0; ///< Of his feet, on a layered map.
        bool present = false;
        bool squeezing = false;
        bool atRest = false; ///< The last step left it where it was, so nothing is pushing it out.
        bool touching = false;
    };

    /// Fills `touchingDiscs_` and `touchedEdges_`.
    void findContacts();
    void findContactsOf(std::uint32_t index);
    void markTouching(std::uint32_t index);
    /// Moves the discs that touch something.
    void solveContacts();
    /// Leaves it where it is if a wall is in the way.
    void moveUnlessBlocked(Disc& disc, Vec2 to) const;

    const Terrain* terrain_;
    Metres radius_;
    std::vector<Disc> discs_; ///< By id.

    Grid<std::uint32_t> grid_; ///< Positions in `discs_`.
    std::size_t gridSizedFor_ = 0;
    std::vector<std::uint32_t> touchingDiscs_; ///< Positions in `discs_`.
    std::vector<std::uint32_t> touchedEdges_;  ///< Positions in the terrain's list.
};

} // namespace sandtable

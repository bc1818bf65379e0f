#pragma once

#include "engine/physics/terrain.hpp"

class b2World;
class b2Body;

namespace sandtable {

/// The soldiers' bodies: discs that push each other and slide along obstacles. A disc is in Box2D's world
/// only while it may touch something. In the clear it moves as it would there, at a small part of the cost.
class Bodies {
public:
    Bodies(const Terrain& terrain, Metres radius);
    Bodies(const Bodies&) = delete;
    Bodies& operator=(const Bodies&) = delete;
    ~Bodies();

    void add(SoldierId id, Vec2 position);
    void remove(SoldierId id);
    /// Sets the velocity for the next step.
    void drive(SoldierId id, Vec2 velocity);
    /// While this is on, he passes through other soldiers, though not through obstacles.
    void squeeze(SoldierId id, bool on);
    void step();
    Vec2 position(SoldierId id) const { return discs_[id.index()].position; }

private:
    struct Disc {
        Vec2 position;
        Vec2 velocity;
        b2Body* body = nullptr;
        Tick lastClose = 0; ///< When it last might have touched something.
        bool present = false;
        bool squeezing = false;
        bool unchecked = true; ///< It may have been put down on top of something.
    };

    /// Brings into the world each disc that may touch something on this step, and that thing.
    void findContacts();
    void findContactsOf(Disc& disc);
    void embody(Disc& disc);
    void embodyEdge(std::uint32_t index);
    void follow(Disc& disc) const;

    const Terrain& terrain_;
    Metres radius_;
    std::unique_ptr<b2World> world_;

    std::vector<Disc> discs_; ///< By id.
    Tick steps_ = 0;
    Grid<std::uint32_t> grid_; ///< Positions in `discs_`.
    std::size_t gridSizedFor_ = 0;
    /// By position in the terrain's list. An edge too is in the world only while a disc is close.
    std::vector<b2Body*> edgeBodies_;
    std::vector<std::uint32_t> edgesInWorld_;
    std::vector<Tick> edgeLastClose_;
};

} // namespace sandtable

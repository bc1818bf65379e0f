#pragma once

#include "engine/physics/terrain.hpp"

class b2World;
class b2Body;

namespace sandtable {

/// The soldiers' bodies: discs that push each other and slide along obstacles.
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
        b2Body* body = nullptr;
        Vec2 position;
        bool squeezing = false;
    };

    /// Obstacles join the physics world only as soldiers come near, so a large map costs nothing to start.
    void loadEdgesNear(Vec2 position);

    const Terrain& terrain_;
    Metres radius_;
    std::unique_ptr<b2World> world_;

    std::vector<Disc> discs_; ///< By id.
    GridLayout patches_;
    std::vector<bool> patchLoaded_;
    std::vector<bool> edgeLoaded_;
    std::vector<std::uint32_t> found_;
};

} // namespace sandtable

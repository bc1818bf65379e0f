#pragma once

#include "ground/portal_walk.hpp"
#include "squad/situation/party.hpp"

namespace sandtable::ai {

/// Where the enemies are that a party knows of, leaving out those of whom the news is stale.
FixedList<Vec3, maxThreats> enemyPlaces(const Party& party);

/// Whether most of the enemies that a party has seen, and at least three, have nothing but blades or claws.
bool facesMob(const Context& ctx, const Party& party);

/// Whether a party and its enemy are indoors, and by which portals they can get at each other.
class Quarters {
public:
    /// Call on each thought.
    void think(const Context& ctx, const Party& party);

    /// Most of the party is in rooms or corridors.
    bool inside() const { return inside_; }
    /// Most of the enemies that it knows of are.
    bool enemyInside() const { return enemyInside_; }
    /// The ways into the leader's room from where the enemy is believed to be. These are its front indoors.
    const Approaches& approaches() const { return approaches_; }

    void serialise(auto& w) {
        w("inside", inside_);
        w("enemy_inside", enemyInside_);
        w("approaches", approaches_);
        w("checked", checked_);
    }

private:
    bool inside_ = false;
    bool enemyInside_ = false;
    Approaches approaches_;
    Moment checked_;
};

} // namespace sandtable::ai

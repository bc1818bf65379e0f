#pragma once

#include "engine/combat/battlefield.hpp"
#include "engine/fight/frame.hpp"

namespace sandtable {

/// The soldier whom a human drives: his buttons, and the replication of his weapons.
class Player {
public:
    Player(const Combatant& soldier, const ai::Random& random);

    SoldierId soldier() const { return soldier_; }
    void press(const ai::Intent& intent) { intent_ = intent; }
    /// What his body, and the authority's weapons, are to do on this tick.
    ai::Intent decide(const Battlefield& field, const LinkSettings& link);
    /// Call at the end of the tick.
    void publish(const Battlefield& field);
    PlayerFrame frame(const Battlefield& field) const;
    /// See `Inventory::rebind`.
    void rebind(std::span<const WeaponDef> catalogue) { replication_.rebind(catalogue); }

private:
    SoldierId soldier_;
    ai::Intent intent_;
    Replication replication_;
    int shots_ = 0; ///< Of the authority, on the last tick.
};

} // namespace sandtable

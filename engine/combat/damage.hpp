#pragma once

#include "engine/combat/battlefield.hpp"

namespace sandtable {

inline void suppress(Combatant& soldier, float amount) {
    soldier.body.suppression = ai::clamp01(soldier.body.suppression + amount);
}

/// Moves the grenades on by a tick, and sets off those whose fuses have run out.
void advanceGrenades(Battlefield& field);
/// Applies the tick's wounds, all at once, with an event for each hit and death. Those who wound a dying
/// soldier on the same tick share what health he had left.
void applyWounds(Battlefield& field);

} // namespace sandtable

#pragma once

#include "engine/combat/battlefield.hpp"

namespace sandtable {

/// Steps a soldier's weapon, and sends whatever it fires along his aim.
void useArms(Battlefield& field, Combatant& shooter, const ai::Intent& intent);
/// A soldier who dies with the pin out drops the grenade at his feet.
void fumble(Battlefield& field, Combatant& fallen);

} // namespace sandtable

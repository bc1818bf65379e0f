#pragma once

#include "engine/combat/battlefield.hpp"

namespace sandtable {

/// Sends a projectile from the shooter's eye, and returns where it will end if no soldier stops it.
Vec3 launch(Battlefield& field, const Round& round, Vec3 velocity);
/// Moves the projectiles on by a tick, after the soldiers, and ends those that strike or whose fuses run out.
void advanceProjectiles(Battlefield& field);

} // namespace sandtable

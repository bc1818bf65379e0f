#pragma once

#include "engine/combat/battlefield.hpp"

namespace sandtable {

inline constexpr Metres armsReach = 1.5F;

/// Sets out a map's pickups.
void placePickups(Battlefield& field, std::span<const MapPickup> pickups);
/// Puts a weapon on the ground for a while, unless it is spent.
void leave(Battlefield& field, const ai::CarriedWeapon& item, Vec3 at);
/// Carries out the drop and the pick-up of an intent. A drop that is to make room happens only if the thing
/// is still there.
void handleItems(Battlefield& field, Combatant& soldier, const ai::Intent& intent);
/// Leaves the weapon that he held, or his best if that was one to throw.
void dropOnDeath(Battlefield& field, Combatant& fallen);
/// Clears away what has lain too long or been taken for good. Call at the end of each tick.
void tidyPickups(Battlefield& field);

} // namespace sandtable

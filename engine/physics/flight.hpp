#pragma once

#include "engine/physics/terrain.hpp"

namespace sandtable {

/// Flies a fused projectile, bounces and all, and returns where it goes off. Soldiers do not deflect it, so
/// the whole flight is known at the launch. `path`, if given, receives its position at each tick, the launch
/// included.
Vec3 fly(const Terrain& terrain, const WeaponDef& weapon, Vec3 from, Vec3 velocity,
         std::vector<Vec3>* path = nullptr);

} // namespace sandtable

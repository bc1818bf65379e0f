#pragma once

#include "engine/physics/terrain.hpp"

#include <sandtable/ai/world.hpp>

namespace sandtable {

/// Flies a projectile until it stops or its fuse runs out, bounces and all. Soldiers may stop it but never
/// deflect it, so the whole flight is known at the launch. `path`, if given, receives its position at each
/// tick, the launch included; the last step is cut short where it strikes.
ai::Flight fly(const Terrain& terrain, const ai::ModeFacts& mode, Vec3 from, Vec3 velocity,
               std::vector<Vec3>* path = nullptr);

} // namespace sandtable

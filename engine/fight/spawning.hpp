#pragma once

#include "engine/fight/level.hpp"

namespace sandtable {

/// Finds each soldier a place to stand: his own `at`, or a place abreast of the others round the squad's. A
/// point inside an obstacle moves to the nearest ground. Throws `InputError` if there is no room.
std::vector<Spawn> placeSoldiers(const Map& map, const Terrain& terrain, const NavMesh& mesh);

} // namespace sandtable

#pragma once

#include "engine/content/map/map.hpp"
#include "engine/content/yaml/reader.hpp"

namespace sandtable {

/// Gives a `mesh` obstacle its triangles, and their bounds as its shape and footprint. False, after an error,
/// if it cannot.
bool readMeshObstacle(const Value& entry, const Assets& assets, Map& map, Obstacle& obstacle);

} // namespace sandtable

#pragma once

#include "engine/content/map/map.hpp"
#include "engine/content/yaml/reader.hpp"

namespace sandtable {

/// Reads the file's `obstacles`, and settles whether the map has ground. The map's size and storey height
/// must have been read.
void readObstacles(const Value& file, const Assets& assets, Map& map);

} // namespace sandtable

#pragma once

#include "engine/content/map/map.hpp"
#include "engine/content/yaml/reader.hpp"

namespace sandtable {

/// Reads the `teams` of a file into a map that has its squads.
void readTeams(const Value& file, Map& map);

} // namespace sandtable

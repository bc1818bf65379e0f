#pragma once

#include "engine/content/map.hpp"

namespace sandtable {

/// Reads `squads:` into a map that already has its size, zones and rules.
void readSquads(const Value& squads, Map& map);

} // namespace sandtable

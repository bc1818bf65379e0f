#pragma once

#include "engine/content/map/map.hpp"

namespace sandtable {

/// Likely slips in a map's factions, alliances, companions and chains of triggers.
std::vector<Diagnostic> castWarnings(const Map& map);

} // namespace sandtable

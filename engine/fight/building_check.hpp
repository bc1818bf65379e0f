#pragma once

#include "engine/fight/level.hpp"

namespace sandtable {

/// Warns of doors, stairs and ladders that lead nowhere, and of rooms that nobody can reach.
std::vector<Diagnostic> buildingWarnings(const Level& level);

} // namespace sandtable

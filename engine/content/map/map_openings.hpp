#pragma once

#include "engine/content/map/map.hpp"

namespace sandtable {

/// Takes each opening out of the footprints of the walls that it overlaps, and has it fill what they lose.
/// Every obstacle keeps its place in the list and its shape as drawn. Throws `InputError` if too many
/// overlap.
void cutOpenings(Map& map);

} // namespace sandtable

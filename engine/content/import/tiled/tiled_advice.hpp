#pragma once

#include "engine/content/import/import.hpp"
#include "engine/content/import/tiled/tiled_drawing.hpp"

namespace sandtable::tiled {

/// A few changes to options that gave no level, each of which has been tried and gives one to fight in.
std::vector<ImportOptions> remediesFor(const Drawing& drawing, const ImportOptions& failed);

} // namespace sandtable::tiled

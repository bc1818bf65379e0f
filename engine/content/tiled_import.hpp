#pragma once

#include "engine/content/import.hpp"
#include "engine/content/yaml.hpp"

namespace sandtable::tiled {

/// Converts a Tiled map to the tree of a Sandtable map, and appends a warning for each thing that it leaves
/// out. Throws `InputError`.
Node importMap(const std::filesystem::path& path, const ImportOptions& options,
               std::vector<Diagnostic>& skipped);

} // namespace sandtable::tiled

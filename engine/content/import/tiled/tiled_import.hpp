#pragma once

#include "engine/content/import/import.hpp"

namespace sandtable::tiled {

/// Converts a Tiled map. Throws `InputError`, which is a `NoLevelError` if other options may do better.
Imported importMap(const std::filesystem::path& path, const ImportOptions& options);

} // namespace sandtable::tiled

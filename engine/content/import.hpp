#pragma once

#include "engine/geometry/types.hpp"

#include "engine/content/diagnostic.hpp"
#include <filesystem>
#include <string>

namespace sandtable {

struct ImportOptions {
    Metres scale = 2;    ///< Of one tile.
    int soldiers = 0;    ///< In each of two opposing squads; 0 adds none.
    std::string walls{}; ///< The tile layer of a Tiled map to make walls of; by default any called "walls" or
                         ///< "collision".
};

struct Imported {
    std::string text; ///< Of a Sandtable map.
    std::vector<Diagnostic> skipped;
};

/// Whether the name is that of a Moving AI grid or a Tiled map.
bool isImportable(const std::filesystem::path& path);
/// Converts either. Throws `InputError`.
Imported importLevel(const std::filesystem::path& path, const ImportOptions& options);

} // namespace sandtable

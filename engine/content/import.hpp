#pragma once

#include "engine/geometry/types.hpp"

#include <filesystem>
#include <string>

namespace sandtable {

struct ImportOptions {
    Metres scale = 2; ///< Of one tile.
    int soldiers = 0; ///< In each of two opposing squads; 0 adds none.
};

/// Converts a Moving AI `.map` to the text of a Sandtable map. Throws `InputError`.
std::string importLevel(const std::filesystem::path& path, const ImportOptions& options);

} // namespace sandtable

#pragma once

#include "engine/content/import/import.hpp"

namespace sandtable {

/// Converts a Moving AI `.map`. Throws `InputError`.
Imported importMovingAi(const std::filesystem::path& path, const ImportOptions& options);

} // namespace sandtable

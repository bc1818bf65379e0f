#pragma once

#include "engine/content/import/import.hpp"

namespace sandtable {

/// A map that is one `mesh` obstacle, with no squads. Throws `InputError`.
Imported importMesh(const std::filesystem::path& path, const ImportOptions& options);

} // namespace sandtable

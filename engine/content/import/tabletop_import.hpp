#pragma once

#include "engine/content/import/import.hpp"

namespace sandtable {

/// The walls, doors and picture of a Universal VTT file, with no squads. Throws `InputError`.
Imported importTabletop(const std::filesystem::path& path, const ImportOptions& options);

} // namespace sandtable

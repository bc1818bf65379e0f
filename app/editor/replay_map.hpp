#pragma once

#include "engine/content/map/map.hpp"

namespace sandtable {

/// The text of a replay's map, for editing. The editor reads meshes from files, so each that the replay holds
/// is written into `folder` as an OBJ file, and named in the text by its whole path. Throws `InputError`.
std::string editableTextOf(const Map& map, const std::filesystem::path& folder);

} // namespace sandtable

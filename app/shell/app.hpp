#pragma once

#include "app/shell/workspace.hpp"

namespace sandtable {

/// Opens the window on a map and returns when it is closed. Throws `NoDisplay`.
void runApp(const std::filesystem::path& path, Map map, const Opening& opening);

} // namespace sandtable

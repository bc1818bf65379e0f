#pragma once

#include "app/shell/workspace.hpp"

namespace sandtable {

/// Opens the window on a map or a replay, and returns when it is closed. Throws `NoDisplay`.
void runApp(const std::filesystem::path& path, std::variant<Map, Replay> document,
            const OpenOptions& opening);

} // namespace sandtable

#pragma once

#include "app/shell/workspace.hpp"

namespace sandtable {

/// Opens the window on a map or a replay, or with neither follows the capture at `path`. It returns when it
/// is closed. Over that it offers to import `level`, if there is one. Throws `NoDisplay`.
void runApp(const std::filesystem::path& path, std::optional<std::variant<Map, Replay>> document,
            const OpenOptions& opening, const std::filesystem::path& level = {});

} // namespace sandtable

#pragma once

#include "app/shell/workspace.hpp"

namespace sandtable {

/// Opens the window on a map or a replay, and returns when it is closed. Over that it offers to import
/// `level`, if there is one. Throws `NoDisplay`.
void runApp(const std::filesystem::path& path, std::variant<Map, Replay> document, const OpenOptions& opening,
            const std::filesystem::path& level = {});

} // namespace sandtable

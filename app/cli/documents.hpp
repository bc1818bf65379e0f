#pragma once

#include "app/cli/commands.hpp"
#include "engine/replay/replay_file.hpp"

namespace sandtable::cli {

/// Loads a replay, and says on `err` if it is damaged.
Replay openReplay(const std::string& file, std::ostream& err);
/// The map or the replay that a command is to show. Checks the soldier that it names.
std::variant<Map, Replay> openDocument(const ViewOptions& view, std::ostream& err);

} // namespace sandtable::cli

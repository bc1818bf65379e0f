#pragma once

#include "engine/replay/replay_file.hpp"

namespace sandtable {

/// Why a capture cannot be branched, probed, played or verified.
inline constexpr const char* onlyWatchable =
    "This is a capture of another game's fight, which Sandtable can show but cannot run.";

bool startsLikeCapture(std::string_view bytes);
/// As `readReplay`, for what the AI library has written in another game.
Replay readCapture(std::string_view bytes, const Place& place, const Progress& progress);

} // namespace sandtable

#pragma once

#include "engine/replay/recording.hpp"
#include <string>

namespace sandtable {

/// What a page shows, and how it opens.
struct PageOptions {
    Tick first = 0; ///< These two are within the recording.
    Tick last = 0;
    Tick at = 0;
    SoldierId selected;
    std::string note;
};

/// The most soldiers, times ticks, that one page holds.
inline constexpr std::size_t mostSoldierTicks = 1'000'000;

/// The longest stretch of a fight of so many soldiers that fits on a page.
inline Tick longestPage(std::size_t soldiers) {
    return static_cast<Tick>(mostSoldierTicks / std::max<std::size_t>(soldiers, 1));
}

/// A web page that holds a stretch of a fight with its viewer, and needs no other file. web/src/fight.js
/// describes the data in it.
std::string pageOf(const Recording& recording, const PageOptions& options);

} // namespace sandtable

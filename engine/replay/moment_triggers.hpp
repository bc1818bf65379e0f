#pragma once

#include "engine/replay/recording.hpp"

namespace sandtable {

/// The triggers of a fight that can still fire after a tick, less the time, the casualties and the firings so
/// far. `root` is the map's YAML, and `squads` those of the new map, each with a name.
std::vector<Node> remainingTriggers(const Recording& recording, Tick tick, const Node& root,
                                    std::span<const Node> squads);

} // namespace sandtable

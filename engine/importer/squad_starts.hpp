#pragma once

#include "engine/fight/level.hpp"

namespace sandtable {

struct SquadStarts {
    Vec3 first;
    Vec3 second;
    Vec3 meeting; ///< Half way along the route between them.
};

/// Two roomy places on the level's main ground, a short march apart and out of each other's sight if any are.
/// Nothing if no ground has room for two squads of `soldiers` each.
std::optional<SquadStarts> findSquadStarts(const Level& level, int soldiers);

} // namespace sandtable

#pragma once

#include "engine/nav/raster.hpp"

struct rcCompactHeightfield;

namespace sandtable {

/// Drawn obstacles keep soldiers this far off on a layered map, which leaves a door of 1 m open.
inline constexpr Metres layeredClearance = 0.3F;

/// What tells one piece of walkable ground from its neighbours.
struct GroundMark {
    Surface surface = Surface::Blocked;
    std::vector<ObstacleId> gates{}; ///< The doorways and barriers that it lies in or beside, ascending.

    friend bool operator==(const GroundMark&, const GroundMark&) = default;
};

/// Takes the ground in and round drawn obstacles out of a heightfield, storey by storey, and marks that of
/// water, doorways and barriers. The areas of the field come in as `Surface`s, and go out as positions in the
/// result.
std::vector<GroundMark> markObstacles(const Terrain& terrain, rcCompactHeightfield& field);

} // namespace sandtable

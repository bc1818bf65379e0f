#pragma once

#include "engine/fight/level.hpp"

namespace sandtable {

/// One island of a navmesh.
struct LevelGround {
    float area = 0;
    std::vector<NavPoint> samples{}; ///< A few hundred, spread evenly over it.
};

/// The connected ground of at least `leastArea` square metres that is most like a level. The largest may be a
/// roof, the floor of a sky box, the inside of a solid block or the waste outside the walls.
std::optional<LevelGround> mainGroundOf(const Level& level, const NavQuery& query, float leastArea);

/// Whether a standing soldier at one place could see one at the other.
bool inSight(const Level& level, Vec3 feet, Vec3 otherFeet);

/// From 0 in the open to 1 in a room: the share of lines through the place that meet something at both ends.
float enclosureAt(const Level& level, Vec3 feet);

} // namespace sandtable

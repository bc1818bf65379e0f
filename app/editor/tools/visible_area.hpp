#pragma once

#include "engine/fight/level.hpp"

namespace sandtable {

/// What can be seen from a point, as pieces to fill.
struct VisibleArea {
    std::vector<std::array<Vec2, 4>> everyone; ///< Where even a crouching soldier shows.
    std::vector<std::array<Vec2, 4>> standing; ///< Where only a standing one does.
};

/// By the lines that soldiers see along, in every direction and as far as they see. The eye, and those that
/// it looks for, stand on this storey, or where it has no floor, on the nearest that there is.
VisibleArea sightFrom(const Level& level, Vec2 point, ai::Stance stance, Storey storey = 0);

} // namespace sandtable

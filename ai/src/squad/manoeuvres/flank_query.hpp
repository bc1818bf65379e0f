#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// The soldiers who could go round each end of the line, the one at lane 0 first. Either may be null.
using EndMen = std::array<const Soldier*, 2>;

struct FlankPlan {
    std::size_t end = 0; ///< The place in `EndMen` of the one who is to go.
    Vec3 corner;         ///< Out to the side, on the squad's own ground.
    Vec3 spot;
};

/// Looks for clear ground beside the enemy area, with a shot from it and a safe way to it. It is never behind
/// the enemy, so his way back stays open.
std::optional<FlankPlan> findFlank(const Context& ctx, const Situation& situation, const EndMen& men);

} // namespace sandtable::ai

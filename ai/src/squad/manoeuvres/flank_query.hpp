#pragma once

#include "ground/safe_route.hpp"
#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// The soldiers who could go round each end of the line, the one at lane 0 first. Either may be null.
using EndMen = std::array<const Soldier*, 2>;

struct FlankPlan {
    std::size_t end = 0; ///< The place in `EndMen` of the one who is to go.
    Waypoints way;       ///< It ends at the place that he is to fire from.
};

/// Looks for ground beside the enemy from which his cover is no use to him, and for the least exposed way
/// there.
std::optional<FlankPlan> findFlank(const Context& ctx, const Situation& situation, const EndMen& men);

} // namespace sandtable::ai

#pragma once

#include <sandtable/ai/senses.hpp>
#include <sandtable/ai/status.hpp>
#include <sandtable/ai/world.hpp>

namespace sandtable::ai {

/// An obstacle, seen from above.
struct Outline {
    std::vector<Vec2> corners{}; ///< At least three, concave or not, of either winding. No two edges cross.
    Metres height = 3;           ///< Above the ground. Lower than a standing soldier's eye, it is low cover.
    Metres ground = 0;           ///< The `z` of the ground that it stands on.
};

/// Replaces `slots` with the cover that some obstacles give: along the low ones, and at each end of a high
/// one that a soldier can lean out from. Ids count from 1. Call it as a level loads, not on each step.
Status generateCover(std::span<const Outline> obstacles, const Box& bounds, std::vector<CoverSlot>& slots,
                     const Physique& physique = {});

} // namespace sandtable::ai

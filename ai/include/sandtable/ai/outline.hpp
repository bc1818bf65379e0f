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

/// A stretch of the border of walkable ground, such as a navmesh's wall edge, 0.3 to 0.6 m off the real
/// geometry. `perpendicular(b - a)` points off the walkable ground.
struct Border {
    Vec3 a{};
    Vec3 b{};
};

/// As the above, but every slot is on ground that `world` can walk, on any storey. A slot's id comes from
/// its place, so it survives a change elsewhere in the level. `World::coverNear` is not asked.
Status generateCover(std::span<const Outline> obstacles, const World& world, std::vector<CoverSlot>& slots,
                     const Physique& physique = {});
/// As that, for a level that has no outlines: it finds the cover along the borders by casting rays.
Status generateCover(std::span<const Border> borders, const World& world, std::vector<CoverSlot>& slots,
                     const Physique& physique = {});

} // namespace sandtable::ai

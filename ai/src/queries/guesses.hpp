#pragma once

#include <sandtable/ai/world.hpp>

namespace sandtable::ai {

class CheckedWorld;
class Ground;

/// How much of a line is likely to be free, from the walls between the surveyed points. It asks nothing of
/// the host, and takes ground that has not been surveyed to be open.
float guessClearFraction(const Ground& ground, Vec3 from, Vec3 to);

/// Flies a projectile by a few rays, for a world whose own `flight` would be over the budget.
Flight flyByRays(CheckedWorld& world, const ModeFacts& mode, Vec3 from, Vec3 velocity);

} // namespace sandtable::ai

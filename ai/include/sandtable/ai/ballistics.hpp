#pragma once

#include <sandtable/ai/math.hpp>

#include <optional>

namespace sandtable::ai {

/// The launch speed, in m/s, that carries a projectile thrown at `pitch` to a point `range` away and `rise`
/// above the hand. Nothing if the point lies on or above the line of the throw.
std::optional<float> speedForArc(Metres range, Metres rise, Degrees pitch, float gravity);

} // namespace sandtable::ai

#pragma once

#include "perception/memory.hpp"

#include <sandtable/ai/ballistics.hpp>

namespace sandtable::ai {

/// Feet for a blast or a climbing muzzle, the head for a round that armour would stop, else the torso; and
/// always a part that shows.
BodyPart partToAimAt(const ModeFacts& mode, const Threat& threat);
/// For a hidden threat, where his chest will be when he stands up.
Vec3 pointOn(const Physique& physique, const Threat& threat, BodyPart part, bool blast);
/// Where a threat who went out of sight on the move should show again, if that can be guessed.
std::optional<Vec3> reappearance(const Context& ctx, Vec3 eye, const Threat& threat);
/// Where to fire at a threat who is hidden only by something that rounds go through, if he is. The guess
/// follows the way that he was going, and then rakes the ground on which he may have stopped.
std::optional<Vec3> guessThroughWall(const Context& ctx, Vec3 eye, const Threat& threat);
/// The launch that meets a threat, by the method that the skill allows.
std::optional<Intercept> leadFor(const Context& ctx, const ModeFacts& mode, const Motion& target,
                                 float skill);

} // namespace sandtable::ai

#pragma once

#include "ground/portal_walk.hpp"
#include "squad/manoeuvres/crew.hpp"

namespace sandtable::ai {

/// Orders one or two of the men at a door to throw grenades through it, at the enemies who are believed to be
/// beyond. Returns whether anyone is to throw.
bool orderGrenadesThrough(const Context& ctx, const Approach& door, std::span<const Vec3> enemies,
                          const Crew& crew, Crew::List members);

} // namespace sandtable::ai

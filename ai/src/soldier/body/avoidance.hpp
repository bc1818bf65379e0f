#pragma once

#include "soldier/body/self.hpp"

namespace sandtable::ai {

/// Bends the unit vector `wanted` round the friends and visible enemies within `remaining` metres ahead.
Vec2 avoiding(const Context& ctx, const Self& self, Vec2 wanted, Metres remaining);

} // namespace sandtable::ai

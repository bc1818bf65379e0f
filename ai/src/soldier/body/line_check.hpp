#pragma once

#include "soldier/body/self.hpp"
#include "weapons/aim.hpp"

namespace sandtable::ai {

/// Why the shot that a soldier is aiming would be wasted or unsafe: a wall or a friend in the line, the blast
/// reaching him or a friend, or water round a weapon that discharges. `None` if it is fit to fire.
Reason checkLine(const Context& ctx, const Self& self, WeaponMode weapon, const Aim& aim);

} // namespace sandtable::ai

#pragma once

#include "context.hpp"

namespace sandtable::ai {

struct ThrowPlan {
    Reason veto = Reason::ArcBlocked;
    Degrees heading = 0;
    Degrees pitch = 0;
    float power = 1;
    Vec3 blast; ///< Where it should go off.
};

/// Searches for a throw from `hand` that goes off within sight of `target`, and that a small slip would not
/// bounce back at the thrower.
ThrowPlan planThrow(const Context& ctx, WeaponId weapon, Vec3 hand, Vec3 target);

} // namespace sandtable::ai

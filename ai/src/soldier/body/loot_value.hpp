#pragma once

#include "soldier/body/self.hpp"

namespace sandtable::ai {

/// What a soldier's weapons are worth, in units of strength.
struct Stock {
    float best = 0;
    float worst = 1e6F;
    WeaponId weakest;
};

Stock stockOf(const Context& ctx, const Self& self);
/// How much he wants something that lies on the ground; 0 if not at all.
float needFor(const Context& ctx, const Self& self, const Loot& loot, const Stock& stock);

} // namespace sandtable::ai

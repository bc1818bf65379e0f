#pragma once

#include "soldier/body/self.hpp"

namespace sandtable::ai {

/// Whether to reload the weapon in hand now: when it is empty, when it is nearly dry and he is `sheltered`,
/// and in a `lull`. Loading round by round, he stops at one under threat and fills it at ease.
bool wantsReload(const Context& ctx, const Self& self, bool sheltered, bool lull);
/// For a lull, a weapon to take in hand because it should be reloaded; the one in hand comes first.
std::optional<WeaponMode> weaponToTopUp(const Context& ctx, const Self& self);

} // namespace sandtable::ai

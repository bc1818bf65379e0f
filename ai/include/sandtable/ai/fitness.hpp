#pragma once

#include <sandtable/ai/explain.hpp>
#include <sandtable/ai/weapon.hpp>

namespace sandtable::ai {

struct WeaponSituation {
    Usage usage = Usage::Direct;
    Metres distance = 30;
    bool urgent = false; ///< There is no time to reload.
    float lobChance = 0; ///< How good a mark the target is for a lobbed weapon: 1 is as good as a clear shot.
};

struct Fitness {
    WeaponId weapon;
    float score = 0; ///< The product of the terms, or 0 with a veto.
    Terms terms;
    Reason veto = Reason::None;
};

/// How well a weapon suits a situation. A lobbed weapon is always judged for `Usage::Lob`, so that it can
/// compete with the guns.
Fitness weaponFitness(const WeaponFacts& facts, const CarriedWeapon& carried,
                      const WeaponSituation& situation);

} // namespace sandtable::ai

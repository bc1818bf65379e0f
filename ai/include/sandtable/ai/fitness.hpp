#pragma once

#include <sandtable/ai/explain.hpp>
#include <sandtable/ai/weapon.hpp>

#include <bitset>

namespace sandtable::ai {

/// What stands between a soldier and his target.
enum class Obstruction : std::uint8_t { None, Thin, Solid };

/// A fact about the situation that votes for properties of weapons.
enum class Feature : std::uint8_t {
    Always,
    MultipleEnemies,
    LongDistance,
    MediumDistance,
    ShortDistance,
    MovingForward,
    MovingBackward,
    RestrictedMovement,
    Ambush,
    Seek,
    Fleeing,
};
inline constexpr std::size_t featureCount = 11;

struct WeaponSituation {
    Usage usage = Usage::Direct;
    Metres distance = 30;
    Metres rise = 0;     ///< Of the target above the soldier.
    bool visible = true; ///< Or only predicted.
    Obstruction obstruction = Obstruction::None;
    bool wading = false;
    bool waterBetween = false;
    bool targetWading = false;
    bool stealth = false; ///< The enemy has not noticed him.
    bool urgent = false;  ///< Time spent reloading or switching is time under fire.
    float progress = 0;   ///< 0..1: how far the fight has run.
    float lobChance = 0; ///< How good a mark the target is for a lobbed weapon: 1 is as good as a clear shot.
    WeaponId inHand{};
    Seconds putDown = 0; ///< Of the weapon in hand.
    std::bitset<featureCount> features{};
    float targetArmour = 0; ///< In points, as last seen.

    bool has(Feature feature) const {
        return feature == Feature::Always || features[static_cast<std::size_t>(feature)];
    }
    void set(Feature feature, bool on) { features[static_cast<std::size_t>(feature)] = on; }
};

struct WeaponRating {
    WeaponMode option{};
    float score = 0; ///< 0 with a veto. Fitness is the product of the terms, and votes are their sum.
    Terms terms{};
    Reason veto = Reason::None;
};

/// How well one mode of a weapon suits a situation. A lobbed mode is always judged for `Usage::Lob`, so that
/// it can compete with the guns. The terms for armour and rounds compare weapons, so `rateWeapons` adds
/// those.
WeaponRating weaponFitness(const WeaponFacts& facts, const CarriedWeapon& carried, ModeId id,
                           const WeaponSituation& situation);

} // namespace sandtable::ai

#pragma once

#include <sandtable/ai/voting.hpp>
#include <sandtable/core/geometry.hpp>

namespace sandtable::ai {

/// 0..1: how well a mode suits a distance.
float rangeFit(const ModeFacts& mode, Metres distance);
/// 0..1: the share of a mode's damage that gets through so many points of armour.
inline float shareThrough(const ModeFacts& mode, float armour) {
    return 100 / (100 + std::max(armour, 0.0F) * mode.armourEffect);
}
/// 0..1: the share of a full load that is left for a mode.
float supplyOf(const WeaponFacts& facts, const CarriedWeapon& carried, const ModeFacts& mode);
/// The best of one weapon's modes, or the first if all are vetoed; null if it is not rated.
const WeaponRating* bestModeOf(std::span<const WeaponRating> ratings, WeaponId weapon);
/// Sets the distance features from the situation's distance.
void setDistanceFeatures(WeaponSituation& situation, Metres shortBelow, Metres longAbove);

/// The greatest value that each property has in a catalogue.
Properties largestProperties(std::span<const WeaponFacts> catalogue);
/// Each from 0 to 1. Those of damage allow for how the mode fares against the target's armour.
Properties propertiesOf(const ModeFacts& mode, const WeaponSituation& situation, const Properties& largest);
TermId termOf(Property property);

} // namespace sandtable::ai

#pragma once

#include <sandtable/ai/status.hpp>
#include <sandtable/ai/tree.hpp>

namespace sandtable::ai {

// What a rulebook, a tree's own file and the learner share.

inline constexpr std::size_t cueCount = static_cast<std::size_t>(Cue::Fitness) + 1;

constexpr bool ofOneWeapon(Cue cue) {
    return cue >= Cue::InHand;
}
constexpr bool yesOrNo(Cue cue) {
    return cue >= Cue::Visible && cue <= Cue::InHand;
}

/// `ratings` still hold fitness.
float cueValue(Cue cue, WeaponId weapon, const SelectorInput& input, std::span<const WeaponRating> ratings);

/// As in "distance < 12.5", "urgent" or "rifle.supply < 0.3". For one that has failed, "distance >= 12.5" or
/// "not urgent".
std::string textOf(const TreeTest& test, std::span<const WeaponFacts> weapons, bool passed = true);
Status readTest(std::string_view text, std::span<const WeaponFacts> weapons, TreeTest& test);
/// Reads what `nameOf` writes.
Status readOption(std::string_view text, std::span<const WeaponFacts> weapons, WeaponMode& option);

/// For each node, the place just past all that hangs from it. Empty unless the nodes are one whole tree, no
/// deeper than the limit, of weapons that exist.
std::vector<std::size_t> endsOf(const DecisionTree& tree, std::span<const WeaponFacts> weapons);

} // namespace sandtable::ai

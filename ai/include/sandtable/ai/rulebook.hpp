#pragma once

#include <sandtable/ai/faction.hpp>
#include <sandtable/ai/tree.hpp>
#include <sandtable/ai/tuning.hpp>
#include <sandtable/ai/voting.hpp>

namespace sandtable::ai {

/// What a designer tunes in Sandtable and takes into a game.
struct Rulebook {
    Tuning tuning{};
    std::vector<WeaponFacts> weapons{}; ///< Indexed by `WeaponId`; find one with `weaponNamed`.
    std::vector<VoteTable> votes{};
    std::vector<FactionDef> factions{}; ///< Indexed by `FactionId`; find one with `factionNamed`.
    std::vector<KitDef> archetypes{};
    std::vector<DecisionTree> trees{};
};

/// The default tuning, with Sandtable's stock weapons, vote tables, factions and archetypes. Later releases
/// may retune and add to them.
Rulebook stockRulebook();
/// Replaces `rulebook` with what `sandtable export` or `writeRulebook` wrote. An error starts with its line's
/// number.
Status readRulebook(std::string_view text, Rulebook& rulebook);
std::string writeRulebook(const Rulebook& rulebook);

} // namespace sandtable::ai

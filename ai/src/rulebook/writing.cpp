#include "rulebook/entries.hpp"
#include "rulebook/wording.hpp"
#include <sandtable/core/tree_words.hpp>

namespace sandtable::ai {
namespace {

std::string oneLine(std::string text) {
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return text;
}

std::string heading(std::string_view kind, const std::string& name = {}) {
    return std::string("[").append(kind).append(name.empty() ? "" : " ").append(oneLine(name)).append("]\n");
}

std::string lineFor(const Entry& entry) {
    const float value = entry.get();
    const bool named = entry.kind == Entry::Kind::Word && value <= entry.max;
    return entry.key + " = " +
           (named ? std::string(entry.words[static_cast<std::size_t>(value)]) : numeral(value)) + "\n";
}

/// Leaves out what a fresh one has too, which makes those defaults a part of the format.
template <class T>
std::string differences(T value) {
    T fresh;
    const std::vector<Entry> usual = entriesOf(fresh);
    const std::vector<Entry> entries = entriesOf(value);
    std::string text;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        text += entries[i].get() != usual[i].get() ? lineFor(entries[i]) : "";
    }
    return text;
}

std::string linesFor(const std::string& prefix, std::span<const TuningOverride> overrides) {
    std::string text;
    for (const TuningOverride& each : overrides) {
        text += prefix + oneLine(each.key) + " = " + numeral(each.value) + "\n";
    }
    return text;
}

std::string linesFor(const KitDef& kit, std::span<const WeaponFacts> weapons) {
    std::string text = differences(kit) + linesFor("tuning.", kit.tuning) + linesFor("game.", kit.gameTuning);
    for (const CarriedWeapon& weapon : kit.weapons) {
        text += weapon.id.index() < weapons.size()
                    ? heading("carries", weapons[weapon.id.index()].name) + differences(weapon)
                    : "";
    }
    return text;
}

/// A tree that is not whole has no lines, and so is refused when it is read.
std::string linesFor(const DecisionTree& tree, std::span<const WeaponFacts> weapons) {
    std::string text = differences(tree.rules);
    for (const TreeNode& node : std::span(tree.nodes).first(endsOf(tree, weapons).size())) {
        text += node.test ? "if = " + textOf(*node.test, weapons) : "prefer =";
        for (const WeaponMode& option : node.test ? std::span<const WeaponMode>() : node.prefer) {
            text += (&option == node.prefer.data() ? " " : ", ") + oneLine(nameOf(option, weapons));
        }
        text += "\n";
    }
    return text;
}

std::string linesFor(const FactionDef& faction, std::span<const WeaponFacts> weapons) {
    std::string text = linesFor("tuning.", faction.tuning) + linesFor("game.", faction.gameTuning);
    for (const ManoeuvreWeight& each : faction.manoeuvres) {
        text += "manoeuvre." + oneLine(each.name) + " = " + numeral(each.weight) + "\n";
    }
    for (const CalloutWords& each : faction.callouts) {
        text.append("callout.")
            .append(nameOf(each.callout))
            .append(each.words.empty() ? " =" : " = ")
            .append(oneLine(each.words))
            .append("\n");
    }
    return text + heading("kit", faction.kit.name) + linesFor(faction.kit, weapons);
}

} // namespace

std::string writeRulebook(const Rulebook& rulebook) {
    std::string text = "# A Sandtable rulebook, for sandtable::ai::readRulebook.\nversion = " +
                       std::to_string(rulebookVersion) + "\n\n" + heading("tuning");
    // In full, since a later release may have other defaults.
    Tuning tuning = rulebook.tuning;
    for (const Entry& entry : entriesOf(tuning)) {
        text += lineFor(entry);
    }
    for (const WeaponFacts& weapon : rulebook.weapons) {
        text += "\n" + heading("weapon", weapon.name) + differences(weapon);
        for (const FeedFacts& feed : weapon.feeds) {
            text += heading("feed") + differences(feed);
        }
        for (const ModeFacts& mode : weapon.modes) {
            text += heading("mode", mode.name) + differences(mode);
        }
    }
    for (const VoteTable& table : rulebook.votes) {
        text += "\n" + heading("votes", table.name) + differences(table);
    }
    for (const DecisionTree& tree : rulebook.trees) {
        text += "\n" + heading("tree", tree.name) + linesFor(tree, rulebook.weapons);
    }
    for (const KitDef& kit : rulebook.archetypes) {
        text += "\n" + heading("archetype", kit.name) + linesFor(kit, rulebook.weapons);
    }
    for (const FactionDef& faction : rulebook.factions) {
        text += "\n" + heading("faction", faction.name) + linesFor(faction, rulebook.weapons);
    }
    return text + "\n" + heading("end");
}

} // namespace sandtable::ai

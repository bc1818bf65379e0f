#include "rulebook/entries.hpp"
#include "rulebook/wording.hpp"

namespace sandtable::ai {
namespace {

std::string heading(std::string_view kind, std::string name = {}) {
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return std::string("[").append(kind).append(name.empty() ? "" : " ").append(name).append("]\n");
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
    return text + "\n" + heading("end");
}

} // namespace sandtable::ai

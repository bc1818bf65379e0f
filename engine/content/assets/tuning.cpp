#include "engine/content/assets/tuning.hpp"

namespace sandtable {

std::vector<TuningEntry> entriesOf(Tuning& tuning) {
    std::vector<TuningEntry> entries;
    for (const ai::Tunable& row : ai::Tuning::table()) {
        entries.push_back({row.key, &(tuning.ai.*row.member), {row.min, row.max}, row.unit, row.help});
    }
#define SANDTABLE_TUNABLE(member, key, value, min, max, unit, help)                                          \
    entries.push_back({key, &tuning.mechanics.member, {min, max}, unit, help});
#include "engine/content/assets/mechanics.def"
#undef SANDTABLE_TUNABLE
    return entries;
}

void readTuning(const Value& groups, Tuning& tuning) {
    const std::vector<TuningEntry> entries = entriesOf(tuning);
    std::vector<std::string_view> groupNames;
    for (const TuningEntry& entry : entries) {
        if (std::find(groupNames.begin(), groupNames.end(), entry.group()) == groupNames.end()) {
            groupNames.push_back(entry.group());
        }
    }
    groups.expectKeys(groupNames);
    for (const std::string_view group : groupNames) {
        std::vector<std::string_view> names;
        for (const TuningEntry& entry : entries) {
            if (entry.group() == group) {
                names.push_back(entry.name());
                *entry.value = groups[group][entry.name()].number(entry.range, *entry.value);
            }
        }
        groups[group].expectKeys(names);
    }
    const ai::Tuning& ai = tuning.ai;
    if (groups["confidence"] && (ai.panickedBelow > ai.worriedBelow || ai.confidentAbove > ai.heroicAbove)) {
        groups["confidence"].error("these levels are out of order; they need panicked_below <= worried_below "
                                   "and confident_above <= heroic_above");
    }
}

} // namespace sandtable

#include "engine/content/assets/tuning.hpp"
#include <fmt/format.h>
#include <sandtable/core/alliances.hpp>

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

bool tunesWholeMap(std::string_view key) {
    constexpr std::array<std::string_view, 4> ofRounds{"suppression.radius", "damage.thin_wall",
                                                       "damage.body", "damage.water"};
    return ai::tunesWholeFight(key) || key.starts_with("fight.") || std::ranges::count(ofRounds, key) > 0;
}

TuningLayer layerOf(const Value& groups, const std::string& source) {
    TuningLayer layer;
    Tuning any;
    for (const TuningEntry& entry : groups ? entriesOf(any) : std::vector<TuningEntry>()) {
        if (const Value value = groups[entry.group()][entry.name()]) {
            Report ignored;
            layer.push_back({entry.key,
                             Value(&value.node(), entry.key, ignored).number(entry.range, *entry.value),
                             source});
        }
    }
    return layer;
}

void readOwnTuning(const Value& groups, const std::string& source, Tuning under, TuningLayer& layer) {
    if (!groups) {
        return;
    }
    under = tuned(under, layer);
    readTuning(groups, under);
    const TuningLayer own = layerOf(groups, source);
    for (const TuningSetting& setting : own) {
        if (const std::size_t dot = setting.key.find('.'); tunesWholeMap(setting.key)) {
            groups[setting.key.substr(0, dot)][setting.key.substr(dot + 1)].error(
                fmt::format("'{}' holds for the whole fight; set it in the map's own 'tuning'", setting.key));
        }
    }
    layer = stacked(std::move(layer), own);
}

TuningLayer stacked(TuningLayer wider, const TuningLayer& narrower) {
    std::erase_if(wider, [&](const TuningSetting& old) {
        return std::ranges::count(narrower, old.key, &TuningSetting::key) > 0;
    });
    wider.insert(wider.end(), narrower.begin(), narrower.end());
    return wider;
}

Tuning tuned(Tuning tuning, const TuningLayer& layer) {
    for (const TuningEntry& entry : layer.empty() ? std::vector<TuningEntry>() : entriesOf(tuning)) {
        const auto setting = std::ranges::find(layer, entry.key, &TuningSetting::key);
        *entry.value = setting != layer.end() ? setting->value : *entry.value;
    }
    return tuning;
}

namespace {

std::vector<ai::TuningOverride> partOf(const TuningLayer& layer, bool ofTheAi) {
    std::vector<ai::TuningOverride> part;
    for (const TuningSetting& setting : layer) {
        if (ai::Tuning().get(setting.key).has_value() == ofTheAi) {
            part.push_back({std::string(setting.key), setting.value});
        }
    }
    return part;
}

} // namespace

std::vector<ai::TuningOverride> aiPartOf(const TuningLayer& layer) {
    return partOf(layer, true);
}

std::vector<ai::TuningOverride> gamePartOf(const TuningLayer& layer) {
    return partOf(layer, false);
}

} // namespace sandtable

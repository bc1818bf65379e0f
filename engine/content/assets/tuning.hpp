#pragma once

#include "engine/content/yaml/reader.hpp"

#include <sandtable/ai/faction.hpp>
#include <sandtable/ai/tuning.hpp>

namespace sandtable {

/// The engine's own tunables: how bodies move, sense and take fire. `mechanics.def` lists them.
struct Mechanics {
#define SANDTABLE_TUNABLE(member, key, value, min, max, unit, help) float member = static_cast<float>(value);
#include "engine/content/assets/mechanics.def"
#undef SANDTABLE_TUNABLE

    friend bool operator==(const Mechanics&, const Mechanics&) = default;
};

/// All that `tuning:` sets.
struct Tuning {
    ai::Tuning ai;
    Mechanics mechanics;
};

/// One tunable of either table, bound to its value.
struct TuningEntry {
    std::string_view key; ///< "group.name"
    float* value;
    Range range;
    std::string_view unit;
    std::string_view help;

    std::string_view group() const { return key.substr(0, key.find('.')); }
    std::string_view name() const { return key.substr(key.find('.') + 1); }
};

std::vector<TuningEntry> entriesOf(Tuning& tuning);
/// Reads a map of groups, each a map of names, over `tuning`.
void readTuning(const Value& groups, Tuning& tuning);

/// A tunable that something has set for itself.
struct TuningSetting {
    std::string_view key; ///< "group.name", as `entriesOf` has it.
    float value = 0;
    std::string source; ///< What set it, such as "faction militia".
};

/// The tunables that a map, a faction, a squad or a soldier sets, each only once.
using TuningLayer = std::vector<TuningSetting>;

/// Whether a tunable cannot differ between factions, squads or soldiers.
bool tunesWholeMap(std::string_view key);
/// What a map of groups sets. It must have been read by `readTuning`.
TuningLayer layerOf(const Value& groups, const std::string& source);
/// Reads the `tuning` of a faction, a squad or a soldier over `layer`. `under` is what holds without it.
void readOwnTuning(const Value& groups, const std::string& source, Tuning under, TuningLayer& layer);
/// The settings of `narrower` take the place of those of `wider`.
TuningLayer stacked(TuningLayer wider, const TuningLayer& narrower);
Tuning tuned(Tuning tuning, const TuningLayer& layer);

/// The settings that are the AI's, and those that are the engine's.
std::vector<ai::TuningOverride> aiPartOf(const TuningLayer& layer);
std::vector<ai::TuningOverride> gamePartOf(const TuningLayer& layer);

} // namespace sandtable

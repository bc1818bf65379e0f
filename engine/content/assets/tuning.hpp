#pragma once

#include "engine/content/yaml/reader.hpp"

#include <sandtable/ai/tuning.hpp>

namespace sandtable {

/// The engine's own tunables: how bodies move, sense and take fire. `mechanics.def` lists them.
struct Mechanics {
#define SANDTABLE_TUNABLE(member, key, value, min, max, unit, help) float member = static_cast<float>(value);
#include "engine/content/assets/mechanics.def"
#undef SANDTABLE_TUNABLE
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

} // namespace sandtable

#pragma once

#include <sandtable/ai/status.hpp>

#include <optional>
#include <span>
#include <string_view>

namespace sandtable::ai {

struct Tunable;

/// Every threshold, radius and timer that a designer may want to change. `tuning.def` lists them.
struct Tuning {
#define SANDTABLE_TUNABLE(member, key, value, min, max, unit, help) float member = static_cast<float>(value);
#include <sandtable/ai/tuning.def>
#undef SANDTABLE_TUNABLE

    /// Refuses a key that is unknown, and a value outside its range.
    Status set(std::string_view key, float value);
    /// Nothing for a key that is unknown.
    std::optional<float> get(std::string_view key) const;
    /// All of them, for a console or a page of sliders.
    static std::span<const Tunable> table();
};

struct Tunable {
    std::string_view key; ///< "group.name"
    float Tuning::*member;
    float min;
    float max;
    std::string_view unit;
    std::string_view help;
};

} // namespace sandtable::ai

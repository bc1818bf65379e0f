#pragma once

#include <span>
#include <string_view>

namespace sandtable::ai {

/// The description of one number in `Owner`.
template <class Owner>
struct Tunable {
    std::string_view key; ///< "group.name"
    float Owner::*member;
    float min;
    float max;
    std::string_view unit;
    std::string_view help;
};

/// Every threshold, radius and timer that a designer may want to change. `tuning.def` lists them.
struct Tuning {
#define SANDTABLE_TUNABLE(member, key, value, min, max, unit, help) float member = static_cast<float>(value);
#include <sandtable/ai/tuning.def>
#undef SANDTABLE_TUNABLE

    static std::span<const Tunable<Tuning>> table();
};

} // namespace sandtable::ai

#include <sandtable/ai/tuning.hpp>

#include <array>

namespace sandtable::ai {

std::span<const Tunable<Tuning>> Tuning::table() {
    static constexpr auto rows = std::to_array<Tunable<Tuning>>({
#define SANDTABLE_TUNABLE(member, key, value, min, max, unit, help)                                          \
    {key, &Tuning::member, static_cast<float>(min), static_cast<float>(max), unit, help},
#include <sandtable/ai/tuning.def>
#undef SANDTABLE_TUNABLE
    });
    return rows;
}

} // namespace sandtable::ai

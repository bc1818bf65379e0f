#include <sandtable/ai/tuning.hpp>

#include "rulebook/wording.hpp"

#include <array>

namespace sandtable::ai {

std::span<const Tunable> Tuning::table() {
    static constexpr auto rows = std::to_array<Tunable>({
#define SANDTABLE_TUNABLE(member, key, value, min, max, unit, help)                                          \
    {key, &Tuning::member, static_cast<float>(min), static_cast<float>(max), unit, help},
#include <sandtable/ai/tuning.def>
#undef SANDTABLE_TUNABLE
    });
    return rows;
}

Status Tuning::set(std::string_view key, float value) {
    std::vector<std::string_view> keys;
    for (const Tunable& row : table()) {
        if (row.key == key) {
            Status status = checkRange(key, value, row.min, row.max);
            this->*row.member = status ? value : this->*row.member;
            return status;
        }
        keys.push_back(row.key);
    }
    return unknownName("tunable", key, keys);
}

std::optional<float> Tuning::get(std::string_view key) const {
    for (const Tunable& row : table()) {
        if (row.key == key) {
            return this->*row.member;
        }
    }
    return std::nullopt;
}

} // namespace sandtable::ai

#pragma once

#include <sandtable/ai/rulebook.hpp>

namespace sandtable::ai {

inline constexpr int rulebookVersion = 2;

/// One field of a rulebook, bound to its value. The same lists drive checking, reading and writing.
struct Entry {
    enum class Kind : std::uint8_t { Real, Whole, Word };

    std::string key;
    Kind kind;
    float min;
    float max;
    std::span<const std::string_view> words; ///< For each value of a `Word`.
    void* value;
    float (*load)(const void*);
    void (*store)(void*, float);

    float get() const { return load(value); }
    void set(float number) const { store(value, number); }
};

std::vector<Entry> entriesOf(Tuning& tuning);
/// Apart from its feeds and modes.
std::vector<Entry> entriesOf(WeaponFacts& weapon);
std::vector<Entry> entriesOf(FeedFacts& feed);
std::vector<Entry> entriesOf(ModeFacts& mode);
std::vector<Entry> entriesOf(SwitchRules& rules);
std::vector<Entry> entriesOf(VoteTable& table);
/// Apart from its weapons and its tuning.
std::vector<Entry> entriesOf(KitDef& kit);
std::vector<Entry> entriesOf(CarriedWeapon& weapon);

Status checkEntries(std::span<const Entry> entries);
Status checkWeapon(WeaponFacts weapon);

} // namespace sandtable::ai

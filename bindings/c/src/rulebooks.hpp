#pragma once

#include "convert.hpp"

namespace sandtable::c {

struct RulebookObject {
    static constexpr std::uint64_t kind = 1;
    static constexpr const char* noun = "rulebook";

    ai::Rulebook book;
    // What the host has last been pointed at.
    std::string text;
    std::vector<st_carried> weapons;
    std::vector<st_setting> tuning;
    std::vector<st_setting> gameTuning;
};

using Rulebooks = Handles<RulebookObject>;

template <class Item>
std::string namesOf(const std::vector<Item>& items, std::string before = "") {
    for (const Item& item : items) {
        before += (before.empty() ? "" : ", ") + item.name;
    }
    return before;
}

/// The item with that name. Null, and the call has failed with a list of the names, if there is none.
template <class Item>
const Item* named(Call& call, const std::vector<Item>& items, const char* name, const char* noun,
                  const std::string& others = "") {
    const auto found = std::ranges::find(items, fromC(name), &Item::name);
    if (found != items.end()) {
        return &*found;
    }
    const std::string names = namesOf(items, others);
    call.fail(ST_RESULT_BAD_ARGUMENT, std::string("there is no ") + noun + " '" + fromC(name) +
                                          "'; the rulebook has " + (names.empty() ? "none" : names));
    return nullptr;
}

} // namespace sandtable::c

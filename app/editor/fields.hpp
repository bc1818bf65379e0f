#pragma once

#include "app/editor/items.hpp"
#include "engine/content/map/override.hpp"
#include "engine/content/yaml/key_table.hpp"

namespace sandtable {

/// A key of the map format, as a control shows it.
struct Field {
    enum class Type : std::uint8_t { Number, Whole, Flag, Word, Text };
    std::string key;
    Type type = Type::Number;
    std::string fallback; ///< What holds when the key is left out.
    std::string help;
    Range range{};
    std::string unit{};
    std::vector<std::string> words{}; ///< The choices of a `Word`, or hints for a `Text`.
    std::string group{};              ///< A heading to show it under.
    bool required = false;            ///< It cannot be reset.
};

Field numberField(std::string key, double fallback, Range range, std::string unit, std::string help);
Field wholeField(std::string key, int fallback, Range range, std::string help);
Field flagField(std::string key, bool fallback, std::string help);
Field wordField(std::string key, std::string fallback, std::span<const std::string_view> words,
                std::string help);

/// The control for a key of a table. For a map of weights, it is the control for one weight.
Field fieldOf(const Key& key);
/// The fields that both an archetype and a member have, with the values of `kit` as their defaults.
std::vector<Field> kitFields(const Kit& kit, const Rules& rules);
/// The plain fields of an item, apart from its shape.
std::vector<Field> itemFields(const Node& root, const Item& item, const Rules& rules);
/// What a member is before his own fields.
Kit baseKit(const Node& member, const Faction& faction, const Rules& rules);
const Faction& factionOf(const Node& squad, const Rules& rules);
/// The plain fields of a trigger's own condition, or of one that is nested in it.
std::vector<Field> conditionFields(const Node& root, const Node& condition, const Rules& rules);
/// The control for the weight of one manoeuvre.
Field weightField(std::string_view manoeuvre, float fallback);
float weightIn(const Faction& faction, std::string_view manoeuvre);
/// Weapons by name, with their rounds and spare ammunition where those differ from a fresh one's.
Node loadoutOf(const Kit& kit, const Rules& rules);

} // namespace sandtable

#pragma once

#include "app/editor/items.hpp"

namespace sandtable {

// Edits that keep a trigger whole: each gives it the fields that it now needs, and takes away those that it
// cannot have. They throw `InputError` if the map has nothing for it to name.

/// The positions that lead from a trigger to a condition that is nested in it. It is empty for the trigger's
/// own.
using ConditionPath = std::vector<std::size_t>;

/// The conditions that one joins.
std::span<const Node> partsOfCondition(const Node& condition);

/// Sets a key of the trigger, or of one of its conditions. A `Null` value removes it. A condition that
/// becomes `all`, `any` or `not` keeps what it was as its first part.
void setTriggerField(Node& root, std::size_t trigger, const ConditionPath& path, std::string_view key,
                     Node value);
/// Adds a part to a condition that joins others.
void addCondition(Node& root, std::size_t trigger, const ConditionPath& path);
void removeCondition(Node& root, std::size_t trigger, ConditionPath path);

} // namespace sandtable

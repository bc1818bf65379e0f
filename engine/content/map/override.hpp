#pragma once

#include "engine/content/yaml/yaml.hpp"

#include <span>

namespace sandtable {

/// The keys that lead through maps to a value, such as {"weapons", "saw", "damage"}.
using KeyPath = std::vector<std::string>;

/// Null if it is not there.
const Node* valueAt(const Node& root, std::span<const std::string> path);
/// Adds maps on the way as needed. A `Null` value removes the key, and the maps that this leaves empty.
void setValueAt(Node& root, std::span<const std::string> path, Node value);

/// Applies each `KEY=VALUE` to a map's YAML. A key is a dotted path; an entry of a list is picked by its
/// `name`, or by its position from 1. Errors, now or when the map is read, point at line n of "--set" for the
/// nth.
void applyOverrides(Node& root, std::span<const std::string> overrides,
                    Place place = Place::startOf("--set"));

} // namespace sandtable

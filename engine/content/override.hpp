#pragma once

#include "engine/content/yaml.hpp"

#include <span>

namespace sandtable {

/// Applies each `KEY=VALUE` to a map's YAML. A key is a dotted path; an entry of a list is picked by its
/// `name`, or by its position from 1. Errors, now or when the map is read, point at line n of "--set" for the
/// nth.
void applyOverrides(Node& root, std::span<const std::string> overrides);

} // namespace sandtable

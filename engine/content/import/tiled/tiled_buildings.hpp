#pragma once

#include "engine/content/yaml/key_table.hpp"

/// A map that was drawn for a game may use the words of our buildings in its own sense, as in a door whose
/// `state` is "ajar". That must not fail its import, so these find what is to be left out.
namespace sandtable::tiled {

/// Why the value will not do for a key of buildings. Nothing if it will, or if the key is another.
std::optional<std::string> buildingKeyFault(const KeyList& keys, std::string_view name, const Node& value);

/// Why an obstacle cannot be on the map that `root` begins, if it cannot.
std::optional<std::string> obstacleFault(const Node& obstacle, const Node& root, Vec2 size);

} // namespace sandtable::tiled

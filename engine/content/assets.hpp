#pragma once

#include "engine/content/yaml.hpp"

namespace sandtable {

class Value;

/// The stock content, still as YAML so that a map can override any one field of it.
struct Assets {
    Node weapons;
    Node ammo;
    Node archetypes;
    Node votes;
    Node tuning;
};

/// Reads `tuning.yaml`, `ammo.yaml`, `votes.yaml` and every file in `weapons/` and `archetypes/`. Throws
/// `InputError`.
Assets loadAssets(const std::filesystem::path& folder);
/// The assets that ship with Sandtable.
Assets loadStockAssets();

/// `entries` with `overrides` laid over them. An entry with a new name has to have the `essential` field, or
/// a `base` to start from, so that a misspelt override is not taken for a new entry.
Node withOverrides(Node entries, const Value& overrides, std::string_view noun, std::string_view essential);

} // namespace sandtable

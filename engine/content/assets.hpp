#pragma once

#include "engine/content/yaml.hpp"
#include <optional>

namespace sandtable {

class Value;

struct Script {
    std::string file; ///< As errors name it.
    std::string source;
};

/// The stock content, still as YAML so that a map can override any one field of it.
struct Assets {
    Node weapons;
    Node ammo;
    Node archetypes;
    Node votes;
    Node tuning;
    /// If set, the only scripts that there are, each under the name that the map gives it.
    std::optional<std::vector<Script>> scripts{};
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

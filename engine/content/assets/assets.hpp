#pragma once

#include "engine/content/mesh/mesh.hpp"
#include "engine/content/yaml/yaml.hpp"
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
    Node factions{}; ///< Each as it is written, without what it has from its base.
    /// If set, the only scripts that there are, each under the name that the map gives it. No file is then
    /// read, for a script or for a mesh.
    std::optional<std::vector<Script>> scripts{};
    std::vector<NamedMesh> meshes{}; ///< Each stands in for the file of its name.
};

/// Reads `tuning.yaml`, `ammo.yaml`, `votes.yaml`, any `factions.yaml`, and every file in `weapons/` and
/// `archetypes/`. Throws `InputError`.
Assets loadAssets(const std::filesystem::path& folder);
/// The assets that ship with Sandtable.
Assets loadStockAssets();

/// A part of the assets that holds entries by name, which a map may override or add to.
struct AssetSection {
    std::string_view key;
    std::string_view noun;      ///< For one entry.
    std::string_view essential; ///< The field that a new entry must have, unless it has a `base`.
    Node Assets::*stock;

    /// Whether these fields are enough for a new entry.
    bool standsAlone(const Node& fields) const {
        return fields.field("base") != nullptr || fields.field(essential) != nullptr;
    }
};

inline constexpr AssetSection weaponSection{"weapons", "weapon", "type", &Assets::weapons};
inline constexpr AssetSection ammoSection{"ammo", "ammunition", "damage", &Assets::ammo};
inline constexpr AssetSection archetypeSection{"archetypes", "archetype", "weapons", &Assets::archetypes};
inline constexpr AssetSection voteSection{"votes", "vote table", "features", &Assets::votes};

/// `entries` with `overrides` laid over them. Only an override that stands alone makes a new entry, so that a
/// misspelt one is an error; any other may name its entry in any letter case. What is allowed but may be a
/// slip is added to `warnings`.
Node withOverrides(Node entries, const Value& overrides, const AssetSection& section,
                   std::vector<Diagnostic>& warnings);
/// The stock entries of a section with those of a map laid over them, leaving out any that is wrong.
Node mergedEntries(const Node& map, const Assets& assets, const AssetSection& section);

/// The names of a mapping's entries.
std::vector<std::string_view> keysOf(const Node& map);
/// Whether these fields say that they are meant as a new mode of a weapon.
bool declaresMode(const Node& fields);
/// Whether the name is close enough to one of `modes` to be a slip for it.
bool resemblesMode(std::string_view name, std::span<const std::string_view> modes);

} // namespace sandtable

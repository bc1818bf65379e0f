#pragma once

#include "engine/content/tuning.hpp"
#include "engine/content/weapon_def.hpp"

namespace sandtable {

/// The stock content, still as YAML so that a map can override any one field of it.
struct Assets {
    Node weapons;
    Node archetypes;
    Node tuning;
};

/// Reads `tuning.yaml` and every file in `weapons/` and `archetypes/`. Throws `InputError`.
Assets loadAssets(const std::filesystem::path& folder);
/// The assets that ship with Sandtable.
Assets loadStockAssets();

/// What a soldier is and carries.
struct Kit {
    std::string label;
    float skill = 0.5F;
    float health = 100;
    float armour = 0;
    std::vector<ai::CarriedWeapon> weapons; ///< The first starts in hand.
};

struct Archetype {
    std::string name;
    Kit kit;
};

/// The stock content with a map's overrides.
struct Rules {
    Tuning tuning;
    std::vector<WeaponDef> weapons; ///< Indexed by `WeaponId`.
    std::vector<Archetype> archetypes;

    const WeaponDef& weapon(WeaponId id) const { return weapons[id.index()]; }
};

/// Reads the `tuning`, `weapons` and `archetypes` of a map over the assets.
Rules readRules(const Value& map, const Assets& assets);
/// Reads the fields that an archetype and a squad member share over `kit`.
void readKit(const Value& fields, std::span<const WeaponDef> weapons, Kit& kit);

} // namespace sandtable

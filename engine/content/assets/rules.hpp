#pragma once

#include "engine/content/assets/assets.hpp"
#include "engine/content/assets/selector_def.hpp"
#include "engine/content/assets/tuning.hpp"
#include "engine/content/assets/weapon_def.hpp"

#include <sandtable/ai/rulebook.hpp>

namespace sandtable {

/// What a soldier is and carries.
struct Kit {
    std::string archetype;
    std::string label;
    float skill = 0.5F;
    float health = 100;
    float armour = 0;
    std::vector<ai::CarriedWeapon> weapons; ///< The first starts in hand.
    std::size_t carry = 4;                  ///< How many he can hold; never fewer than he starts with.
    SelectorId selector;
    ai::Specialty specialty = ai::Specialty::Line;
};

struct Archetype {
    std::string name;
    Kit kit;
};

/// The stock content with a map's overrides.
struct Rules {
    Tuning tuning;
    std::vector<WeaponDef> weapons;     ///< Indexed by `WeaponId`.
    std::vector<SelectorDef> selectors; ///< Indexed by `SelectorId`.
    std::vector<Archetype> archetypes;
    ScriptSource scriptSource;
    std::vector<Diagnostic> warnings; ///< About overrides that may be slips.

    const WeaponDef& weapon(WeaponId id) const { return weapons[id.index()]; }
    const ModeDef& mode(ai::WeaponMode option) const { return weapon(option.weapon).mode(option.mode); }
    std::vector<ai::WeaponFacts> catalogue() const;
    /// The part that the AI library knows.
    ai::Rulebook rulebook() const;
};

/// Reads the `tuning`, `ammo`, `weapons`, `votes` and `archetypes` of a map over the assets.
Rules readRules(const Value& map, const Assets& assets);
/// Reads the fields that an archetype and a squad member share over `kit`.
void readKit(const Value& fields, Rules& rules, Kit& kit);
/// A weapon by its name, or as `{name, rounds, clips}`.
std::optional<ai::CarriedWeapon> readCarried(const Value& entry, std::span<const WeaponDef> weapons);

} // namespace sandtable

#pragma once

#include "engine/content/assets/assets.hpp"
#include "engine/content/assets/selector_def.hpp"
#include "engine/content/assets/tuning.hpp"
#include "engine/content/assets/weapon_def.hpp"

#include <sandtable/ai/rulebook.hpp>

namespace sandtable {

/// What a soldier is and carries.
struct Kit {
    std::string archetype; ///< Empty if it is his faction's own.
    std::string label;
    float skill = 0.5F;
    float health = 100;
    float armour = 0;
    std::optional<float> sideArmour;
    std::optional<float> backArmour;
    std::vector<ai::CarriedWeapon> weapons; ///< The first starts in hand.
    std::size_t carry = 4;                  ///< How many he can hold; never fewer than he starts with.
    SelectorId selector;
    ai::Specialty specialty = ai::Specialty::Line;
    TuningLayer tuning;

    float armourBehind() const { return backArmour.value_or(armour); }
    float armourAtSides() const { return sideArmour.value_or((armour + armourBehind()) / 2); }
};

struct Archetype {
    std::string name;
    Kit kit;
};

/// A way of fighting, with all that it has from its base.
struct Faction {
    std::string name;
    std::string description;
    std::string base; ///< Empty for `army`.
    TuningLayer tuning;
    std::vector<ai::ManoeuvreWeight> manoeuvres;
    std::vector<ai::CalloutWords> callouts;
    Kit kit; ///< For a member who names no archetype.
    Place place;
    bool stock = false;
};

/// That of a squad that names none.
inline constexpr FactionId usualFaction{1};

/// The stock content with a map's overrides.
struct Rules {
    Tuning tuning;
    TuningLayer mapTuning;              ///< The part of `tuning` that the map sets.
    std::vector<Faction> factions;      ///< Indexed by `FactionId`.
    std::vector<WeaponDef> weapons;     ///< Indexed by `WeaponId`.
    std::vector<SelectorDef> selectors; ///< Indexed by `SelectorId`.
    std::vector<Archetype> archetypes;
    ScriptSource scriptSource;
    std::vector<Diagnostic> warnings; ///< About overrides that may be slips.

    const WeaponDef& weapon(WeaponId id) const { return weapons[id.index()]; }
    const ModeDef& mode(ai::WeaponMode option) const { return weapon(option.weapon).mode(option.mode); }
    std::vector<ai::WeaponFacts> catalogue() const;
    /// An id that names none, as in a capture, stands for the usual faction.
    const Faction& faction(FactionId id) const {
        return factions[id.index() < factions.size() ? id.index() : 0];
    }
    std::vector<ai::FactionDef> factionDefs() const;
    /// The part that the AI library knows.
    ai::Rulebook rulebook() const;
};

/// Reads the `tuning`, `ammo`, `weapons`, `votes`, `archetypes` and `factions` of a map over the assets.
Rules readRules(const Value& map, const Assets& assets);
/// Reads the fields that an archetype and a squad member share over `kit`.
/// `owner` is what the inspector gives as the source of its tuning.
void readKit(const Value& fields, const std::string& owner, Rules& rules, Kit& kit);
/// A weapon by its name, or as `{name, rounds, clips}`.
std::optional<ai::CarriedWeapon> readCarried(const Value& entry, std::span<const WeaponDef> weapons);

} // namespace sandtable

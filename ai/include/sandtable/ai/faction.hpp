#pragma once

#include <sandtable/ai/manoeuvre.hpp>
#include <sandtable/ai/states.hpp>
#include <sandtable/ai/weapon.hpp>
#include <span>
#include <string>
#include <vector>

namespace sandtable::ai {

/// A value that takes the place of one tunable, for a faction, a squad or a soldier. The narrowest wins.
struct TuningOverride {
    std::string key{}; ///< As `Tuning::set` takes it.
    float value = 0;

    friend bool operator==(const TuningOverride&, const TuningOverride&) = default;
};

/// What a kind of soldier is and carries. The host builds his body from it, and copies `skill`, `specialty`
/// and `tuning` into his `SoldierDef`.
struct KitDef {
    std::string name{};
    float skill = 0.5F;
    float health = 100;
    float armour = 0; ///< Against a shot from the front.
    float sideArmour = 0;
    float backArmour = 0;
    Specialty specialty = Specialty::Line;
    std::vector<CarriedWeapon> weapons{}; ///< The first starts in hand.
    std::vector<TuningOverride> tuning{};
    std::vector<TuningOverride> gameTuning{}; ///< See `FactionDef::gameTuning`.
};

struct CalloutWords {
    Callout callout = Callout::None;
    std::string words{}; ///< Empty for silence.
};

/// A way of fighting, as data.
struct FactionDef {
    std::string name{};
    std::vector<TuningOverride> tuning{};
    std::vector<ManoeuvreWeight> manoeuvres{};
    // The library only carries the rest from the designer to the host.
    std::vector<TuningOverride> gameTuning{}; ///< Of bodies and senses, such as "move.sprint".
    std::vector<CalloutWords> callouts{};     ///< Those that it says in its own way.
    KitDef kit{};                             ///< For a soldier who is given no other.
};

/// None if no faction has that name.
FactionId factionNamed(std::span<const FactionDef> factions, std::string_view name);

} // namespace sandtable::ai

#pragma once

#include "engine/content/yaml/reader.hpp"

#include <sandtable/ai/weapon.hpp>
#include <sandtable/core/file_words.hpp>

namespace sandtable {

inline constexpr int mostPellets = 64;

/// One way to fire a weapon, with its ammunition and attachments worked in. The table in `weapon_def.cpp`
/// gives each field's unit and meaning.
struct ModeDef : ai::ModeFacts {
    Degrees recoil = 0;
    float suppression = 0.1F;
    float damageRandom = 0;
    float splash = 0;
    float splashEdge = 0;

    int pierces = 0;          ///< Bodies that a round passes through.
    bool tracer = false;      ///< Shows those whom it misses where it came from.
    bool contact = true;      ///< A projectile stops at the first soldier that it touches.
    bool hitZones = true;     ///< It matters where on the body it strikes.
    bool recoverable = false; ///< A projectile can be picked up where it falls.

    /// It falls and it bursts.
    bool grenade() const { return (blastRadius > 0 || smokeRadius > 0) && gravity > 0; }
};

struct FeedDef : ai::FeedFacts {
    int clips = 0; ///< Spare magazines, or their worth in loose rounds, that a fresh soldier has.
};

/// A type of weapon.
struct WeaponDef {
    std::string name;
    std::string label;
    std::vector<ModeDef> modes; ///< Indexed by `ModeId`; at least one.
    std::vector<FeedDef> feeds;
    Seconds equip = 0.33F;
    Seconds putDown = 0.33F;
    float strength = 1;
    bool natural = false; ///< It is a part of him, and is never dropped.

    /// The first mode for none.
    const ModeDef& mode(ModeId id) const { return modes[id && id.index() < modes.size() ? id.index() : 0]; }
    /// The mode that the second trigger fires while this one is selected; none if there is no other half.
    ModeId otherHalf(ModeId selected) const;
    bool spent(const ai::CarriedWeapon& carried) const;
    /// As it is issued: loaded, with all its spare ammunition.
    ai::CarriedWeapon fresh(WeaponId id) const;
    ai::WeaponFacts facts() const;
};

/// A type of ammunition, as changes to the weapon that fires it.
struct AmmoDef {
    std::string name;
    float damage = 1;
    float armourEffect = 1;
    float range = 1;
    float loudness = 1;
    float suppression = 1;
    Degrees spread = 0;
    int pellets = 1;
    int pierces = 0;
    bool penetrates = false;
    bool tracer = false;
};

/// A field of a mode that is a plain number.
struct ModeNumber {
    std::string_view key;
    float ModeDef::*member;
    float min;
    float max;
    std::string_view unit;
    std::string_view help;
};

std::span<const ModeNumber> modeNumberTable();

AmmoDef readAmmo(const std::string& name, const Value& fields);
WeaponDef readWeapon(const std::string& name, const Value& fields, std::span<const AmmoDef> ammo);

} // namespace sandtable

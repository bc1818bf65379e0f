#pragma once

#include "engine/content/reader.hpp"

#include <sandtable/ai/weapon.hpp>

namespace sandtable {

enum class FireType : std::uint8_t { Instant, Projectile };

/// A type of weapon. The table in `weapon_def.cpp` gives each field's unit and meaning.
struct WeaponDef {
    std::string name;
    std::string label;
    FireType type = FireType::Instant;
    bool penetrates = false;
    int magazine = 30;
    int clips = 0;
    int burst = 1;
    float damage = 20;
    Seconds refire = 0.1F;
    Seconds windUp = 0;
    Seconds reload = 2;
    Seconds equip = 0.33F;
    Seconds putDown = 0.33F;
    Degrees spread = 0;
    Degrees recoil = 0;
    Metres range = 40;
    Metres minRange = 0;
    Metres reach = 120;
    Metres loudness = 70;
    float suppression = 0.1F;
    float steadiness = 1;
    float strength = 1;
    float speed = 20;
    float gravity = 9.81F;
    Seconds fuse = 3;
    float bounce = 0.25F;
    Metres blastRadius = 0;
    std::array<float, ai::usageCount> usage{};

    ai::WeaponFacts facts() const;
};

WeaponDef readWeapon(const std::string& name, const Value& fields);

} // namespace sandtable

#include "engine/content/weapon_def.hpp"

#include "engine/content/text.hpp"

#include <sandtable/ai/states.hpp>
#include <sandtable/ai/tuning.hpp>

namespace sandtable {
namespace {

constexpr std::array<std::string_view, 2> fireTypes{"instant", "projectile"};

constexpr auto numberFields = std::to_array<ai::Tunable<WeaponDef>>({
    {"damage", &WeaponDef::damage, 0, 100000, "", "Health removed by a round, or at the centre of a blast."},
    {"refire", &WeaponDef::refire, 0.005F, 60, "s", "Time between rounds."},
    {"wind_up", &WeaponDef::windUp, 0, 2, "s", "Delay from the trigger to the round."},
    {"reload", &WeaponDef::reload, 0.01F, 60, "s", "Time to change clips."},
    {"equip", &WeaponDef::equip, 0, 10, "s", "Time to ready the weapon."},
    {"put_down", &WeaponDef::putDown, 0, 10, "s", "Time to put it away."},
    {"spread", &WeaponDef::spread, 0, 45, "deg", "Deviation of a round from the aim."},
    {"recoil", &WeaponDef::recoil, 0, 45, "deg", "Aim error that each round adds."},
    {"range", &WeaponDef::range, 0.1F, 3000, "m", "Fitness falls off beyond this."},
    {"min_range", &WeaponDef::minRange, 0, 3000, "m", "Fitness falls off inside this."},
    {"reach", &WeaponDef::reach, 0.1F, 3000, "m", "A round goes no farther."},
    {"loudness", &WeaponDef::loudness, 0, 3000, "m", "How far a shot is heard."},
    {"suppression", &WeaponDef::suppression, 0, 1, "", "Suppression from a round that just misses."},
    {"steadiness", &WeaponDef::steadiness, 0.1F, 20, "", "Divides the settled aim error."},
    {"strength", &WeaponDef::strength, 0.01F, 100, "", "Worth in confidence; a rifle is 1."},
    {"speed", &WeaponDef::speed, 1, 200, "m/s", "Of a projectile at full power."},
    {"gravity", &WeaponDef::gravity, 0.1F, 100, "m/s^2", "On a projectile."},
    {"fuse", &WeaponDef::fuse, 0.1F, 20, "s", "From release to the blast."},
    {"bounce", &WeaponDef::bounce, 0, 1, "", "Share of its speed into a surface that a projectile keeps."},
    {"blast_radius", &WeaponDef::blastRadius, 0, 100, "m", "Damage falls to nothing at this distance."},
});

void readUsage(const Value& usages, WeaponDef& weapon) {
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < ai::usageCount; ++i) {
        const auto usage = static_cast<ai::Usage>(i);
        const bool natural = (usage == ai::Usage::Lob) == (weapon.type == FireType::Projectile);
        names.push_back(nameOf(usage));
        weapon.usage[i] = usages[names.back()].number({0, 1}, !usages && natural ? 1 : 0);
    }
    usages.expectKeys(names);
}

} // namespace

ai::WeaponFacts WeaponDef::facts() const {
    const bool flies = type == FireType::Projectile;
    return {usage,
            range,
            minRange,
            reach,
            magazine,
            burst,
            refire,
            steadiness,
            strength,
            flies ? speed : 0,
            flies ? gravity : 0,
            flies ? blastRadius : 0};
}

WeaponDef readWeapon(const std::string& name, const Value& fields) {
    WeaponDef weapon;
    std::vector<std::string_view> known{"label", "type", "penetrates", "magazine", "clips", "burst", "usage"};
    for (const ai::Tunable<WeaponDef>& field : numberFields) {
        known.push_back(field.key);
        weapon.*field.member = fields[field.key].number({field.min, field.max}, weapon.*field.member);
    }
    fields.expectKeys(known);
    weapon.name = name;
    weapon.label = fields["label"].name(asTitle(name));
    weapon.type = fields["type"].word(fireTypes, weapon.type);
    weapon.penetrates = fields["penetrates"].flag(weapon.penetrates);
    weapon.magazine = fields["magazine"].integer({1, 100000}, weapon.magazine);
    weapon.clips = fields["clips"].integer({0, 1000}, weapon.clips);
    weapon.burst = fields["burst"].integer({1, 1000}, weapon.burst);
    readUsage(fields["usage"], weapon);
    return weapon;
}

} // namespace sandtable

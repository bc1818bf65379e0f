#include "engine/content/assets/weapon_def.hpp"

#include "engine/content/io/text.hpp"

#include <fmt/core.h>
#include <sandtable/ai/states.hpp>

namespace sandtable {
namespace {

using Keys = std::vector<std::string_view>;

constexpr auto modeNumbers = std::to_array<ModeNumber>({
    {"damage", &ModeDef::damage, 0, 100000, "", "Health removed by a pellet, a blow or a direct hit."},
    {"damage_random", &ModeDef::damageRandom, 0, 100000, "", "Up to this much more, at random."},
    {"dps", &ModeDef::dps, 0, 1e7F, "per s", "As quoted for voting; 0 works it out."},
    {"refire", &ModeDef::refire, 0.005F, 60, "s", "Time between shots."},
    {"wind_up", &ModeDef::windUp, 0, 5, "s", "Delay from the trigger to the first shot."},
    {"spread", &ModeDef::spread, 0, 45, "deg", "Deviation of a pellet from the aim."},
    {"recoil", &ModeDef::recoil, 0, 45, "deg", "Aim error that each shot adds."},
    {"climb", &ModeDef::climb, 0, 45, "deg", "How far each shot lifts the muzzle."},
    {"range", &ModeDef::range, 0.1F, 3000, "m", "Fitness falls off beyond this."},
    {"min_range", &ModeDef::minRange, 0, 3000, "m", "Fitness falls off inside this."},
    {"reach", &ModeDef::reach, 0.1F, 3000, "m", "It is useless beyond this."},
    {"loudness", &ModeDef::loudness, 0, 3000, "m", "How far a shot is heard."},
    {"suppression", &ModeDef::suppression, 0, 1, "", "Suppression from a shot that just misses."},
    {"steadiness", &ModeDef::steadiness, 0.1F, 20, "", "Divides the settled aim error."},
    {"zoom", &ModeDef::zoom, 1, 30, "", "Magnification of the sight."},
    {"discharge", &ModeDef::discharge, 0, 100000, "", "Fired in water, each round adds this to a blast."},
    {"speed", &ModeDef::speed, 1, 1000, "m/s", "Of a projectile at full power."},
    {"gravity", &ModeDef::gravity, 0, 100, "m/s^2", "On a projectile."},
    {"launch_pitch", &ModeDef::launchPitch, -45, 45, "deg", "A projectile leaves this far above the aim."},
    {"fuse", &ModeDef::fuse, 0.1F, 20, "s", "The longest flight; one that bounces goes off then."},
    {"bounce", &ModeDef::bounce, 0, 1, "", "Share of its speed into a surface that a projectile keeps."},
    {"blast_radius", &ModeDef::blastRadius, 0, 100, "m", "How far the splash reaches."},
    {"smoke_radius", &ModeDef::smokeRadius, 0, 50, "m", "Of the cloud that a projectile leaves."},
    {"smoke_time", &ModeDef::smokeTime, 0, 600, "s", "How long that cloud stops sight."},
    {"splash", &ModeDef::splash, 0, 100000, "", "Damage at the centre of the blast."},
    {"splash_edge", &ModeDef::splashEdge, 0, 100000, "", "Damage at its edge."},
    {"self_splash", &ModeDef::selfSplash, 0, 10, "", "Share of the splash that the shooter takes."},
});

Keys modeKeys() {
    Keys keys{"type",  "trigger", "burst",   "pellets",   "cost",       "ammo",
              "usage", "thrown",  "contact", "hit_zones", "recoverable"};
    for (const ModeNumber& field : modeNumbers) {
        keys.push_back(field.key);
    }
    return keys;
}

/// A barrel has its own ammunition. Its fields are the defaults of its modes.
Keys barrelKeys(std::initializer_list<std::string_view> more = {}) {
    Keys keys = modeKeys();
    keys.insert(keys.end(),
                {"magazine", "clips", "reload", "reload_by", "modes", "silencer", "laser", "akimbo"});
    keys.insert(keys.end(), more);
    return keys;
}

/// `false` in place of a mode or a second barrel removes one that the weapon's base had.
bool removed(const Value& value) {
    return value && sameWord(value.node().text, "false");
}

struct ModeFields {
    Value own;
    Value barrel;

    Value operator[](std::string_view key) const { return own[key] ? own[key] : barrel[key]; }
};

void readUsage(const Value& usages, ModeDef& mode) {
    const bool grenade = mode.grenade() && mode.bounce > 0;
    Keys names;
    for (std::size_t i = 0; i < ai::usageCount; ++i) {
        const auto usage = static_cast<ai::Usage>(i);
        const bool natural = (usage == ai::Usage::Lob) == grenade && usage != ai::Usage::Scan;
        names.push_back(nameOf(usage));
        mode.suitability[i] = usages[names.back()].number({0, 1}, !usages && natural ? 1 : 0);
    }
    usages.expectKeys(names);
    if (mode.suits(ai::Usage::Lob) > 0 && !mode.lobbed()) {
        usages.error("only a projectile with 'gravity' can be lobbed; remove 'lob'");
    }
}

void load(ModeDef& mode, const AmmoDef& ammo) {
    mode.damage *= ammo.damage / static_cast<float>(ammo.pellets);
    mode.pellets = std::min(mode.pellets * ammo.pellets, mostPellets);
    mode.spread += ammo.spread;
    mode.range *= ammo.range;
    mode.reach *= ammo.range;
    mode.minRange = std::min(mode.minRange, mode.range);
    mode.loudness *= ammo.loudness;
    mode.suppression = ai::clamp01(mode.suppression * ammo.suppression);
    mode.armourEffect = ammo.armourEffect;
    mode.penetrates = ammo.penetrates && mode.type == ai::FireType::Instant;
    mode.pierces = ammo.pierces;
    mode.tracer = ammo.tracer;
}

void attach(ModeDef& mode, const Value& barrel) {
    if (barrel["silencer"].flag(false)) {
        mode.loudness *= 0.25F;
        mode.damage *= 0.9F;
    }
    mode.handiness = barrel["laser"].flag(false) ? 1.6F : 1;
    mode.refire /= barrel["akimbo"].flag(false) ? 2.0F : 1.0F;
}

int usualBurst(const ModeDef& mode) {
    constexpr Seconds automaticBurst = 0.6F;
    if (mode.trigger == ai::TriggerKind::Auto) {
        return std::max(static_cast<int>(automaticBurst / mode.refire), 1);
    }
    return mode.trigger == ai::TriggerKind::Burst ? 3 : 1;
}

ModeDef readMode(const ModeFields& fields, std::span<const AmmoDef> ammo) {
    ModeDef mode;
    mode.type = fields["type"].word(ai::fireTypes, mode.type);
    const bool melee = mode.type == ai::FireType::Melee;
    mode.speed = 20;
    mode.reach = melee ? 2 : mode.reach;
    for (const ModeNumber& field : modeNumbers) {
        mode.*field.member = fields[field.key].number({field.min, field.max}, mode.*field.member);
    }
    mode.range = fields["range"] ? mode.range
                                 : std::clamp(mode.range, mode.minRange, std::max(mode.reach, mode.minRange));
    mode.splash = fields["splash"] ? mode.splash : mode.damage;
    mode.trigger = fields["trigger"].word(ai::triggerKinds, mode.trigger);
    mode.burst = fields["burst"].integer({1, 1000}, usualBurst(mode));
    mode.pellets = fields["pellets"].integer({1, mostPellets}, 1);
    mode.cost = fields["cost"].integer({0, 1000}, melee ? 0 : 1);
    mode.thrown = fields["thrown"].flag(false) && mode.flies();
    mode.contact = fields["contact"].flag(true);
    mode.hitZones = fields["hit_zones"].flag(true);
    mode.recoverable = fields["recoverable"].flag(false);
    if (mode.minRange > mode.range) {
        fields["min_range"].error(fmt::format("'min_range' is {:g} m, which is beyond the 'range' of {:g} m",
                                              mode.minRange, mode.range));
    }
    if (!mode.flies()) {
        mode.speed = 0;
        mode.gravity = 0;
        mode.launchPitch = 0;
        mode.bounce = 0;
    }
    readUsage(fields["usage"], mode);
    if (const std::optional<std::size_t> index = lookUpStock(fields["ammo"], namesOf(ammo), "ammunition")) {
        load(mode, ammo[*index]);
    }
    attach(mode, fields.barrel);
    if (mode.flies()) {
        mode.reach = std::min(mode.reach, mode.speed * mode.fuse);
    }
    if (mode.dangerRadius() >= mode.reach) {
        fields["blast_radius"].error(fmt::format("the blast is wider than the reach of {:g} m, so every shot "
                                                 "would hurt the shooter; shrink it, or set 'self_splash: 0'",
                                                 mode.reach));
    }
    return mode;
}

FeedDef readFeed(const Value& barrel) {
    FeedDef feed;
    feed.magazine = barrel["magazine"].integer({1, 100000}, feed.magazine);
    feed.clips = barrel["clips"].integer({0, 1000}, feed.clips);
    feed.reload = barrel["reload"].number({0.01, 60}, feed.reload);
    feed.reloadKind = barrel["reload_by"].word(ai::reloadKinds, feed.reloadKind);
    if (barrel["akimbo"].flag(false)) {
        feed.magazine *= 2;
        feed.reload *= feed.reloadKind == ai::ReloadKind::Round ? 1 : 1.6F;
    }
    feed.fullLoad = feed.magazine * (1 + feed.clips);
    return feed;
}

void readBarrel(const Value& barrel, const std::string& soleName, std::span<const AmmoDef> ammo,
                WeaponDef& weapon) {
    weapon.feeds.push_back(readFeed(barrel));
    const std::size_t before = weapon.modes.size();
    const auto add = [&](const std::string& name, const Value& own) {
        // A bayonet has nothing in common with the gun that it is fixed to.
        const auto melee = [](const Value& of) {
            return of["type"] && sameWord(of["type"].node().text, "melee");
        };
        const ModeFields fields{own, melee(own) && !melee(barrel) ? own : barrel};
        ModeDef mode = readMode(fields, ammo);
        mode.name = name;
        mode.feed = weapon.feeds.size() - 1;
        if (mode.cost > weapon.feeds.back().magazine) {
            fields["cost"].error(fmt::format("a shot costs {} rounds, but the 'magazine' holds only {}",
                                             mode.cost, weapon.feeds.back().magazine));
        }
        if (weapon.modes.size() == ai::maxModes) {
            own.error(fmt::format("too many modes; a weapon has at most {}", ai::maxModes));
        } else {
            weapon.modes.push_back(std::move(mode));
        }
    };
    for (const auto& entry : barrel["modes"].entries()) {
        if (!removed(entry.second) && entry.second.expectKeys(modeKeys())) {
            add(entry.first, entry.second);
        }
    }
    if (weapon.modes.size() == before) {
        add(soleName, barrel);
    }
}

} // namespace

bool WeaponDef::spent(const ai::CarriedWeapon& carried) const {
    return std::none_of(modes.begin(), modes.end(), [&](const ModeDef& m) { return carried.supplied(m); });
}

ModeId WeaponDef::otherHalf(ModeId selected) const {
    const auto other = std::find_if(modes.begin(), modes.end(), [&](const ModeDef& m) {
        return m.feed != mode(selected).feed || m.type != mode(selected).type;
    });
    return other == modes.end() ? ModeId{}
                                : ModeId::fromIndex(static_cast<std::size_t>(other - modes.begin()));
}

ai::CarriedWeapon WeaponDef::fresh(WeaponId id) const {
    ai::CarriedWeapon carried{id};
    for (std::size_t i = 0; i < feeds.size(); ++i) {
        carried.ammo[i] = {feeds[i].magazine, feeds[i].fullLoad - feeds[i].magazine};
    }
    return carried;
}

ai::WeaponFacts WeaponDef::facts() const {
    ai::WeaponFacts out{{}, {}, equip, putDown, strength, name};
    for (const ai::ModeFacts& each : modes) {
        out.modes.add(each);
    }
    for (const ai::FeedFacts& each : feeds) {
        out.feeds.add(each);
    }
    return out;
}

std::span<const ModeNumber> modeNumberTable() {
    return modeNumbers;
}

AmmoDef readAmmo(const std::string& name, const Value& fields) {
    constexpr Range factor{0.01, 100};
    fields.expectKeys({"damage", "armour_effect", "range", "loudness", "suppression", "spread", "pellets",
                       "pierces", "penetrates", "tracer"});
    return {name,
            fields["damage"].number({0, factor.max}, 1),
            fields["armour_effect"].number({0, factor.max}, 1),
            fields["range"].number(factor, 1),
            fields["loudness"].number({0, factor.max}, 1),
            fields["suppression"].number({0, factor.max}, 1),
            fields["spread"].number({0, 45}, 0),
            fields["pellets"].integer({1, mostPellets}, 1),
            fields["pierces"].integer({0, 7}, 0),
            fields["penetrates"].flag(false),
            fields["tracer"].flag(false)};
}

WeaponDef readWeapon(const std::string& name, const Value& fields, std::span<const AmmoDef> ammo) {
    WeaponDef weapon;
    fields.expectKeys(barrelKeys({"label", "equip", "put_down", "strength", "natural", "secondary"}));
    weapon.name = name;
    weapon.label = fields["label"].name(asTitle(name));
    weapon.equip = fields["equip"].number({0, 10}, weapon.equip);
    weapon.putDown = fields["put_down"].number({0, 10}, weapon.putDown);
    weapon.strength = fields["strength"].number({0.01, 100}, weapon.strength);
    weapon.natural = fields["natural"].flag(false);
    const bool twin = !removed(fields["secondary"]) && fields["secondary"].expectKeys(barrelKeys());
    readBarrel(fields, twin ? "primary" : "", ammo, weapon);
    if (twin) {
        readBarrel(fields["secondary"], "secondary", ammo, weapon);
    }
    return weapon;
}

} // namespace sandtable

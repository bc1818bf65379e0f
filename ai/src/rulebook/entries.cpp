#include "rulebook/entries.hpp"

#include "rulebook/wording.hpp"

#include <sandtable/core/file_words.hpp>
#include <sandtable/core/geometry.hpp>

namespace sandtable::ai {
namespace {

constexpr float most = largestNumber;
/// For what is divided by.
constexpr float least = 1e-4F;

constexpr std::array<std::string_view, 2> flagWords{"false", "true"};

template <class T>
Entry number(std::string key, T& value, float min = 0, float max = most) {
    using Plain = std::conditional_t<std::is_enum_v<T>, int, T>;
    return {std::move(key),
            std::is_floating_point_v<T> ? Entry::Kind::Real : Entry::Kind::Whole,
            min,
            max,
            {},
            &value,
            [](const void* from) { return static_cast<float>(*static_cast<const T*>(from)); },
            [](void* to, float given) { *static_cast<T*>(to) = static_cast<T>(static_cast<Plain>(given)); }};
}

template <class T>
Entry word(std::string key, T& value, std::span<const std::string_view> words = flagWords) {
    Entry entry = number(std::move(key), value, 0, static_cast<float>(words.size() - 1));
    entry.kind = Entry::Kind::Word;
    entry.words = words;
    return entry;
}

} // namespace

std::vector<Entry> entriesOf(Tuning& tuning) {
    std::vector<Entry> entries;
    for (const Tunable& row : Tuning::table()) {
        entries.push_back(number(std::string(row.key), tuning.*row.member, row.min, row.max));
    }
    return entries;
}

std::vector<Entry> entriesOf(WeaponFacts& weapon) {
    return {number("equip", weapon.equip), number("put_down", weapon.putDown),
            number("strength", weapon.strength, least)};
}

std::vector<Entry> entriesOf(FeedFacts& feed) {
    constexpr float mostRounds = 4e8F;
    return {number("magazine", feed.magazine, 1), number("full_load", feed.fullLoad, 0, mostRounds),
            word("reload_by", feed.reloadKind, reloadKinds), number("reload", feed.reload)};
}

std::vector<Entry> entriesOf(ModeFacts& mode) {
    std::vector<Entry> entries{word("type", mode.type, fireTypes),
                               word("trigger", mode.trigger, triggerKinds),
                               number("feed", mode.feed, 0, maxFeeds - 1),
                               number("cost", mode.cost),
                               number("burst", mode.burst, 1),
                               number("pellets", mode.pellets, 1),
                               number("range", mode.range, least),
                               number("min_range", mode.minRange),
                               number("reach", mode.reach, least),
                               number("refire", mode.refire, least),
                               number("wind_up", mode.windUp),
                               number("damage", mode.damage),
                               number("dps", mode.dps),
                               number("armour_effect", mode.armourEffect),
                               number("spread", mode.spread, 0, 180),
                               number("climb", mode.climb, 0, 180),
                               number("steadiness", mode.steadiness, least),
                               number("handiness", mode.handiness, least),
                               number("zoom", mode.zoom, 1),
                               number("loudness", mode.loudness),
                               word("penetrates", mode.penetrates),
                               number("discharge", mode.discharge),
                               number("speed", mode.speed),
                               number("gravity", mode.gravity),
                               number("launch_pitch", mode.launchPitch, -90, 90),
                               number("fuse", mode.fuse, least),
                               number("bounce", mode.bounce, 0, 1),
                               word("thrown", mode.thrown),
                               number("blast_radius", mode.blastRadius),
                               number("self_splash", mode.selfSplash),
                               number("smoke_radius", mode.smokeRadius),
                               number("smoke_time", mode.smokeTime)};
    for (std::size_t i = 0; i < usageCount; ++i) {
        entries.push_back(
            number("usage." + std::string(nameOf(static_cast<Usage>(i))), mode.suitability[i], 0, 1));
    }
    return entries;
}

std::vector<Entry> entriesOf(SwitchRules& rules) {
    return {number("min_interval", rules.minInterval), word("hold_while_firing", rules.holdWhileFiring)};
}

std::vector<Entry> entriesOf(VoteTable& table) {
    std::vector<Entry> entries = entriesOf(table.rules);
    entries.insert(entries.begin(), number("ammo", table.ammoVote, -most));
    for (std::size_t f = 0; f < featureCount; ++f) {
        for (std::size_t p = 0; p < propertyCount; ++p) {
            entries.push_back(number(std::string(nameOf(static_cast<Feature>(f))) + "." +
                                         std::string(nameOf(static_cast<Property>(p))),
                                     table.votes[f][p], -most));
        }
    }
    return entries;
}

std::vector<Entry> entriesOf(KitDef& kit) {
    static constexpr std::array<std::string_view, 3> roles{"line", "marksman", "rusher"};
    return {number("skill", kit.skill, 0, 1),      number("health", kit.health, least),
            number("armour", kit.armour),          number("side_armour", kit.sideArmour),
            number("back_armour", kit.backArmour), word("role", kit.specialty, roles)};
}

std::vector<Entry> entriesOf(CarriedWeapon& weapon) {
    constexpr float mostRounds = 4e8F;
    return {number("rounds", weapon.ammo[0].rounds, 0, mostRounds),
            number("spare", weapon.ammo[0].spare, 0, mostRounds),
            number("second.rounds", weapon.ammo[1].rounds, 0, mostRounds),
            number("second.spare", weapon.ammo[1].spare, 0, mostRounds)};
}

Status checkEntries(std::span<const Entry> entries) {
    for (const Entry& entry : entries) {
        if (Status status = checkRange(entry.key, entry.get(), entry.min, entry.max); !status) {
            return status;
        }
    }
    return {};
}

Status checkWeapon(WeaponFacts weapon) {
    if (weapon.modes.empty() || weapon.feeds.empty()) {
        return {"it needs a mode and a feed"};
    }
    Status status = checkEntries(entriesOf(weapon));
    for (FeedFacts& feed : weapon.feeds) {
        status = status ? checkEntries(entriesOf(feed)) : status;
    }
    for (ModeFacts& mode : weapon.modes) {
        status = status ? checkEntries(entriesOf(mode)) : status;
        if (status && mode.feed >= weapon.feeds.size()) {
            return {"a mode draws on a feed that it does not have"};
        }
    }
    return status;
}

} // namespace sandtable::ai

#include "engine/content/assets/rules.hpp"

#include "engine/content/assets/kit_keys.hpp"
#include "engine/content/io/text.hpp"

#include "engine/content/assets/factions.hpp"
#include <fmt/core.h>

namespace sandtable {
namespace {

void readAmmunition(const Value& entry, const FeedDef& feed, ai::Ammo& ammo) {
    ammo.rounds = entry["rounds"].integer({0, static_cast<double>(feed.magazine)}, feed.magazine);
    ammo.spare = entry["clips"].integer({0, 1000}, feed.clips) * feed.magazine;
    ammo.spare = entry["spare"].integer({0, 1e8}, ammo.spare);
    if (entry["clips"] && entry["spare"]) {
        entry["spare"].error("give either 'clips' or 'spare', which counts rounds, but not both");
    }
}

void readLoadout(const Value& list, std::span<const WeaponDef> weapons, Kit& kit) {
    kit.weapons.clear();
    for (const Value& entry : list.list()) {
        const std::optional<ai::CarriedWeapon> weapon = readCarried(entry, weapons);
        if (!weapon) {
            continue;
        }
        if (std::any_of(kit.weapons.begin(), kit.weapons.end(),
                        [&](const ai::CarriedWeapon& w) { return w.id == weapon->id; })) {
            entry.error("this weapon is listed twice; for more ammunition set its 'rounds' or 'clips'");
        } else if (kit.weapons.size() == ai::maxCarriedWeapons) {
            entry.error(fmt::format("too many weapons; a soldier carries at most {}", ai::maxCarriedWeapons));
        } else {
            kit.weapons.push_back(*weapon);
        }
    }
}

ai::KitDef kitDefOf(const std::string& name, const Kit& kit) {
    return {name,
            kit.skill,
            kit.health,
            kit.armour,
            kit.armourAtSides(),
            kit.armourBehind(),
            kit.specialty,
            kit.weapons,
            aiPartOf(kit.tuning),
            gamePartOf(kit.tuning)};
}

} // namespace

std::vector<ai::FactionDef> Rules::factionDefs() const {
    std::vector<ai::FactionDef> defs;
    for (const Faction& each : factions) {
        defs.push_back({each.name, aiPartOf(each.tuning), each.manoeuvres, gamePartOf(each.tuning),
                        each.callouts, kitDefOf(each.kit.label, each.kit)});
    }
    return defs;
}

ai::Rulebook Rules::rulebook() const {
    ai::Rulebook book{tuning.ai, catalogue(), {}, factionDefs()};
    for (const Archetype& archetype : archetypes) {
        book.archetypes.push_back(kitDefOf(archetype.name, archetype.kit));
    }
    for (const SelectorDef& selector : selectors) {
        if (const auto* table = std::get_if<ai::VoteTable>(&selector.method)) {
            book.votes.push_back(*table);
            book.votes.back().name = selector.name;
        } else if (const auto* file = std::get_if<TreeFile>(&selector.method)) {
            book.trees.push_back(file->tree);
            const std::string stem = std::filesystem::path(selector.name).stem().string();
            book.trees.back().name =
                std::ranges::count(book.trees, stem, &ai::DecisionTree::name) == 0 ? stem : selector.name;
        }
    }
    return book;
}

std::vector<ai::WeaponFacts> Rules::catalogue() const {
    std::vector<ai::WeaponFacts> facts;
    facts.reserve(weapons.size());
    for (const WeaponDef& each : weapons) {
        facts.push_back(each.facts());
    }
    return facts;
}

std::optional<ai::CarriedWeapon> readCarried(const Value& entry, std::span<const WeaponDef> weapons) {
    const bool detailed = entry.node().is(Node::Kind::Map);
    if (detailed) {
        entry.expectKeys({"name", "rounds", "clips", "spare", "secondary"});
    }
    const std::optional<std::size_t> index =
        lookUpStock(detailed ? entry.required("name", "rifle") : entry, namesOf(weapons), "weapon");
    if (!index) {
        return std::nullopt;
    }
    const WeaponDef& weapon = weapons[*index];
    ai::CarriedWeapon carried = weapon.fresh(WeaponId::fromIndex(*index));
    readAmmunition(entry, weapon.feeds[0], carried.ammo[0]);
    if (entry["secondary"].expectKeys({"rounds", "clips", "spare"})) {
        if (weapon.feeds.size() > 1) {
            readAmmunition(entry["secondary"], weapon.feeds[1], carried.ammo[1]);
        } else {
            entry["secondary"].error(fmt::format("{} has no second barrel", inQuotes(weapon.name)));
        }
    }
    return carried;
}

void readKit(const Value& fields, const std::string& owner, Rules& rules, Kit& kit) {
    kitKeys().fill(fields, kit);
    for (const auto& [key, armour] :
         {std::pair{"side_armour", &kit.sideArmour}, {"back_armour", &kit.backArmour}}) {
        *armour = fields[key] ? fields[key].number(kitKeys()[key].range, 0) : *armour;
    }
    readOwnTuning(fields["tuning"], owner, rules.tuning, kit.tuning);
    kit.selector = readSelector(fields["selector"], rules, kit.selector);
    if (fields["weapons"]) {
        readLoadout(fields["weapons"], rules.weapons, kit);
    }
    const std::size_t least = std::max<std::size_t>(kit.weapons.size(), 1);
    kit.carry = static_cast<std::size_t>(
        fields["carry"].integer({static_cast<double>(least), kitKeys()["carry"].range.max},
                                static_cast<int>(std::max(kit.carry, least))));
}

Rules readRules(const Value& map, const Assets& assets) {
    Rules rules;
    rules.scriptSource.packed = assets.scripts;
    if (map && map.node().place.file) {
        rules.scriptSource.folder = std::filesystem::path(*map.node().place.file).parent_path();
    }
    readTuning({&assets.tuning, "tuning", map.report()}, rules.tuning);
    readTuning(map["tuning"], rules.tuning);
    rules.mapTuning = layerOf(map["tuning"], "the map");

    const auto readEach = [&](const AssetSection& section, auto read) {
        const Node all = withOverrides(assets.*section.stock, map[section.key], section, rules.warnings);
        for (std::size_t i = 0; i < all.keys.size(); ++i) {
            read(all.keys[i].text, Value(&all.items[i], all.keys[i].text, map.report()));
        }
    };
    std::vector<AmmoDef> ammo;
    readEach(ammoSection,
             [&](const std::string& name, const Value& fields) { ammo.push_back(readAmmo(name, fields)); });
    readEach(weaponSection, [&](const std::string& name, const Value& fields) {
        rules.weapons.push_back(readWeapon(name, fields, ammo));
    });
    readEach(voteSection, [&](const std::string& name, const Value& fields) {
        rules.selectors.push_back({name, readVoteTable(fields)});
    });
    readEach(archetypeSection, [&](const std::string& name, const Value& fields) {
        Archetype archetype{name, {}};
        archetype.kit.label = asTitle(name);
        archetypeKeys().read(fields, archetype.kit);
        readKit(fields, "archetype " + name, rules, archetype.kit);
        rules.archetypes.push_back(std::move(archetype));
    });
    readFactions(map["factions"], assets.factions, rules);
    return rules;
}

} // namespace sandtable

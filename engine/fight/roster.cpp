#include "engine/fight/roster.hpp"

#include "engine/content/io/text.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {
namespace {

bool sameLayout(const Rules& a, const Rules& b) {
    const auto sameModes = [](const WeaponDef& x, const WeaponDef& y) {
        return namesOf(x.modes) == namesOf(y.modes) && x.feeds.size() == y.feeds.size();
    };
    return namesOf(a.selectors) == namesOf(b.selectors) && namesOf(a.archetypes) == namesOf(b.archetypes) &&
           namesOf(a.factions) == namesOf(b.factions) && namesOf(a.weapons) == namesOf(b.weapons) &&
           std::equal(a.weapons.begin(), a.weapons.end(), b.weapons.begin(), sameModes);
}

std::optional<Kit> kitNamed(const Rules& rules, const std::string& name) {
    for (const Archetype& archetype : rules.archetypes) {
        if (archetype.name == name) {
            Kit kit = archetype.kit;
            kit.archetype = name;
            return kit;
        }
    }
    return std::nullopt;
}

} // namespace

bool Roster::enlist(const SpawnSoldier& spawn) {
    std::optional<Kit> kit = kitNamed(rules(), spawn.archetype);
    if (!kit || spawn.squad.index() >= level_->map.squads.size() || size() >= mostSoldiers) {
        return false;
    }
    recruits_.push_back({spawn.squad, std::move(*kit)});
    return true;
}

Node Roster::settings() const {
    if (revised_) {
        return revised_->settings;
    }
    Node root = parseYaml(level_->map.source.map, Place::startOf(level_->map.source.file));
    // Triggers name doors, so those stay.
    if (Node* obstacles = root.field("obstacles")) {
        std::erase_if(obstacles->items, [](const Node& entry) {
            return entry.field("name") == nullptr || entry.field("kind") == nullptr ||
                   !sameWord(entry.field("kind")->text, "door");
        });
    }
    return root;
}

void Roster::revise(const SetRule& change) {
    RevisedRules revised{settings(), {}, {}};
    apply(change, revised.settings);
    Map map = readMap(revised.settings, assetsOf(level_->map.source));
    if (!sameLayout(map.rules, rules())) {
        throw InputError(map.place, "a running fight cannot gain or lose a weapon, a mode, a selector, an "
                                    "archetype or a faction; change this in the editor");
    }
    for (const MapSquad& squad : map.squads) {
        for (const Member& member : squad.members) {
            revised.kits.push_back(member.kit);
        }
    }
    revised.rules = std::move(map.rules);
    for (Recruit& each : recruits_) {
        each.kit = kitNamed(revised.rules, each.kit.archetype).value_or(each.kit);
    }
    revised_ = std::make_shared<const RevisedRules>(std::move(revised));
}

bool Roster::tryToRevise(const SetRule& change) {
    try {
        revise(change);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace sandtable

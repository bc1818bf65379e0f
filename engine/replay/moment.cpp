#include "engine/replay/moment.hpp"

#include "engine/content/io/files.hpp"
#include "engine/content/map/override.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

#include "engine/content/yaml/key_table.hpp"
#include "engine/replay/moment_triggers.hpp"
#include <fmt/core.h>
#include <set>

namespace sandtable {
namespace {

Node weaponOf(const Rules& rules, const ai::CarriedWeapon& weapon) {
    const WeaponDef& def = rules.weapon(weapon.id);
    Node entry = mapOf({{"name", scalar(def.name)},
                        {"rounds", scalar(weapon.ammo[0].rounds)},
                        {"spare", scalar(weapon.ammo[0].spare)}});
    if (def.feeds.size() > 1) {
        setField(entry, "secondary",
                 mapOf({{"rounds", scalar(weapon.ammo[1].rounds)}, {"spare", scalar(weapon.ammo[1].spare)}}));
    }
    return entry;
}

class Exporter {
public:
    Exporter(const Recording& recording, Tick tick, std::filesystem::path path)
        : recording_(recording), roster_(recording.rosterAt(tick)), frame_(recording.at(tick)),
          map_(recording.level().map), path_(std::move(path)),
          root_(parseYaml(map_.source.map, Place::startOf(map_.source.file))) {}

    void write() {
        setField(root_, "name", scalar(fmt::format("{} at {:.1f} s", map_.name, secondsAt(frame_.tick))));
        std::vector<Node> squads;
        for (const ai::SquadSnapshot& squad : frame_.minds.squads) {
            squads.push_back(squadOf(squad));
        }
        carryOverEncounter(squads);
        dropTheAbsent(squads);
        setField(root_, "squads", listOf(std::move(squads)));
        removeField(root_, "expect");
        addDroppedWeapons();
        const Node settings = roster_.settings();
        for (const char* section : {"tuning", "weapons", "ammo", "archetypes", "factions"}) {
            setValueAt(root_, KeyPath{section},
                       settings.field(section) != nullptr ? *settings.field(section) : Node{});
        }
        // Each member names his own selector, and a script that an archetype names may not be there to find.
        for (Node& archetype : root_.field("archetypes") != nullptr
                                   ? std::span(root_.field("archetypes")->items)
                                   : std::span<Node>()) {
            removeField(archetype, "selector");
        }
        for (const auto& script : scripts_) {
            writeFile(path_.parent_path() / script.first, script.second);
        }
        writeFile(path_, toYaml(root_));
    }

private:
    Node selectorOf(SelectorId id) {
        const SelectorDef& selector = map_.rules.selectors[id.index()];
        const Script* script = selector.file();
        if (script == nullptr) {
            return scalar(selector.name);
        }
        return scalar(scripts_
                          .emplace(fmt::format("{}_selector_{}.{}", path_.stem().string(), id.value,
                                               isScript(selector.name) ? "lua" : "yaml"),
                                   script->source)
                          .first->first);
    }

    Node memberOf(const SoldierFrame& soldier) {
        const Kit& kit = roster_.kitOf(soldier.id);
        std::vector<Node> weapons;
        for (const ai::CarriedWeapon& weapon : soldier.weapons) {
            weapons.insert(weapon.id == soldier.body.weapon ? weapons.begin() : weapons.end(),
                           weaponOf(map_.rules, weapon));
        }
        Node member = mapOf({{"at", pointNode(soldier.position())},
                             {"health", scalar(std::max(soldier.body.health, 1.0F))},
                             {"armour", scalar(soldier.body.armour)},
                             {"skill", scalar(kit.skill)},
                             {"role", scalar(std::string(nameOf(kit.specialty)))},
                             {"carry", scalar(static_cast<double>(kit.carry))},
                             {"weapons", listOf(std::move(weapons))}});
        if (!kit.archetype.empty()) {
            setField(member, "archetype", scalar(kit.archetype));
        }
        if (kit.sideArmour || kit.backArmour) {
            setField(member, "side_armour", scalar(kit.armourAtSides()));
            setField(member, "back_armour", scalar(kit.armourBehind()));
        }
        for (const TuningSetting& setting : kit.tuning) {
            const std::size_t dot = setting.key.find('.');
            setValueAt(member,
                       KeyPath{"tuning", std::string(setting.key.substr(0, dot)),
                               std::string(setting.key.substr(dot + 1))},
                       scalar(numberText(setting.value)));
        }
        if (kit.selector) {
            setField(member, "selector", selectorOf(kit.selector));
        }
        return member;
    }

    Node squadOf(const ai::SquadSnapshot& squad) {
        const SquadId origin = roster_.firstSquadOf(squad.members[0]);
        Node entry = root_.field("squads")->items.at(origin.index());
        const std::string& name = map_.squads[origin.index()].name;
        // A wave that has yet to come keeps the name, since its trigger has that.
        const bool moreToCome = std::ranges::any_of(frame_.soldiers, [&](const SoldierFrame& s) {
            return s.waiting && roster_.firstSquadOf(s.id) == origin;
        });
        if (squad.faction && squad.faction != map_.squads[origin.index()].faction) {
            setField(entry, "faction", scalar(map_.rules.faction(squad.faction).name));
        }
        if (const ai::FireDiscipline fire =
                squad.holdsFire == ai::Reason::None ? ai::FireDiscipline::Free : squad.fire;
            fire != map_.squads[origin.index()].fire) {
            setField(entry, "fire", scalar(std::string(nameOf(fire))));
        }
        setField(
            entry, "name",
            scalar(origin == squad.id && !moreToCome ? name : fmt::format("{} {}", name, squad.id.value)));
        setField(entry, "facing", scalar(frame_.soldier(squad.members[0])->body.facing));
        for (const char* key : {"at", "selector", "members", "ratings"}) {
            removeField(entry, key);
        }
        if (map_.squads[origin.index()].alertness != ai::Alertness::Alert) {
            setField(entry, "alertness",
                     scalar(std::string(nameOf(frame_.mind(squad.members[0])->alertness))));
        }
        Node ratings;
        for (const ai::Rating& rating : map_.squads[origin.index()].ratings) {
            if (std::any_of(frame_.minds.squads.begin(), frame_.minds.squads.end(),
                            [&](const ai::SquadSnapshot& s) { return s.team == rating.team; })) {
                ratings.add({}, map_.teams[rating.team.index()], scalar(rating.strength));
                setField(entry, "ratings", ratings);
            }
        }
        for (const Change& change : recording_.changes()) {
            if (const auto* order = std::get_if<OrderSquad>(&change.what);
                order != nullptr && order->squad == squad.id && change.tick < frame_.tick) {
                const bool toZone = order->zone.index() < map_.zones.size();
                setField(entry, "goal",
                         pointNode(toZone ? ai::interiorPoint(map_.zones[order->zone.index()].zone.outline)
                                          : order->goal));
                if (toZone) {
                    setField(entry, "zones", listOf({scalar(map_.zones[order->zone.index()].name)}));
                }
            }
        }
        std::vector<Node> members;
        for (const SoldierId id : squad.members) {
            members.push_back(memberOf(*frame_.soldier(id)));
        }
        setField(entry, "members", listOf(std::move(members)));
        return entry;
    }

    /// Reserves go along. So do the triggers that have not fired and the objectives, if all that they name is
    /// still there.
    void carryOverEncounter(std::vector<Node>& squads) {
        std::set<SquadId> reserves;
        for (const SoldierFrame& soldier : frame_.soldiers) {
            if (soldier.waiting && reserves.insert(roster_.firstSquadOf(soldier.id)).second) {
                squads.push_back(root_.field("squads")->items.at(roster_.firstSquadOf(soldier.id).index()));
                setField(squads.back(), "name",
                         scalar(map_.squads[roster_.firstSquadOf(soldier.id).index()].name));
                removeField(squads.back(), "ratings");
            }
        }
        const auto present = [&](TeamId team) {
            return !team ||
                   std::any_of(frame_.soldiers.begin(), frame_.soldiers.end(), [&](const SoldierFrame& s) {
                       return s.team == team && (s.alive() || s.waiting);
                   });
        };
        std::vector<Node> triggers = remainingTriggers(recording_, frame_.tick, root_, squads);
        std::vector<Node> objectives;
        for (std::size_t i = 0; i < frame_.objectives.size(); ++i) {
            if (present(map_.objectives[i].team)) {
                objectives.push_back(root_.field("objectives")->items.at(i));
                if (map_.objectives[i].kind == MapObjective::Kind::Hold) {
                    setField(objectives.back(), "seconds",
                             scalar(std::max(map_.objectives[i].seconds * (1 - frame_.objectives[i].progress),
                                             0.1F)));
                }
            }
        }
        setValueAt(root_, KeyPath{"triggers"}, triggers.empty() ? Node{} : listOf(std::move(triggers)));
        setValueAt(root_, KeyPath{"objectives"}, objectives.empty() ? Node{} : listOf(std::move(objectives)));
    }

    /// Drops each leader, ally and neutral who is not in the new map.
    void dropTheAbsent(std::vector<Node>& squads) {
        const auto anyHas = [&](const char* key, const std::string& name) {
            return std::ranges::any_of(squads,
                                       [&](const Node& squad) { return squad.field(key)->text == name; });
        };
        for (Node& squad : squads) {
            if (const Node* leader = squad.field("follow");
                leader != nullptr && !anyHas("name", leader->text)) {
                removeField(squad, "follow");
            }
        }
        Node teams;
        for (const ai::TeamDef& team : map_.relations) {
            std::vector<Node> allies;
            for (const TeamId ally : map_.teamsOn(map_.sideOf(team.id))) {
                ally != team.id&& anyHas("team", map_.teams[ally.index()])
                    ? allies.push_back(scalar(map_.teams[ally.index()]))
                    : void();
            }
            if (anyHas("team", map_.teams[team.id.index()])) {
                teams.add({}, map_.teams[team.id.index()],
                          team.neutral ? mapOf({{"neutral", scalar("true")}})
                                       : mapOf({{"allies", listOf(std::move(allies))}}));
            }
        }
        setValueAt(root_, KeyPath{"teams"}, std::move(teams));
    }

    void addDroppedWeapons() {
        std::vector<Node> pickups;
        for (const PickupFrame& pickup : frame_.pickups) {
            if (pickup.placed && pickup.id.index() < map_.pickups.size()) {
                pickups.push_back(root_.field("pickups")->items.at(pickup.id.index()));
            } else if (pickup.weapon) {
                pickups.push_back(mapOf({{"item", scalar(map_.rules.weapon(pickup.weapon).name)},
                                         {"at", pointNode(pickup.position.xy())}}));
            }
        }
        setField(root_, "pickups", listOf(std::move(pickups)));
    }

    const Recording& recording_;
    const Roster& roster_;
    const Frame& frame_;
    const Map& map_;
    std::filesystem::path path_;
    Node root_;
    std::map<std::string, std::string> scripts_;
};

} // namespace

void exportMoment(const Recording& recording, Tick tick, const std::filesystem::path& path) {
    Exporter(recording, tick, path).write();
}

} // namespace sandtable

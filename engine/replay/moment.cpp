#include "engine/replay/moment.hpp"

#include "engine/content/files.hpp"
#include "engine/content/override.hpp"
#include "engine/content/yaml_writer.hpp"

#include <fmt/core.h>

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
        : recording_(recording), cast_(recording.castAt(tick)), frame_(recording.at(tick)),
          map_(recording.level().map), path_(std::move(path)),
          root_(parseYaml(map_.source.map, Place::startOf(map_.source.file))) {}

    void write() {
        setField(root_, "name", scalar(fmt::format("{} at {:.1f} s", map_.name, secondsAt(frame_.tick))));
        std::vector<Node> squads;
        for (const ai::SquadSnapshot& squad : frame_.minds.squads) {
            squads.push_back(squadOf(squad));
        }
        setField(root_, "squads", listOf(std::move(squads)));
        addDroppedWeapons();
        const Node settings = cast_.settings();
        for (const char* section : {"tuning", "weapons", "ammo", "archetypes"}) {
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
        const auto* script = std::get_if<Script>(&selector.method);
        if (script == nullptr) {
            return scalar(selector.name);
        }
        return scalar(
            scripts_
                .emplace(fmt::format("{}_selector_{}.lua", path_.stem().string(), id.value), script->source)
                .first->first);
    }

    Node memberOf(const SoldierFrame& soldier) {
        const Kit& kit = cast_.kitOf(soldier.id);
        std::vector<Node> weapons;
        for (const ai::CarriedWeapon& weapon : soldier.weapons) {
            weapons.insert(weapon.id == soldier.body.weapon ? weapons.begin() : weapons.end(),
                           weaponOf(map_.rules, weapon));
        }
        Node member = mapOf({{"archetype", scalar(kit.archetype)},
                             {"at", pointNode(soldier.position())},
                             {"health", scalar(std::max(soldier.body.health, 1.0F))},
                             {"armour", scalar(soldier.body.armour)},
                             {"skill", scalar(kit.skill)},
                             {"role", scalar(std::string(nameOf(kit.specialty)))},
                             {"carry", scalar(static_cast<double>(kit.carry))},
                             {"weapons", listOf(std::move(weapons))}});
        if (kit.selector) {
            setField(member, "selector", selectorOf(kit.selector));
        }
        return member;
    }

    Node squadOf(const ai::SquadSnapshot& squad) {
        const SquadId origin = cast_.firstSquadOf(squad.members[0]);
        Node entry = root_.field("squads")->items.at(origin.index());
        const std::string& name = map_.squads[origin.index()].name;
        setField(entry, "name",
                 scalar(origin == squad.id ? name : fmt::format("{} {}", name, squad.id.value)));
        setField(entry, "facing", scalar(frame_.soldier(squad.members[0])->body.facing));
        for (const char* key : {"at", "selector", "members", "ratings"}) {
            removeField(entry, key);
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
                setField(entry, "goal", pointNode(order->goal));
            }
        }
        std::vector<Node> members;
        for (const SoldierId id : squad.members) {
            members.push_back(memberOf(*frame_.soldier(id)));
        }
        setField(entry, "members", listOf(std::move(members)));
        return entry;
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
    const Cast& cast_;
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

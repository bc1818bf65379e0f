#include "engine/content/map/map_squads.hpp"

#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"

#include <fmt/core.h>
#include <sandtable/core/inspection.hpp>

#include "engine/content/assets/factions.hpp"
#include <set>

namespace sandtable {
namespace {

std::optional<Vec3> onMap(const Value& value, std::optional<Vec3> point, const Map& map) {
    if (point && !map.bounds().contains(point->xy())) {
        value.error(fmt::format("[{:g}, {:g}] is off the map, which runs from [0, 0] to [{:g}, {:g}]",
                                point->x, point->y, map.size.x, map.size.y));
    }
    return point;
}

/// `squad.at` must have been read, if the squad has one.
void readMember(const Value& entry, std::optional<SelectorId> selector, Map& map, MapSquad& squad,
                std::size_t& soldiers) {
    const bool detailed = entry.node().is(Node::Kind::Map);
    const Metres height = entry["storey"] ? map.heightOf(readStorey(entry)) : squad.at.z;
    Member member{{}, readPosition(entry["at"], map, height), entry.node().place};
    if (!member.at && height != squad.at.z) {
        member.at = Vec3{squad.at.xy(), height};
    }
    if (detailed) {
        memberKeys().read(entry, member);
    }
    const Value archetype = detailed ? entry["archetype"] : entry;
    const std::vector<std::string_view> names = namesOf(map.rules.archetypes);
    member.kit = map.rules.faction(squad.faction).kit;
    if (const std::optional<std::size_t> index = lookUpStock(archetype, names, "archetype")) {
        member.kit = map.rules.archetypes[*index].kit;
        member.kit.archetype = names[*index];
    }
    member.kit.selector = selector.value_or(member.kit.selector);
    readKit(entry, "his own entry", map.rules, member.kit);
    const auto count = static_cast<std::size_t>(memberKeys().number(entry, "count"));
    soldiers += count;
    if (soldiers > mostSoldiers) {
        throw InputError(member.place, fmt::format("too many soldiers; the limit is {}", mostSoldiers));
    }
    squad.members.insert(squad.members.end(), count, member);
}

TeamId teamNamed(const std::string& name, Map& map) {
    auto found = std::find(map.teams.begin(), map.teams.end(), name);
    if (found == map.teams.end()) {
        found = map.teams.insert(found, name);
    }
    return TeamId::fromIndex(static_cast<std::size_t>(found - map.teams.begin()));
}

/// Call once every squad has been read. `entries` has one for each.
void readLeaders(std::span<const Value> entries, Map& map) {
    const std::vector<std::string_view> names = namesOf(map.squads);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        MapSquad& squad = map.squads[i];
        const std::optional<std::size_t> leader = lookUp(entries[i]["follow"], names, "squad");
        squad.follows = leader ? SquadId::fromIndex(*leader) : SquadId{};
        std::string chain = inQuotes(squad.name);
        SquadId next = squad.follows;
        for (; next && next.index() != i; next = map.squads[next.index()].follows) {
            chain += " follows " + inQuotes(map.squads[next.index()].name) + ", which";
        }
        if (next) {
            entries[i]["follow"].error(
                fmt::format("squad {} follows {}; name another squad", chain,
                            leader == i ? "itself" : inQuotes(squad.name) + " again, in a circle"));
            squad.follows = {};
        }
    }
}

void readOrders(const Value& entry, const Map& map, MapSquad& squad) {
    readWeights(entry["manoeuvres"], squad.manoeuvres);
    readOwnTuning(entry["tuning"], "squad " + squad.name,
                  entry["tuning"] ? tuned(map.rules.tuning, map.rules.faction(squad.faction).tuning)
                                  : map.rules.tuning,
                  squad.tuning);
    if (const Value goal = entry["goal"];
        goal && !goal.node().items.empty() && goal.node().items[0].is(Node::Kind::List)) {
        for (const Vec3 point : goal.positions(squad.at.z)) {
            if (squad.goal) {
                squad.waypoints.push_back(*squad.goal);
            }
            squad.goal = onMap(goal, point, map);
        }
    } else {
        squad.goal = readPosition(goal, map, squad.at.z);
    }
    for (const Value& zone : entry["zones"].list()) {
        const auto index = lookUp(zone, namesOf(map.zones), "zone");
        if (index && std::find(squad.zones.begin(), squad.zones.end(), ZoneId::fromIndex(*index)) ==
                         squad.zones.end()) {
            squad.zones.push_back(ZoneId::fromIndex(*index));
        }
    }
    squad.patrol = entry["patrol"].positions(squad.at.z);
    for (const Vec3 point : squad.patrol) {
        onMap(entry["patrol"], point, map);
    }
    if (!entry["alertness"] && !squad.patrol.empty() && !ai::standsIn(squad.control)) {
        squad.alertness = ai::Alertness::Unaware;
    }
    const Vec3 ahead =
        (squad.waypoints.empty() ? squad.goal.value_or(Vec3{map.size / 2, 0}) : squad.waypoints[0]) -
        squad.at;
    squad.facing = entry["facing"] ? squad.facing : ai::headingOf(ahead.xy());
}

std::vector<ai::Rating> readRatings(const Value& ratings, const Map& map) {
    const std::vector<std::string_view> teams(map.teams.begin(), map.teams.end());
    std::vector<ai::Rating> list;
    for (const auto& entry : ratings.entries()) {
        const auto team = std::find(teams.begin(), teams.end(), entry.first);
        if (team == teams.end()) {
            entry.second.error(
                fmt::format("unknown team {}; {}", inQuotes(entry.first), suggestion(entry.first, teams)));
        }
        list.push_back({TeamId::fromIndex(static_cast<std::size_t>(team - teams.begin())),
                        entry.second.number(squadKeys()["ratings"].range, 1)});
    }
    return list;
}

MapSquad readSquad(const Value& entry, Map& map, std::size_t& soldiers) {
    MapSquad squad;
    squad.place = entry.node().place;
    squad.name = fmt::format("squad_{}", map.squads.size() + 1);
    squadKeys().fill(entry, squad);
    squad.team = teamNamed(entry["team"].name(), map);
    squad.faction = FactionId::fromIndex(
        lookUpStock(entry["faction"], namesOf(map.rules.factions), "faction").value_or(usualFaction.index()));

    const Metres height = map.heightOf(readStorey(entry));
    const std::optional<Vec3> at = readPosition(entry["at"], map, height);
    squad.at = at.value_or(Vec3{0, 0, height});
    const std::size_t errors = entry.report().count();
    const Value members = entry["members"];
    std::optional<SelectorId> selector;
    if (entry["selector"]) {
        selector = readSelector(entry["selector"], map.rules, {});
    }
    bool allPlaced = true;
    for (const Value& member : members.list()) {
        const std::size_t before = squad.members.size();
        readMember(member, selector, map, squad, soldiers);
        allPlaced =
            allPlaced && (squad.members.size() == before || (member["at"] && squad.members.back().at));
    }
    if (members && squad.members.empty() && entry.report().count() == errors) {
        members.error("a squad needs at least one member, as in [rifleman]");
    }
    if (allPlaced && !squad.members.empty()) {
        squad.at = at.value_or(*squad.members[0].at);
    } else {
        entry.required("at", "[10, 40]");
    }
    readOrders(entry, map, squad);
    return squad;
}

} // namespace

Storey readStorey(const Value& entry) {
    return entry["storey"].integer({0, highestStorey}, 0);
}

std::optional<Vec3> readPosition(const Value& value, const Map& map, Metres usualHeight) {
    return onMap(value, value.position(usualHeight), map);
}

void readPickups(const Value& pickups, Map& map) {
    for (const Value& entry : pickups.list()) {
        MapPickup pickup;
        if (!pickupKeys().read(entry, pickup)) {
            continue;
        }
        const Value item = entry["item"];
        std::vector<std::string_view> items = namesOf(map.rules.weapons);
        items.insert(items.begin(), "ammo");
        const bool box = item && findName(item.node().text, items) == std::size_t{0};
        const std::optional<ai::CarriedWeapon> weapon =
            item && !box ? readCarried(item, map.rules.weapons) : std::nullopt;
        pickup.item = weapon.value_or(ai::CarriedWeapon{});
        pickup.at = readPosition(entry["at"], map, map.heightOf(readStorey(entry))).value_or(Vec3{});
        pickup.place = entry.node().place;
        map.pickups.push_back(std::move(pickup));
    }
}

void readSquads(const Value& squads, Map& map) {
    std::size_t soldiers = 0;
    std::set<std::string> names;
    std::vector<Value> entries; // Some keys are read last, once all the teams and squads are known.
    for (const Value& entry : squads.list()) {
        if (!squadKeys().check(entry)) {
            continue;
        }
        MapSquad squad = readSquad(entry, map, soldiers);
        if (!names.insert(squad.name).second) {
            entry.error(fmt::format("another squad is already called {}; give each its own name",
                                    inQuotes(squad.name)));
        }
        map.squads.push_back(std::move(squad));
        entries.push_back(entry);
    }
    for (std::size_t i = 0; i < entries.size(); ++i) {
        map.squads[i].ratings = readRatings(entries[i]["ratings"], map);
    }
    readLeaders(entries, map);
}

} // namespace sandtable

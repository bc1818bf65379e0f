#include "engine/content/map_squads.hpp"

#include "engine/content/text.hpp"

#include <fmt/core.h>

#include <set>

namespace sandtable {
namespace {

constexpr std::array<std::string_view, 3> controlNames{"squad", "individual", "dummy"};

std::optional<Vec2> onMap(const Value& value, std::optional<Vec2> point, const Map& map) {
    if (point && !map.bounds().contains(*point)) {
        value.error(fmt::format("[{:g}, {:g}] is off the map, which runs from [0, 0] to [{:g}, {:g}]",
                                point->x, point->y, map.size.x, map.size.y));
    }
    return point;
}

std::optional<Vec2> readPosition(const Value& value, const Map& map) {
    return onMap(value, value.point(), map);
}

/// The position in `items` of the one that `value` names.
template <class Item>
std::optional<std::size_t> lookUp(const Value& value, const std::string& name, const std::vector<Item>& items,
                                  std::string_view noun) {
    const auto found =
        std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.name == name; });
    if (found != items.end()) {
        return static_cast<std::size_t>(found - items.begin());
    }
    if (value && !name.empty()) {
        value.error(fmt::format("unknown {} {}; {}", noun, inQuotes(name), suggestion(name, namesOf(items))));
    }
    return std::nullopt;
}

void readMember(const Value& entry, const Map& map, MapSquad& squad, std::size_t& soldiers) {
    const bool detailed = entry.node().is(Node::Kind::Map);
    if (detailed) {
        entry.expectKeys({"archetype", "count", "at", "skill", "health", "armour", "weapons", "player"});
    }
    Member member{{}, readPosition(entry["at"], map), entry.node().place};
    const Value archetype = detailed ? entry["archetype"] : entry;
    if (const auto index = lookUp(archetype, archetype.name(archetype ? "" : "rifleman"),
                                  map.rules.archetypes, "archetype")) {
        member.kit = map.rules.archetypes[*index].kit;
    }
    readKit(entry, map.rules.weapons, member.kit);
    entry["player"].flag(false); // With nobody at the controls the AI drives him, like any other.

    const auto count = static_cast<std::size_t>(entry["count"].integer({0, mostSoldiers}, 1));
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

void readOrders(const Value& entry, const Map& map, MapSquad& squad) {
    squad.control = entry["control"].word(controlNames, squad.control);
    squad.goal = readPosition(entry["goal"], map);
    for (const Value& zone : entry["zones"].list()) {
        const auto index = lookUp(zone, zone.name(), map.zones, "zone");
        if (index && std::find(squad.zones.begin(), squad.zones.end(), ZoneId::fromIndex(*index)) ==
                         squad.zones.end()) {
            squad.zones.push_back(ZoneId::fromIndex(*index));
        }
    }
    squad.patrol = entry["patrol"].points(1);
    for (const Vec2 point : squad.patrol) {
        onMap(entry["patrol"], point, map);
    }
    const Vec2 ahead = squad.goal.value_or(map.size / 2) - squad.at;
    squad.facing = entry["facing"].number({-360, 360}, ai::headingOf(ahead));
}

MapSquad readSquad(const Value& entry, Map& map, std::size_t& soldiers) {
    MapSquad squad;
    squad.place = entry.node().place;
    squad.name = entry["name"].name(fmt::format("squad_{}", map.squads.size() + 1));
    squad.team = teamNamed(entry.required("team", "blue").name(), map);

    const std::size_t errors = entry.report().count();
    const Value members = entry.required("members", "[rifleman, gunner]");
    for (const Value& member : members.list()) {
        readMember(member, map, squad, soldiers);
    }
    if (squad.members.empty() && entry.report().count() == errors) {
        members.error("a squad needs at least one member, as in [rifleman]");
    }
    const bool allPlaced = !squad.members.empty() && std::all_of(squad.members.begin(), squad.members.end(),
                                                                 [](const Member& m) { return m.at; });
    const Value at = allPlaced ? entry["at"] : entry.required("at", "[10, 40]");
    squad.at = readPosition(at, map).value_or(allPlaced ? *squad.members[0].at : Vec2{});
    readOrders(entry, map, squad);
    return squad;
}

} // namespace

void readSquads(const Value& squads, Map& map) {
    std::size_t soldiers = 0;
    std::set<std::string> names;
    for (const Value& entry : squads.list()) {
        if (!entry.expectKeys(
                {"name", "team", "at", "facing", "goal", "zones", "control", "patrol", "members"})) {
            continue;
        }
        MapSquad squad = readSquad(entry, map, soldiers);
        if (!names.insert(squad.name).second) {
            entry.error(fmt::format("another squad is already called {}; give each its own name",
                                    inQuotes(squad.name)));
        }
        map.squads.push_back(std::move(squad));
    }
}

} // namespace sandtable

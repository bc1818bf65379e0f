#include "engine/content/map/map.hpp"

#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/map/map_openings.hpp"
#include "engine/content/map/map_squads.hpp"
#include "engine/content/map/override.hpp"

#include <fmt/core.h>

#include "engine/content/map/map_encounter.hpp"
#include "engine/content/map/map_includes.hpp"
#include "engine/content/map/map_obstacles.hpp"
#include "engine/content/map/map_shapes.hpp"
#include "engine/content/map/map_teams.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include <set>

namespace sandtable {
namespace {

Ring readOutline(const Value& entry) {
    const std::optional<DrawnShape> drawn = readShape(entry);
    return drawn ? drawn->footprint.rings.front() : Ring{};
}

void readZones(const Value& list, Map& map) {
    std::set<std::string> names;
    for (const Value& entry : list.list()) {
        MapZone named{{}, {}, entry.node().place};
        ai::Zone& zone = named.zone;
        if (!zoneKeys().read(entry, zone)) {
            continue;
        }
        named.name = entry["name"].name();
        named.storey = readStorey(entry);
        zone.outline = readOutline(entry);
        if (zone.kind == ai::ZoneKind::Fortification && shapeKeys().check(entry["kill_zone"])) {
            zone.killZone = readOutline(entry["kill_zone"]);
        }
        if (!named.name.empty() && !names.insert(named.name).second) {
            entry.error(fmt::format("another zone is already called {}; give each its own name",
                                    inQuotes(named.name)));
        }
        map.zones.push_back(std::move(named));
    }
}

void readCover(const Value& list, Map& map) {
    enum class Kind : std::uint8_t { Slot, Ban };
    constexpr Metres longestLean = 3;
    for (const Value& entry : list.list()) {
        if (entry.expectMap() && entry["kind"].word(coverBanKeys()["kind"].words, Kind::Slot) == Kind::Ban) {
            if (coverBanKeys().check(entry)) {
                map.coverBans.push_back({readOutline(entry), readStorey(entry)});
            }
        } else if (PlacedSlot slot; coverSlotKeys().read(entry, slot)) {
            slot.at = entry["at"].position(map.heightOf(readStorey(entry))).value_or(Vec3{});
            slot.fire = entry["fire"].position(slot.at.z);
            slot.place = entry.node().place;
            if (slot.fire && groundDistance(*slot.fire, slot.at) > longestLean) {
                entry["fire"].error(fmt::format("'fire' must be within {:g} m of 'at'", longestLean));
            }
            map.slots.push_back(slot);
        }
    }
}

Vec2 readSize(const Value& value) {
    const Key& key = mapKeys()["size"];
    const std::vector<float> size = value.numbers(key.form);
    if (!size.empty() && key.range.holds(size[0]) && key.range.holds(size[1])) {
        return {size[0], size[1]};
    }
    if (!size.empty()) {
        value.error(
            fmt::format("each side of 'size' must be from {:g} to {:g} m", key.range.min, key.range.max));
    }
    return {largestMapSide, largestMapSide};
}

std::optional<Backdrop> readBackdrop(const Value& value, const Map& map) {
    if (!value || !value.expectKeys({"file", "rect"})) {
        return std::nullopt;
    }
    Backdrop backdrop{map.folder() / value.required("file", "plan.png").text(), map.bounds(),
                      value.node().place};
    if (const std::vector<float> r = value["rect"].numbers("[x, y, width, depth]"); !r.empty()) {
        backdrop.rect = {{r[0], r[1]}, {r[0] + r[2], r[1] + r[3]}};
        if (r[2] <= 0 || r[3] <= 0) {
            value["rect"].error("a rect's width and depth must be above 0");
        }
    }
    return backdrop;
}

constexpr std::array<std::pair<const char*, Node Assets::*>, 6> sections{{{"weapons", &Assets::weapons},
                                                                          {"ammo", &Assets::ammo},
                                                                          {"archetypes", &Assets::archetypes},
                                                                          {"votes", &Assets::votes},
                                                                          {"tuning", &Assets::tuning},
                                                                          {"factions", &Assets::factions}}};

MapSource sourceOf(const Node& root, const Assets& assets, const Map& map) {
    Node stock;
    for (const auto& section : sections) {
        setField(stock, section.first, assets.*section.second);
    }
    MapSource source{root.place.file ? std::filesystem::path(*root.place.file).filename().string() : "",
                     toYaml(root),
                     toYaml(stock),
                     {},
                     map.source.meshes};
    for (const SelectorDef& selector : map.rules.selectors) {
        if (const Script* script = selector.file()) {
            source.scripts.push_back({selector.name, script->source});
        }
    }
    return source;
}

} // namespace

Map readMap(const Node& given, const Assets& assets, Report report) {
    if (!given.is(Node::Kind::Map)) {
        const bool tiles = given.text.starts_with("type octile");
        throw InputError(
            given.place,
            tiles ? "this is a Moving AI grid; convert it with 'sandtable import FILE -o MAP'"
                  : fmt::format("{}; a map needs at least 'size: [120, 80]'",
                                given.is(Node::Kind::Null) ? "the file is empty" : "this is not a map"));
    }
    checkVersion({&given, "the map", report}, mapVersion);
    Map map;
    const std::optional<Node> expanded = withIncludes(given, assets, report, map);
    const Node& root = expanded ? *expanded : given;
    const Value file(&root, "the map", report);
    map.place = root.place;
    map.name = root.place.file ? std::filesystem::path(*root.place.file).stem().string() : "";
    mapKeys().read(file, map);
    map.size = readSize(file["size"]);
    map.rules = readRules(file, assets);
    map.backdrop = readBackdrop(file["backdrop"], map);
    readObstacles(file, assets, map);
    readZones(file["zones"], map);
    readCover(file["cover"], map);
    readPickups(file["pickups"], map);
    readSquads(file["squads"], map);
    readTeams(file, map);
    readTriggers(file["triggers"], map);
    readObjectives(file["objectives"], map);
    map.expectations = readExpectations(file["expect"], map.teams, namesOf(map.rules.weapons));
    report.throwIfAny();
    cutOpenings(map);
    map.source = sourceOf(root, assets, map);
    return map;
}

bool Map::layered() const {
    return !ground || std::ranges::any_of(obstacles, &Obstacle::needsLayers);
}

std::vector<TeamId> Map::teamsOn(TeamId side) const {
    std::vector<TeamId> found;
    for (const ai::TeamDef& team : relations) {
        if (side && sideOf(team.id) == side) {
            found.push_back(team.id);
        }
    }
    return found.empty() && side ? std::vector{side} : found;
}

SoldierId Map::soldierShownAs(SoldierId number) const {
    if (!host) {
        return number;
    }
    const auto found = std::find(host->soldiers.begin(), host->soldiers.end(), number);
    return found != host->soldiers.end()
               ? SoldierId::fromIndex(static_cast<std::size_t>(found - host->soldiers.begin()))
               : SoldierId{};
}

Assets assetsOf(const MapSource& source) {
    const Node stock = parseYaml(validUtf8(source.assets), Place::startOf("assets"));
    Assets assets;
    for (const auto& section : sections) {
        const Node* found = stock.field(section.first);
        assets.*section.second = found != nullptr && found->is(Node::Kind::Map) ? *found : Node{};
    }
    assets.scripts = source.scripts;
    assets.meshes = source.meshes;
    return assets;
}

Map readMap(const MapSource& source) {
    return readMap(parseYaml(validUtf8(source.map), Place::startOf(validUtf8(source.file))),
                   assetsOf(source));
}

Map loadMap(const std::filesystem::path& path, std::span<const std::string> overrides) {
    Report report;
    Node root = loadYaml(path, &report);
    if (root.is(Node::Kind::Map)) {
        applyOverrides(root, overrides);
    }
    return readMap(root, loadStockAssets(), std::move(report));
}

} // namespace sandtable

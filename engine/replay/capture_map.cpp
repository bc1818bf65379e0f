#include "engine/replay/capture_map.hpp"

#include "engine/content/io/text.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include "engine/replay/columns.hpp"

#include <fmt/core.h>
#include <map>

namespace sandtable {
namespace {

constexpr std::size_t mostCorners = 2000;

/// As a map's file would hold it. Empty if a map would refuse it, or it lies off the ground.
Ring drawable(std::span<const Vec2> corners, const Box& ground) {
    const Box near = Box{{}, ground.size()}.grown(largestMapSide / 2);
    Ring ring;
    for (const Vec2 corner : corners) {
        const Vec2 at = corner - ground.min;
        ring.push_back({std::round(std::clamp(at.x, near.min.x, near.max.x) * 100) / 100,
                        std::round(std::clamp(at.y, near.min.y, near.max.y) * 100) / 100});
    }
    const bool fits = ring.size() >= 3 && ring.size() <= mostCorners &&
                      ai::boundsOf(corners).overlaps(ground) && !crossesItself(ring) &&
                      !footprintOf(PolygonShape{ring}).rings.empty();
    return fits ? ring : Ring{};
}

Storey storeyAmong(const CaptureStoreys& storeys, Metres z) {
    Map scale;
    scale.storeyHeight = storeys.height.value_or(1);
    return storeys.height ? scale.storeyAt(z - storeys.lowest) : 0;
}

Node obstaclesOf(const ai::CaptureHead& head, const Box& ground, const CaptureStoreys& storeys,
                 std::size_t& leftOut) {
    std::vector<Node> entries;
    for (const ai::Outline& outline : head.def.obstacles) {
        const Ring ring = drawable(outline.corners, ground);
        if (!ring.empty() && entries.size() < mostObstacles) {
            const bool low = outline.height < ai::Physique().eye({}, ai::Stance::Stand).z;
            entries.push_back(mapOf({{"kind", scalar(low ? "low" : "wall")},
                                     {"polygon", pointsNode(ring)},
                                     {"height", scalar(std::clamp(outline.height, 0.05F, 1000.0F))}}));
            if (const Storey storey = storeyAmong(storeys, outline.ground); storey > 0) {
                setField(entries.back(), "storey", scalar(storey));
            }
        } else {
            leftOut += outline.corners.empty() || ai::boundsOf(outline.corners).overlaps(ground) ? 1 : 0;
        }
    }
    return listOf(std::move(entries));
}

/// Frames refer to zones by position, so one that cannot be drawn is put out of sight.
void addZones(Map& map, std::span<const ai::Zone> zones, const Box& ground, const CaptureStoreys& storeys) {
    for (ai::Zone zone : zones) {
        for (Ring* ring : {&zone.outline, &zone.killZone}) {
            *ring = drawable(*ring, ground);
            *ring = ring->empty() ? Ring{{-9001, -9001}, {-9000, -9001}, {-9000, -9000}} : *ring;
        }
        const Storey storey = storeyAmong(storeys, zone.ground.value_or(storeys.lowest));
        map.zones.push_back(
            {fmt::format("zone {}", map.zones.size() + 1), std::move(zone), map.place, storey});
    }
}

WeaponDef weaponFrom(const ai::WeaponFacts& facts, std::size_t number) {
    const std::string name = labelFrom(facts.name, fmt::format("weapon_{}", number));
    WeaponDef weapon{name, asTitle(name), {}, {}, facts.equip, facts.putDown, facts.strength};
    for (const ai::ModeFacts& mode : facts.modes) {
        weapon.modes.push_back({mode});
        weapon.modes.back().name = labelFrom(mode.name, "");
    }
    for (const ai::FeedFacts& feed : facts.feeds) {
        weapon.feeds.push_back({feed, std::max(feed.fullLoad / feed.magazine - 1, 0)});
    }
    return weapon;
}

/// Frames refer to factions by position.
void addFactions(Map& map, std::span<const ai::FactionDef> factions) {
    map.rules.factions.assign(std::max<std::size_t>(factions.size(), 1), {});
    for (std::size_t i = 0; i < factions.size(); ++i) {
        Faction& faction = map.rules.factions[i];
        faction.name = labelFrom(factions[i].name, fmt::format("faction_{}", i + 1));
        for (const ai::CalloutWords& each : factions[i].callouts) {
            faction.callouts.push_back({each.callout, labelFrom(each.words, "")});
        }
        for (const ai::Tunable& row : ai::Tuning::table()) {
            const auto own = std::ranges::find(factions[i].tuning, row.key, &ai::TuningOverride::key);
            own != factions[i].tuning.end()
                ? faction.tuning.push_back({row.key, own->value, "faction " + faction.name})
                : void();
        }
    }
}

void addRules(Map& map, const std::string& text) {
    ai::Rulebook book;
    if (const ai::Status status = ai::readRulebook(text, book); !status) {
        throw CorruptData("its weapons do not load, at line " + validUtf8(status.error));
    }
    book.weapons.push_back({.modes = {{}}, .feeds = {{}}, .name = "undeclared_weapon"});
    map.rules.tuning.ai = book.tuning;
    map.rules.archetypes.clear();
    map.rules.weapons.clear();
    for (const ai::WeaponFacts& facts : book.weapons) {
        map.rules.weapons.push_back(weaponFrom(facts, map.rules.weapons.size() + 1));
    }
}

} // namespace

std::string labelFrom(std::string_view name, std::string_view fallback) {
    constexpr std::size_t longest = 80;
    std::string label = validUtf8(name.substr(0, longest));
    std::erase_if(label, [](char c) { return static_cast<unsigned char>(c) < ' '; });
    return label.empty() ? std::string(fallback) : label;
}

CaptureStoreys storeysOf(const ai::CaptureHead& head, Metres lowestFeet) {
    constexpr Metres leastHeight = 2.2F;
    constexpr Metres mostHeight = 20;
    // The number of obstacles on each level, to the nearest 10 cm.
    std::map<Metres, int> levels;
    for (const ai::Outline& outline : head.def.obstacles) {
        if (std::isfinite(outline.ground)) {
            ++levels[std::round(outline.ground * 10) / 10];
        }
    }
    if (levels.empty() || levels.rbegin()->first - levels.begin()->first < leastHeight - 0.01F) {
        return {lowestFeet, {}};
    }
    // The next floor is the busiest level that is high enough to be it, and not so high as to be the one
    // after.
    const Metres bottom = levels.begin()->first;
    const auto first = levels.lower_bound(bottom + leastHeight - 0.02F);
    const auto next =
        std::max_element(first, levels.upper_bound(first->first + 0.5F * (first->first - bottom)),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    const Metres height = std::clamp(next->first - bottom, leastHeight, mostHeight);
    // Soldiers may go lower than any obstacle stands, and the floors must still fall on whole storeys.
    return {bottom - height * std::max(std::ceil((bottom - lowestFeet) / height - 0.2F), 0.0F), height};
}

Map settingOf(const ai::CaptureHead& head, const Box& ground, const CaptureStoreys& storeys,
              const Place& place) {
    std::size_t leftOut = 0;
    const Node root = mapOf({{"version", scalar(mapVersion)},
                             {"size", pointNode(ground.size())},
                             {"storey_height", scalar(storeys.height.value_or(Map().storeyHeight))},
                             {"obstacles", obstaclesOf(head, ground, storeys, leftOut)}});
    Map map = readMap(root, loadStockAssets());
    map.place = place;
    map.name = labelFrom(head.def.title, "Capture");
    map.description = "A capture from another game.";
    if (ground.min != Vec2{}) {
        map.description +=
            fmt::format(" The top left corner is its ({:g}, {:g}).", ground.min.x, ground.min.y);
    }
    if (leftOut > 0) {
        map.description += fmt::format(
            " Of its obstacles, {} cannot be drawn, for crossing themselves or having no area.", leftOut);
    }
    addZones(map, head.zones, ground, storeys);
    addRules(map, head.rulebook);
    addFactions(map, head.factions);
    return map;
}

} // namespace sandtable

#include "app/session/words.hpp"
#include "app/share/page_parts.hpp"
#include "engine/plan/mesh_plan.hpp"
#include <fmt/core.h>

namespace sandtable {

namespace {

std::string cssColour(Colour colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour >> IM_COL32_R_SHIFT & 0xFFU,
                       colour >> IM_COL32_G_SHIFT & 0xFFU, colour >> IM_COL32_B_SHIFT & 0xFFU);
}

/// As x, y, x, y and so on.
void writeRing(JsonWriter& json, std::span<const Vec2> ring) {
    json.beginArray();
    for (const Vec2 corner : ring) {
        json.number(corner.x).number(corner.y);
    }
    json.endArray();
}

void writeObstacles(JsonWriter& json, const Map& map, const Scenery& scenery) {
    json.key("obstacles").beginArray();
    for (std::size_t i = 0; i < map.obstacles.size(); ++i) {
        const Obstacle& obstacle = map.obstacles[i];
        json.beginObject()
            .key("kind")
            .text(obstacleKindNames[static_cast<std::size_t>(obstacle.kind)])
            .key("storey")
            .integer(obstacle.storey);
        json.key("top")
            .integer(scenery.tops[i])
            .key("state")
            .text(obstacle.kind == ObstacleKind::Door ? nameOf(obstacle.state) : "")
            .key("rings")
            .beginArray();
        for (const Ring& ring : obstacle.kind != ObstacleKind::Mesh ? std::span(obstacle.footprint.rings)
                                                                    : std::span<const Ring>()) {
            writeRing(json, ring);
        }
        json.endArray().endObject();
    }
    json.endArray().key("meshes").beginArray();
    for (Storey storey = 0; storey < scenery.storeys && scenery.plan.mesh(storey) != nullptr; ++storey) {
        const MeshPlan& plan = *scenery.plan.mesh(storey);
        json.beginObject();
        for (const auto& [name, lines] :
             {std::pair{"walls", &plan.walls}, {"ledges", &plan.ledges}, {"contours", &plan.contours}}) {
            Ring ends;
            std::ranges::for_each(*lines, [&](const MeshPlan::Line& line) {
                ends.insert(ends.end(), {line.from, line.to});
            });
            writeRing(json.key(name), ends);
        }
        json.endObject();
    }
    json.endArray();
}

} // namespace

void writeSetting(JsonWriter& json, const Level& level, const Scenery& scenery) {
    const Map& map = level.map;
    json.key("title")
        .text(map.name)
        .key("size")
        .point(map.size)
        .key("storeys")
        .integer(scenery.storeys)
        .key("wall")
        .text(cssColour(scenery.wall));
    json.key("alarm").text(cssColour(scenery.alarm)).key("teams").beginArray();
    for (std::size_t i = 0; i < map.teams.size(); ++i) {
        const TeamLook& look = scenery.teams[i];
        json.beginObject()
            .key("name")
            .text(words::team(level, TeamId::fromIndex(i)))
            .key("colour")
            .text(cssColour(look.colour));
        json.key("corners").integer(look.corners).key("turn").number(look.turn).endObject();
    }
    json.endArray().key("zones").beginArray();
    for (std::size_t i = 0; i < map.zones.size(); ++i) {
        const MapZone& zone = map.zones[i];
        json.beginObject()
            .key("name")
            .text(zone.name)
            .key("storey")
            .integer(zone.storey)
            .key("colour")
            .text(cssColour(scenery.zoneColours[i]));
        writeRing(json.key("outline"), zone.zone.outline);
        writeRing(json.key("killZone"), zone.zone.killZone);
        json.endObject();
    }
    writeObstacles(json.endArray(), map, scenery);
}

} // namespace sandtable

#include "app/view/scenery.hpp"

#include "app/session/storeys.hpp"
#include "engine/fight/design_check.hpp"
#include "engine/geometry/trapezoids.hpp"

namespace sandtable {
namespace {

Pieces piecesOf(const Ring& outline) {
    return outline.empty() ? Pieces{} : trapezoidsOf(footprintOf(PolygonShape{outline}));
}

} // namespace

Colour wallColourFor(const Map& map) {
    float area = 0;
    for (const Obstacle& obstacle : map.obstacles) {
        area += obstacle.kind == ObstacleKind::Wall ? areaOf(obstacle.footprint.rings) : 0;
    }
    return blended(colour::wall, rgb(0x4d5665), (area / (map.size.x * map.size.y) - 0.04F) / 0.16F);
}

Scenery::Scenery(const Level& level)
    : Scenery(level, level.map.host ? std::vector<Diagnostic>() : designWarnings(level)) {}

Scenery::Scenery(const Level& level, std::vector<Diagnostic> designWarnings)
    : teams(looksFor(level.map.teams)),
      navPolygons(level.map.host ? std::vector<std::vector<Vec3>>() : level.navMesh.outlines()),
      warnings(std::move(designWarnings)), storeys(storeyCount(level.map)), wall(wallColourFor(level.map)),
      alarm(alarmColourFor(teams)) {
    const Map& map = level.map;
    for (const Obstacle& obstacle : map.obstacles) {
        if (obstacle.kind == ObstacleKind::Platform) {
            platforms.push_back(obstacles.size());
        }
        obstacles.push_back(trapezoidsOf(obstacle.footprint));
    }
    std::stable_sort(platforms.begin(), platforms.end(), [&](std::size_t a, std::size_t b) {
        return map.obstacles[a].height < map.obstacles[b].height;
    });
    for (const MapZone& zone : map.zones) {
        zones.push_back(piecesOf(zone.zone.outline));
        killZones.push_back(piecesOf(zone.zone.killZone));
    }
    zoneColours.assign(map.zones.size(), colour::muted);
    for (auto squad = map.squads.rbegin(); squad != map.squads.rend(); ++squad) {
        for (const ZoneId zone : squad->zones) {
            zoneColours[zone.index()] = look(squad->team).colour;
        }
    }
}

void drawMarker(ImDrawList& list, Vec2 pixel, float radius, const TeamLook& look, Colour fill) {
    if (look.corners == 0) {
        list.AddCircleFilled(im(pixel), radius, fill, 20);
        return;
    }
    // A polygon needs a longer radius to look as large as the disc.
    const float reach = radius * (1 + 0.95F / static_cast<float>(look.corners));
    for (int i = 0; i < look.corners; ++i) {
        list.PathLineTo(im(pixel + ai::direction(look.turn + 360 * static_cast<float>(i) /
                                                                 static_cast<float>(look.corners)) *
                                       reach));
    }
    list.PathFillConvex(fill);
}

} // namespace sandtable

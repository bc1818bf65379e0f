#include "app/view/scenery.hpp"

#include "engine/fight/design_check.hpp"
#include "engine/geometry/trapezoids.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

Pieces piecesOf(const Ring& outline) {
    return outline.empty() ? Pieces{} : trapezoidsOf(footprintOf(PolygonShape{outline}));
}

std::vector<NavPolygon> navPolygonsOf(const Level& level) {
    std::vector<NavPolygon> polygons;
    for (const std::vector<Vec3>& corners : level.navMesh.outlines()) {
        NavPolygon& polygon = polygons.emplace_back();
        for (const Vec3 corner : corners) {
            polygon.outline.push_back(corner.xy());
            polygon.centre = polygon.centre + corner / static_cast<float>(corners.size());
        }
    }
    return polygons;
}

Storey topOf(const Level& level, const Obstacle& obstacle) {
    // A wall must rise this far over a floor to be in anyone's way there.
    constexpr Metres least = 0.5F;
    const Map& map = level.map;
    if (obstacle.raisesGround()) {
        return map.storeyAt(obstacle.height);
    }
    const Metres foot = obstacle.storey == 0 && !obstacle.footprint.rings.empty()
                            ? level.terrain.groundAt(obstacle.footprint.rings[0][0])
                            : obstacle.base;
    return std::max(map.storeyAt(foot),
                    static_cast<Storey>((foot + obstacle.height - least) / map.storeyHeight));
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
      navPolygons(level.map.host ? std::vector<NavPolygon>() : navPolygonsOf(level)), plan(level),
      warnings(std::move(designWarnings)), storeys(storeyCount(level.map)), wall(wallColourFor(level.map)),
      alarm(alarmColourFor(teams)) {
    const Map& map = level.map;
    for (const Obstacle& obstacle : map.obstacles) {
        if (obstacle.kind == ObstacleKind::Platform) {
            platforms.push_back(obstacles.size());
        }
        obstacles.push_back(trapezoidsOf(obstacle.footprint));
        tops.push_back(plan.layered() ? topOf(level, obstacle) : 0);
    }
    for (const Link& link : level.links) {
        crossings.try_emplace(link.obstacle, unit(link.to.xy() - link.from.xy()));
    }
    try {
        backdrop = map.backdrop ? loadImage(map.backdrop->file) : nullptr;
    } catch (const InputError& error) {
        backdropWarning = {map.backdrop->place, fmt::format("the backdrop is not drawn: {}", error.what()),
                           Severity::Warning};
        warnings.insert(warnings.begin(), *backdropWarning);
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

const MeshPicture* Scenery::meshPicture(const Map& map, Storey storey) const {
    const MeshPlan* mesh = plan.mesh(storey);
    return mesh != nullptr ? &meshPictures_.try_emplace(storey, *mesh, map.heightOf(storey)).first->second
                           : nullptr;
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

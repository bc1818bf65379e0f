#include "app/view/scenery.hpp"

#include "engine/fight/design_check.hpp"

namespace sandtable {
namespace {

struct NamedColour {
    std::string_view name;
    Colour colour;
};

constexpr std::array<NamedColour, 6> teamColours{{{"blue", colour::blue},
                                                  {"red", colour::orange},
                                                  {"green", rgb(0x9bdb5a)},
                                                  {"purple", colour::violet},
                                                  {"yellow", rgb(0xf2de5c)},
                                                  {"pink", rgb(0xf78fc5)}}};
constexpr std::array<std::pair<int, Degrees>, 6> teamShapes{
    {{0, 0}, {4, 0}, {4, 45}, {5, -90}, {6, 0}, {3, -90}}};

Pieces piecesOf(const Ring& outline) {
    return outline.empty() ? Pieces{} : trapezoidsOf(footprintOf(PolygonShape{outline}));
}

} // namespace

/// A team that is named for a colour gets it, and the others take the colours that are left.
std::vector<TeamLook> looksFor(std::span<const std::string> teams) {
    std::vector<std::size_t> spare;
    for (std::size_t i = 0; i < teamColours.size(); ++i) {
        if (std::find(teams.begin(), teams.end(), teamColours[i].name) == teams.end()) {
            spare.push_back(i);
        }
    }
    std::vector<TeamLook> looks;
    std::size_t unnamed = 0;
    for (const std::string& name : teams) {
        auto index =
            static_cast<std::size_t>(std::find_if(teamColours.begin(), teamColours.end(),
                                                  [&](const NamedColour& c) { return c.name == name; }) -
                                     teamColours.begin());
        std::size_t round = 0;
        if (index == teamColours.size()) {
            round = spare.empty() ? 1 + unnamed / teamColours.size() : unnamed / spare.size();
            index = spare.empty() ? unnamed % teamColours.size() : spare[unnamed % spare.size()];
            ++unnamed;
        }
        const std::pair<int, Degrees>& shape = teamShapes[(index + round) % teamShapes.size()];
        looks.push_back({teamColours[index].colour, shape.first, shape.second});
    }
    return looks;
}

Colour wallColourFor(const Map& map) {
    float area = 0;
    for (const Obstacle& obstacle : map.obstacles) {
        for (const Ring& ring : obstacle.footprint.rings) {
            area += obstacle.kind == ObstacleKind::Wall ? ai::signedArea(ring) : 0;
        }
    }
    return blended(colour::wall, rgb(0x4d5665), (area / (map.size.x * map.size.y) - 0.04F) / 0.16F);
}

Scenery::Scenery(const Level& level)
    : Scenery(level, level.map.host ? std::vector<Diagnostic>() : designWarnings(level)) {}

Scenery::Scenery(const Level& level, std::vector<Diagnostic> designWarnings)
    : teams(looksFor(level.map.teams)),
      navPolygons(level.map.host ? std::vector<Ring>() : level.navMesh.outlines()),
      warnings(std::move(designWarnings)), wall(wallColourFor(level.map)) {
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

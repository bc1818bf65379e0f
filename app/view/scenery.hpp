#pragma once

#include "app/view/team_looks.hpp"
#include "engine/fight/level.hpp"
#include <set>

namespace sandtable {

using Pieces = std::vector<std::array<Vec2, 4>>;

/// Darker on a map that is mostly wall, which would otherwise glare.
Colour wallColourFor(const Map& map);

/// What is worked out once for a level in order to draw it.
struct Scenery {
    explicit Scenery(const Level& level);
    Scenery(const Level& level, std::vector<Diagnostic> designWarnings);

    std::vector<TeamLook> teams;        ///< By id.
    std::vector<Pieces> obstacles;      ///< As in the map.
    std::vector<std::size_t> platforms; ///< Their places among the obstacles, lowest first.
    std::vector<Pieces> zones;          ///< As in the map.
    std::vector<Pieces> killZones;      ///< As `zones`.
    std::vector<Colour> zoneColours;    ///< Of the first team that uses each.
    std::vector<std::vector<Vec3>> navPolygons;
    std::vector<Diagnostic> warnings;
    std::set<std::size_t> hiddenObstacles; ///< In the editor, by their places in the map.
    std::set<std::size_t> hiddenZones;
    int storeys; ///< See `storeyCount`.
    Colour wall;
    Colour alarm; ///< For danger, and unlike any team's.

    const TeamLook& look(TeamId team) const { return teams[team.index()]; }
};

/// A team's marker, centred on a pixel.
void drawMarker(ImDrawList& list, Vec2 pixel, float radius, const TeamLook& look, Colour fill);

} // namespace sandtable

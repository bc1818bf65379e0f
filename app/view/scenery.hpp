#pragma once

#include "app/view/mesh_picture.hpp"
#include "app/view/team_looks.hpp"
#include "engine/fight/level.hpp"
#include "engine/plan/floor_plan.hpp"
#include <set>

namespace sandtable {

using Pieces = std::vector<std::array<Vec2, 4>>;

/// Darker on a map that is mostly wall, which would otherwise glare.
Colour wallColourFor(const Map& map);

struct NavPolygon {
    Ring outline;
    Vec3 centre;
};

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
    std::vector<Storey> tops;           ///< As in the map: the highest storey that each obstacle stands in.
    std::vector<NavPolygon> navPolygons;
    std::map<ObstacleId, Vec2> crossings; ///< The way across each door, ladder and drop that leads somewhere.
    FloorPlan plan;
    std::shared_ptr<const Mipmap> backdrop;    ///< Null if the map has none, or it cannot be read.
    std::optional<Diagnostic> backdropWarning; ///< It is among the `warnings` too.
    std::vector<Diagnostic> warnings;
    std::set<std::size_t> hiddenObstacles; ///< In the editor, by their places in the map.
    std::set<std::size_t> hiddenZones;
    int storeys; ///< See `storeyCount`.
    Colour wall;
    Colour alarm; ///< For danger, and unlike any team's.

    const TeamLook& look(TeamId team) const { return teams[team.index()]; }

    /// Null if the map has no mesh. It is painted when first asked for.
    const MeshPicture* meshPicture(const Map& map, Storey storey) const;

private:
    mutable std::map<Storey, MeshPicture> meshPictures_;
};

/// A team's marker, centred on a pixel.
void drawMarker(ImDrawList& list, Vec2 pixel, float radius, const TeamLook& look, Colour fill);

} // namespace sandtable

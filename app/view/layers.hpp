#pragma once

#include "app/view/canvas.hpp"
#include "app/view/scene.hpp"

#include "app/session/pilot.hpp"
#include <bitset>

namespace sandtable {

// Always drawn.
/// With the storeys below the one on show, dimmed.
void drawGround(Canvas& canvas, const Scene& scene, bool backdrop = true);
void drawObstacles(Canvas& canvas, const Scene& scene);
void drawPickups(Canvas& canvas, const Scene& scene);
void drawGunfire(Canvas& canvas, const Scene& scene);
void drawSmoke(Canvas& canvas, const Scene& scene);
void drawSoldiers(Canvas& canvas, const Scene& scene);
void drawOriginal(Canvas& canvas, const Scene& scene);
void drawProbe(Canvas& canvas, const Scene& scene);
void drawScaleBar(Canvas& canvas);
void drawStoreyCaption(Canvas& canvas, const Scene& scene);
void drawObjectives(Canvas& canvas, const Scene& scene);

// While the frame has a player.
void drawFog(Canvas& canvas, const Scene& scene);
void drawPlayersAim(Canvas& canvas, const Scene& scene, const Pilot& pilot);
void drawHud(Canvas& canvas, const Scene& scene);

/// Where a point in the air is drawn: up the screen, less and less as it climbs above `floor`.
Vec2 lifted(Vec3 point, Metres floor);
/// The `floor` for the points of a flight, so that one upstairs is lifted no more than one on the ground.
Metres floorOf(const Scene& scene, std::span<const Vec3> flight);
/// A soldier's way along some corners, faint where it is on another storey.
void drawRoute(Canvas& canvas, const Scene& scene, SoldierId id, std::span<const Vec3> corners,
               const Stroke& stroke, bool headed);

// Switched by the user.
void drawFrontlines(Canvas& canvas, const Scene& scene);
void drawPlans(Canvas& canvas, const Scene& scene);
void drawRawLine(Canvas& canvas, const Scene& scene);
void drawNeutralArea(Canvas& canvas, const Scene& scene);
void drawZones(Canvas& canvas, const Scene& scene);
void drawGrenadeArcs(Canvas& canvas, const Scene& scene);
void drawAimCones(Canvas& canvas, const Scene& scene);
void drawCoverScores(Canvas& canvas, const Scene& scene);
void drawBeliefs(Canvas& canvas, const Scene& scene);
void drawPaths(Canvas& canvas, const Scene& scene);
void drawSurvey(Canvas& canvas, const Scene& scene);
void drawApproaches(Canvas& canvas, const Scene& scene);
void drawPicture(Canvas& canvas, const Scene& scene);

struct Layer {
    std::string_view key; ///< In the saved layout.
    std::string_view name;
    std::string_view help;
    Colour colour;
    bool shownAtFirst;
    bool onTheGround;                    ///< Drawn under the obstacles.
    void (*draw)(Canvas&, const Scene&); ///< Null for the backdrop, which is part of the ground.
};

/// The first ten are in the order of their digit keys.
std::span<const Layer> layers();
using LayerSet = std::bitset<16>;
LayerSet defaultLayers();
/// The last of the layers, which only a map with a backdrop offers.
inline constexpr std::size_t backdropLayer = 13;

/// Draws the whole map, and returns the hint for what is under the canvas's pointer.
std::string drawScene(Canvas& canvas, const Scene& scene, LayerSet shown);

/// Of a soldier's marker, in pixels.
float markerRadius(const Camera& camera);
/// Whether so many soldiers are on the screen that detail for each would hide the fight.
bool crowded(const Canvas& canvas, const Scene& scene);

/// Whether the view is so far out over so many squads that those are drawn in place of their soldiers.
bool showsArmies(const Canvas& canvas, const Scene& scene);
/// Each squad as a bar with its strength, its front as a bright edge, and its move as an arrow.
void drawArmies(Canvas& canvas, const Scene& scene);

} // namespace sandtable

#include "app/view/layers.hpp"

namespace sandtable {
namespace {

constexpr auto table = std::to_array<Layer>({
    {"frontline", "Frontline and lanes",
     "The selected squad's line, a lane for each soldier, and the area that it believes the enemy holds.",
     colour::blue, true, true, drawFrontlines},
    {"neutral", "Neutral area", "The ground between the lines, in which the selected squad takes no cover.",
     colour::muted, true, true, drawNeutralArea},
    {"zones", "Designer zones",
     "Defend zones, home areas, fortifications with their kill zones, and the routes of patrols.",
     colour::orange, true, true, drawZones},
    {"grenades", "Grenade arcs",
     "Each grenade's arc, lifted by its height, with its shadow and blast radius. For the selected soldier, "
     "the arcs that he tried and why each failed.",
     colour::green, true, false, drawGrenadeArcs},
    {"aim", "Aim cones",
     "The selected soldier's aim error, which holds about two shots in three, with his lead and where he "
     "expects a hidden target. With nobody selected, everyone's, unless they are a crowd.",
     colour::yellow, true, false, drawAimCones},
    {"cover", "Position scores",
     "Every cover slot, the scores from the selected soldier's last look for cover, and in violet those from "
     "his squad's "
     "last look for a flank, a rally point or a place to search. Point at one for its terms.",
     rgb(0x5fd0d8), false, false, drawCoverScores},
    {"beliefs", "Beliefs", "Where the selected soldier thinks his enemies are. A ring grows with his doubt.",
     colour::violet, false, false, drawBeliefs},
    {"paths", "Paths, navmesh",
     "The route that each soldier is following, and the ground that can be walked.", colour::text, false,
     true, drawPaths},
    {"plans", "Bounds and flanks",
     "Who is running where, with a dotted line to each friend who covers him; flank areas and ghosts; and "
     "the enemies whom the selected squad takes for flankers.",
     rgb(0xf78fc5), true, false, drawPlans},
    {"raw", "Raw line, clusters",
     "The selected squad's line before smoothing, and how it sorts its enemies into clusters.", colour::white,
     false, false, drawRawLine},
    {"ground", "Rooms and portals",
     "The points that the AI has surveyed, coloured by region, and the doors, gaps, stairs and windows that "
     "it has found between them.",
     rgb(0x7fb8a4), false, true, drawSurvey},
    {"approaches", "Approaches",
     "The ways by which the enemy can come at the selected squad, and the door or corner that each of its "
     "soldiers watches.",
     colour::yellow, false, false, drawApproaches},
    {"picture", "Enemy and danger",
     "Where the selected team thinks that a lost enemy may be, where it has lately looked, and where it has "
     "been hurt.",
     rgb(0xf0717f), false, true, drawPicture},
    {"backdrop", "Backdrop", "The picture that the map was drawn over. It is no part of the fight.",
     colour::loot, true, true, nullptr},
});
static_assert(table[backdropLayer].draw == nullptr);

} // namespace

std::span<const Layer> layers() {
    return table;
}

LayerSet defaultLayers() {
    LayerSet shown;
    for (std::size_t i = 0; i < table.size(); ++i) {
        shown[i] = table[i].shownAtFirst;
    }
    return shown;
}

std::string drawScene(Canvas& canvas, const Scene& scene, LayerSet shown) {
    const bool armies = showsArmies(canvas, scene);
    const auto allowed = [&](const Layer& layer) {
        // Under true sight the other layers would give the enemy away, and over an army these would bury it.
        const bool detail = layer.key == "aim" || layer.key == "plans" || layer.key == "grenades" ||
                            (!scene.selected && (layer.key == "frontline" || layer.key == "neutral"));
        return scene.trueSight ? layer.key == "grenades" : !(armies && detail);
    };
    const auto drawLayers = [&](bool onTheGround) {
        for (std::size_t i = 0; i < backdropLayer; ++i) {
            if (shown[i] && allowed(table[i]) && table[i].onTheGround == onTheGround) {
                table[i].draw(canvas, scene);
            }
        }
    };
    const Box view = canvas.camera().viewport();
    canvas.list().AddRectFilled(im(view.min), im(view.max), colour::beyondMap);
    canvas.list().PushClipRect(im(canvas.screen({})), im(canvas.screen(scene.level.map.size)), true);
    drawGround(canvas, scene, shown[backdropLayer]);
    drawLayers(true);
    drawObjectives(canvas, scene);
    drawFog(canvas, scene);
    drawObstacles(canvas, scene);
    canvas.list().PopClipRect();
    drawPickups(canvas, scene);
    drawLayers(false);
    canvas.fadeIf(armies, [&] { drawGunfire(canvas, scene); });
    if (!scene.trueSight) {
        drawOriginal(canvas, scene);
    }
    drawSmoke(canvas, scene);
    armies ? drawArmies(canvas, scene) : drawSoldiers(canvas, scene);
    drawProbe(canvas, scene);
    drawScaleBar(canvas);
    drawStoreyCaption(canvas, scene);
    return canvas.finish();
}

bool crowded(const Canvas& canvas, const Scene& scene) {
    constexpr std::ptrdiff_t mostInDetail = 40;
    return std::ranges::count_if(scene.frame.soldiers, [&](const SoldierFrame& soldier) {
               return soldier.alive() && canvas.shows({soldier.position(), soldier.position()});
           }) > mostInDetail;
}

float markerRadius(const Camera& camera) {
    return std::max(std::clamp(camera.zoom() * 1.05F, px(3.5F), px(8)), camera.zoom() * 0.27F);
}

} // namespace sandtable

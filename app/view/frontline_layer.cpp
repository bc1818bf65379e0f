#include "app/view/layers.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

Colour enemyColour(const Scene& scene, const ai::SquadSnapshot& squad) {
    for (const ai::Cluster& cluster : squad.clusters) {
        if (cluster.kind == ai::ClusterKind::Main) {
            return scene.scenery.look(cluster.team).colour;
        }
    }
    return colour::muted;
}

void drawEdge(Canvas& canvas, const ai::Frontline& line, Metres depth, const Stroke& stroke) {
    canvas.line(line.at(depth, -line.width / 2), line.at(depth, line.width / 2), stroke);
}

/// A line has no height, so it belongs to whichever storeys its squad is on.
bool allElsewhere(const Scene& scene, const ai::SquadSnapshot& squad) {
    return std::ranges::all_of(squad.members, [&](SoldierId id) { return scene.elsewhere(id); });
}

/// Indoors the front is the portals between the two sides, and each is a lane.
void drawPortalFront(Canvas& canvas, const Scene& scene, const ai::SquadSnapshot& squad) {
    for (const ai::PortalPlace& portal : squad.approaches) {
        const Vec2 along = perpendicular(portal.direction) * 1.1F;
        canvas.fadeIf(scene.elsewhere(portal.position), [&] {
            for (const float side : {-1.0F, 1.0F}) {
                const Vec2 middle = portal.position.xy() + portal.direction * (side * 0.45F);
                canvas.line(
                    middle - along, middle + along,
                    {side < 0 ? scene.scenery.look(squad.team).colour : enemyColour(scene, squad), 3});
            }
        });
    }
}

void drawLanes(Canvas& canvas, const Scene& scene, const ai::SquadSnapshot& squad) {
    if (squad.closeQuarters) {
        drawPortalFront(canvas, scene, squad);
        return;
    }
    const ai::Frontline& line = *squad.frontline;
    const Colour own = scene.scenery.look(squad.team).colour;
    const Colour enemy = enemyColour(scene, squad);
    const ai::SoldierSnapshot* mind = scene.selectedMind();
    for (int lane = 0; lane < line.lanes; ++lane) {
        const bool his = mind != nullptr && mind->squad == squad.id && mind->lane == lane;
        canvas.convex(line.laneArea(lane), faded(own, (lane % 2 == 0 ? 0.06F : 0.11F) + (his ? 0.07F : 0)));
        if (line.laneWidth() > canvas.metres(20)) {
            const Vec2 back = line.at(canvas.metres(12) - line.ownDepth, line.laneOffset(lane));
            canvas.label(
                {std::to_string(lane + 1), canvas.screen(back), {0.5F, 0.5F}, faded(own, 0.85F), 0, -1});
        }
    }
    canvas.convex(line.enemyArea(), faded(enemy, 0.1F));
    drawEdge(canvas, line, 0, {own, 3});
    drawEdge(canvas, line, line.neutralDepth, {enemy, 3});
}

} // namespace

void drawFrontlines(Canvas& canvas, const Scene& scene) {
    const ai::SquadSnapshot* focus = scene.focusSquad();
    if (focus == nullptr) {
        return;
    }
    canvas.fadeIf(allElsewhere(scene, *focus), [&] { drawLanes(canvas, scene, *focus); });

    const float strength = crowded(canvas, scene) ? 0.2F : 0.45F;
    const bool armies = showsArmies(canvas, scene);
    // One opponent's line would only repeat the picture; in a larger fight each squad's says where it stands.
    for (const ai::SquadSnapshot& squad : scene.frame.minds.squads) {
        if (squad.frontline && !squad.closeQuarters && &squad != focus &&
            scene.frame.minds.squads.size() > 2 && !armies && !allElsewhere(scene, squad)) {
            drawEdge(canvas, *squad.frontline, 0,
                     {faded(scene.scenery.look(squad.team).colour, strength), 1.5F});
        }
    }
}

void drawNeutralArea(Canvas& canvas, const Scene& scene) {
    const ai::SquadSnapshot* focus = scene.focusSquad();
    if (focus == nullptr || focus->closeQuarters || allElsewhere(scene, *focus)) {
        return;
    }
    const ai::Frontline& line = *focus->frontline;
    canvas.hatch(line.neutralArea(), faded(colour::muted, 0.26F));
    const float upward = perpendicular(line.direction).y > 0 ? -1 : 1;
    const Vec2 end = line.at(line.neutralDepth / 2, upward * (line.width / 2 + canvas.metres(16)));
    if (line.width > canvas.metres(60)) {
        canvas.label({fmt::format("Neutral {:.0f} m, {}", line.neutralDepth, nameOf(line.mode)),
                      canvas.screen(end),
                      {0.5F, 0.5F},
                      colour::muted,
                      faded(colour::ground, 0.85F)});
    }
}

} // namespace sandtable

#include "app/view/layers.hpp"
#include <fmt/core.h>

namespace sandtable {

void drawRoute(Canvas& canvas, const Scene& scene, SoldierId id, std::span<const Vec3> corners,
               const Stroke& stroke, bool headed) {
    std::vector<Vec2> stretch{scene.positionOf(id)};
    bool away = scene.elsewhere(id);
    for (const Vec3 corner : corners) {
        // A leg with one end on this storey, such as a flight of stairs, is drawn as part of it.
        const bool endsAway = scene.elsewhere(corner);
        if (away != endsAway && away) {
            canvas.fadeIf(true, [&] { canvas.path(stretch, stroke); });
            stretch = {stretch.back()};
        }
        stretch.push_back(corner.xy());
        if (away != endsAway && endsAway) {
            canvas.path(stretch, stroke);
            stretch = {corner.xy()};
        }
        away = endsAway;
    }
    canvas.fadeIf(away, [&] { headed ? canvas.arrow(stretch, stroke) : canvas.path(stretch, stroke); });
}

void drawPaths(Canvas& canvas, const Scene& scene) {
    if (canvas.metres(1.5F) < 1) {
        for (const NavPolygon& polygon : scene.scenery.navPolygons) {
            if (!scene.elsewhere(polygon.centre)) {
                canvas.convex(polygon.outline, faded(colour::blue, 0.07F));
                canvas.path(polygon.outline, {faded(colour::blue, 0.1F)}, true);
            }
        }
    }
    for (const ai::SoldierSnapshot& mind : scene.frame.minds.soldiers) {
        if (mind.path.empty()) {
            continue;
        }
        const Colour tint = mind.id == scene.selected ? colour::white : scene.lookOf(mind.id).colour;
        drawRoute(canvas, scene, mind.id, mind.path, {faded(tint, 0.85F), 1.5F, 3}, false);
        canvas.ring(mind.path.back().xy(), canvas.metres(4),
                    {faded(tint, scene.elsewhere(mind.path.back()) ? 0.3F : 1), 1.2F});
    }
    for (const ai::SquadSnapshot& squad : scene.frame.minds.squads) {
        if (squad.destination) {
            const Colour tint = scene.scenery.look(squad.team).colour;
            const Vec2 at = squad.destination->xy();
            canvas.ring(at, canvas.metres(9), {tint, 1.5F, 3});
            const std::string where =
                scene.elsewhere(*squad.destination)
                    ? fmt::format(", storey {}", scene.level.map.storeyAt(squad.destination->z))
                    : "";
            canvas.label({(squad.state == ai::SquadState::Retreat ? "Rally point" : "Destination") + where,
                          canvas.screen(at),
                          {0.5F, -0.8F},
                          tint});
        }
    }
}

} // namespace sandtable

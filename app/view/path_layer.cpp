#include "app/view/layers.hpp"

namespace sandtable {

void drawPaths(Canvas& canvas, const Scene& scene) {
    if (canvas.metres(1.5F) < 1) {
        for (const std::vector<Vec3>& corners : scene.scenery.navPolygons) {
            Ring polygon;
            std::ranges::transform(corners, std::back_inserter(polygon), &Vec3::xy);
            canvas.convex(polygon, faded(colour::blue, 0.07F));
            canvas.path(polygon, {faded(colour::blue, 0.1F)}, true);
        }
    }
    for (const ai::SoldierSnapshot& mind : scene.frame.minds.soldiers) {
        if (mind.path.empty()) {
            continue;
        }
        std::vector<Vec2> points{scene.positionOf(mind.id)};
        for (const Vec3 corner : mind.path) {
            points.push_back(corner.xy());
        }
        const Colour tint = mind.id == scene.selected ? colour::white : scene.lookOf(mind.id).colour;
        canvas.path(points, {faded(tint, 0.85F), 1.5F, 3});
        canvas.ring(points.back(), canvas.metres(4), {tint, 1.2F});
    }
    for (const ai::SquadSnapshot& squad : scene.frame.minds.squads) {
        if (squad.destination) {
            const Colour tint = scene.scenery.look(squad.team).colour;
            const Vec2 at = squad.destination->xy();
            canvas.ring(at, canvas.metres(9), {tint, 1.5F, 3});
            canvas.label({squad.state == ai::SquadState::Retreat ? "Rally point" : "Destination",
                          canvas.screen(at),
                          {0.5F, -0.8F},
                          tint});
        }
    }
}

} // namespace sandtable

#pragma once

#include "app/view/canvas.hpp"
#include "app/view/scene.hpp"

namespace sandtable {

/// The obstacles that are drawn for one storey: its own, and taller ones from below.
struct StoreyPart {
    Canvas& canvas;
    const Scene& scene;
    Storey storey;

    /// Whether the obstacle at this place in the map is on the storey and on the screen.
    bool has(std::size_t index) const {
        const Obstacle& obstacle = scene.level.map.obstacles[index];
        return obstacle.storey <= storey && scene.scenery.tops[index] >= storey &&
               !scene.scenery.hiddenObstacles.contains(index) && canvas.shows(obstacle.footprint.bounds);
    }

    /// Calls `draw(obstacle, pieces)` for each of a kind that has not been destroyed.
    template <class Draw>
    void forEach(ObstacleKind kind, Draw draw) const {
        const std::vector<Obstacle>& obstacles = scene.level.map.obstacles;
        for (std::size_t i = 0; i < obstacles.size(); ++i) {
            if (obstacles[i].kind == kind && has(i) &&
                !(obstacles[i].isBarrier() &&
                  scene.barrier(ObstacleId::fromIndex(i)).state == BarrierState::Destroyed)) {
                draw(obstacles[i], scene.scenery.obstacles[i]);
            }
        }
    }
};

inline void outline(Canvas& canvas, const Obstacle& obstacle, const Stroke& stroke) {
    for (const Ring& ring : obstacle.footprint.rings) {
        canvas.path(ring, stroke, true);
    }
}

void drawFloors(const StoreyPart& part);
/// Those that rise from the storey, and those that come up to it.
void drawStairs(const StoreyPart& part);
/// The edges of the floors over the storey on show, dashed as on an architect's plan.
void drawOverhead(Canvas& canvas, const Scene& scene);
/// Doors, ladders and drops, the marks on what can be vaulted, and damage.
void drawFittings(const StoreyPart& part);

} // namespace sandtable

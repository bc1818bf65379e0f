#pragma once

#include "engine/plan/mesh_plan.hpp"

namespace sandtable {

template <class Visit>
void forEachFace(const Map& map, Visit visit) {
    for (const Obstacle& obstacle : map.obstacles) {
        for (const Triangle& face : obstacle.triangles ? *obstacle.triangles : std::span<const Triangle>()) {
            visit(face);
        }
    }
}

/// Where steep faces stand at about chest height over the floor beside them, between a storey's `base` and
/// its `cut`. `floors` has the height of the floor in each of the plan's cells, which is far below zero if
/// there is none.
std::vector<MeshPlan::Line> cutWalls(const Map& map, const MeshPlan& plan, std::span<const Metres> floors,
                                     Metres base, Metres cut);

/// Finds the ledges and contours of the surfaces that the plan's cells show.
void traceRelief(const Map& map, MeshPlan& plan);

/// Takes out the ledges and contours that lie in a wall.
void dropHiddenRelief(MeshPlan& plan);

} // namespace sandtable

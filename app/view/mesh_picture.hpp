#pragma once

#include "app/view/canvas.hpp"
#include "engine/plan/mesh_plan.hpp"

namespace sandtable {

/// A mesh's plan in colour. The storey is light, and what lies below or above it is dimmed.
class MeshPicture {
public:
    /// `base` is the height of the storey's floor.
    MeshPicture(const MeshPlan& plan, Metres base);

    void drawGround(Canvas& canvas) const;
    void drawWalls(Canvas& canvas) const;

private:
    struct Edge {
        Vec2 from;
        Vec2 to;
        Stroke stroke;
    };

    Box area_;
    Metres cellSize_;
    Mipmap image_;
    std::vector<Edge> contours_;
    std::vector<Edge> ledges_;
    std::vector<MeshPlan::Line> walls_;
};

} // namespace sandtable

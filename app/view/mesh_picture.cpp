#include "app/view/mesh_picture.hpp"

#include <bit>

namespace sandtable {
namespace {

constexpr Colour cutFace = rgb(0x7d8593);

/// From 0 on the storey, to 1 well below its floor.
float depthShare(Metres rise) {
    return ai::clamp01((-rise - 0.5F) / 1.5F);
}

Colour surfaceColour(Metres rise) {
    if (rise >= 0) {
        return blended(rgb(0x2e3738), rgb(0x56635f), std::tanh(rise / 7));
    }
    return blended(blended(rgb(0x2e3738), rgb(0x222829), depthShare(rise)), rgb(0x191e1f), -rise / 14);
}

Colour cellColour(const MeshPlan::Cell& cell, Metres base) {
    if (cell.fill != MeshPlan::Fill::Surface) {
        return cell.fill == MeshPlan::Fill::Solid ? cutFace : faded(colour::ground, 0);
    }
    const Colour level = surfaceColour(cell.height - base);
    const Colour own = cell.steep ? blended(level, rgb(0x3a342e), 0.4F) : level;
    const float strength = 1 - 0.55F * depthShare(cell.height - base);
    return cell.light > 0 ? blended(own, rgb(0x9fb0ab), 0.28F * cell.light * strength)
                          : blended(own, colour::ink, -0.55F * cell.light * strength);
}

Image paint(const MeshPlan& plan, Metres base) {
    Image image{plan.columns, plan.rows, {}};
    image.texels.reserve(plan.cells.size());
    const MeshPlan::Cell* last = nullptr;
    for (const MeshPlan::Cell& cell : plan.cells) {
        // Most cells are like the one before, and working out a colour is what takes the time.
        if (last != nullptr && cell.fill == last->fill && cell.light == last->light &&
            std::abs(cell.height - last->height) < 0.03F) {
            image.texels.push_back(image.texels.back());
        } else {
            image.texels.push_back(std::bit_cast<Texel>(cellColour(cell, base)));
            last = &cell;
        }
    }
    return image;
}

} // namespace

MeshPicture::MeshPicture(const MeshPlan& plan, Metres base)
    : area_(plan.area), cellSize_(plan.cellSize), image_(paint(plan, base)), walls_(plan.walls) {
    const auto add = [&](const MeshPlan::Line& line, float strength, float width) {
        const float share = strength * (1 - 0.62F * depthShare(line.height - base));
        relief_.push_back(
            {line.from, line.to, {blended(surfaceColour(line.height - base), rgb(0xa9b7b4), share), width}});
    };
    for (const MeshPlan::Line& line : plan.contours) {
        add(line, 0.13F, 1);
    }
    for (const MeshPlan::Line& line : plan.ledges) {
        line.drop > MeshPlan::highestStep ? add(line, 0.62F, 1.3F) : add(line, 0.3F, 1);
    }
}

void MeshPicture::drawGround(Canvas& canvas) const {
    canvas.image(image_, area_);
    for (const Edge& edge : relief_) {
        canvas.line(edge.from, edge.to, edge.stroke);
    }
}

void MeshPicture::drawWalls(Canvas& canvas) const {
    // Close up, a wider line covers the blurred and stepped edge of the image.
    const float width = std::max(1.3F, 2 * cellSize_ / canvas.metres(1));
    for (const MeshPlan::Line& wall : walls_) {
        const Vec2 cap = unit(wall.to - wall.from) * canvas.metres(width / 2);
        canvas.line(wall.from - cap, wall.to + cap, {cutFace, width});
    }
}

} // namespace sandtable

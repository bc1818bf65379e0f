#include "app/view/mesh_picture.hpp"

#include <bit>

namespace sandtable {
namespace {

constexpr Colour cutFace = rgb(0x8b94a3);

/// How far something is from the storey: 0 on it, and 1 well above or below. `rise` is over its floor.
float remoteness(Metres rise) {
    return ai::clamp01(rise < 0 ? (-rise - 0.5F) / 1.5F : (rise - 2.6F) / 2);
}

/// The storey is the lightest. What is below it sinks into the dark, and what is above turns brown.
Colour surfaceColour(Metres rise) {
    const Colour own = blended(rgb(0x364143), rgb(0x475456), rise / 2.6F);
    const Colour remote = rise < 0 ? blended(rgb(0x283031), rgb(0x1f2526), -rise / 12)
                                   : blended(rgb(0x383733), rgb(0x2b2927), rise / 14);
    return blended(own, remote, remoteness(rise));
}

Colour cellColour(const MeshPlan::Cell& cell, Metres base) {
    if (cell.fill != MeshPlan::Fill::Surface) {
        return cell.fill == MeshPlan::Fill::Solid ? cutFace : faded(colour::ground, 0);
    }
    const Colour level = surfaceColour(cell.height - base);
    const Colour own = cell.steep ? blended(level, colour::ink, 0.25F) : level;
    const float strength = 1 - 0.4F * remoteness(cell.height - base);
    return cell.light > 0 ? blended(own, rgb(0x9fb0ab), 0.24F * cell.light * strength)
                          : blended(own, colour::ink, -0.5F * cell.light * strength);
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
        const float share = strength * (1 - 0.55F * remoteness(line.height - base));
        relief_.push_back(
            {line.from, line.to, {faded(rgb(0xa9b7b4), share), width}});
    };
    for (const MeshPlan::Line& line : plan.contours) {
        add(line, 0.13F, 1);
    }
    for (const MeshPlan::Line& line : plan.ledges) {
        line.drop > MeshPlan::highestStep ? add(line, 0.5F, 1.1F) : add(line, 0.3F, 1);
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
    const float width = std::max(2.2F, 2 * cellSize_ / canvas.metres(1));
    for (const MeshPlan::Line& wall : walls_) {
        const Vec2 cap = unit(wall.to - wall.from) * canvas.metres(width / 2);
        canvas.line(wall.from - cap, wall.to + cap, {cutFace, width});
    }
}

} // namespace sandtable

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

/// The lowest and highest ground, if the mesh is rolling country. That has no floors to tell apart, so it is
/// shaded by height alone, and looks the same on every storey.
std::optional<std::pair<Metres, Metres>> rollingRange(const MeshPlan& plan) {
    std::vector<Metres> slopes;
    std::size_t surfaces = 0;
    for (std::size_t i = 0; i < plan.cells.size(); i += 37) {
        const MeshPlan::Cell& cell = plan.cells[i];
        surfaces += cell.fill == MeshPlan::Fill::Surface ? 1 : 0;
        if (cell.fill == MeshPlan::Fill::Surface && std::abs(cell.light) > 0.005F) {
            slopes.push_back(cell.height);
        }
    }
    if (4 * slopes.size() <= 3 * surfaces) {
        return std::nullopt;
    }
    // The odd spike or pit must not flatten the rest.
    std::ranges::sort(slopes);
    const Metres low = slopes[slopes.size() / 50];
    return std::pair{low, std::max(slopes[slopes.size() - 1 - slopes.size() / 50], low + 4)};
}

/// How heights become colours.
struct Shading {
    Metres base;
    std::optional<std::pair<Metres, Metres>> rolling;

    float remote(Metres height) const { return rolling ? 0.3F : remoteness(height - base); }

    Colour colourAt(Metres height) const {
        return rolling ? blended(rgb(0x252d2e), rgb(0x465351),
                                 (height - rolling->first) / (rolling->second - rolling->first))
                       : surfaceColour(height - base);
    }
};

Colour cellColour(const MeshPlan::Cell& cell, const Shading& shading) {
    if (cell.fill != MeshPlan::Fill::Surface) {
        return cell.fill == MeshPlan::Fill::Solid ? cutFace : faded(colour::ground, 0);
    }
    const Colour level = shading.colourAt(cell.height);
    const Colour own = cell.steep ? blended(level, colour::ink, 0.25F) : level;
    const float strength = 1 - 0.4F * shading.remote(cell.height);
    return cell.light > 0 ? blended(own, rgb(0x9fb0ab), 0.24F * cell.light * strength)
                          : blended(own, colour::ink, -0.5F * cell.light * strength);
}

Image paint(const MeshPlan& plan, const Shading& shading) {
    Image image{plan.columns, plan.rows, {}};
    image.texels.reserve(plan.cells.size());
    const MeshPlan::Cell* last = nullptr;
    for (const MeshPlan::Cell& cell : plan.cells) {
        // Most cells are like the one before, and working out a colour is what takes the time.
        if (last != nullptr && cell.fill == last->fill && cell.light == last->light &&
            std::abs(cell.height - last->height) < 0.03F) {
            image.texels.push_back(image.texels.back());
        } else {
            image.texels.push_back(std::bit_cast<Texel>(cellColour(cell, shading)));
            last = &cell;
        }
    }
    return image;
}

} // namespace

MeshPicture::MeshPicture(const MeshPlan& plan, Metres base)
    : area_(plan.area), cellSize_(plan.cellSize), image_(paint(plan, {base, rollingRange(plan)})),
      walls_(plan.walls) {
    const Shading shading{base, rollingRange(plan)};
    const auto edgeOf = [&](const MeshPlan::Line& line, float strength) {
        const float share = strength * (1 - 0.55F * shading.remote(line.height));
        return Edge{line.from, line.to, {faded(rgb(0xa9b7b4), share)}};
    };
    for (const MeshPlan::Line& line : plan.contours) {
        contours_.push_back(edgeOf(line, 0.13F));
    }
    for (const MeshPlan::Line& line : plan.ledges) {
        ledges_.push_back(edgeOf(line, line.drop > MeshPlan::highestStep ? 0.55F : 0.3F));
    }
}

void MeshPicture::drawGround(Canvas& canvas) const {
    // More lines than this in view would be a haze, and slow to draw. The shading stands in for them.
    constexpr float mostLines = 15'000;
    canvas.image(image_, area_);
    const Vec2 view = canvas.camera().visible().size();
    const float shareInView =
        std::min(view.x / area_.size().x, 1.0F) * std::min(view.y / area_.size().y, 1.0F);
    for (const std::vector<Edge>* edges : {&contours_, &ledges_}) {
        if (static_cast<float>(edges->size()) * shareInView < mostLines) {
            for (const Edge& edge : *edges) {
                canvas.line(edge.from, edge.to, edge.stroke);
            }
        }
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

#include "app/view/building_parts.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

/// The treads lighten as they rise. From above, the arrow points down the flight, which sinks into the dark.
void drawFlight(Canvas& canvas, const Obstacle& stairs, bool fromAbove) {
    const auto& rect = std::get<RectShape>(stairs.shape);
    const Vec2 up = ai::direction(rect.angle);
    const Vec2 side = perpendicular(up) * (rect.size.y / 2);
    const auto at = [&](float share) {
        return rect.corner + rect.size / 2 + up * (rect.size.x * (share - 0.5F));
    };
    const int treads = std::clamp(static_cast<int>(rect.size.x / std::max(0.32F, canvas.metres(5))), 2, 60);
    const Colour foot = fromAbove ? rgb(0x14181a) : rgb(0x2c3336);
    const Colour head = fromAbove ? rgb(0x3d464b) : rgb(0x566167);
    for (int i = 0; i < treads; ++i) {
        const float share = static_cast<float>(i) / static_cast<float>(treads);
        const Vec2 low = at(share);
        const Vec2 high = at(share + 1 / static_cast<float>(treads));
        const std::array<Vec2, 4> tread{low - side, high - side, high + side, low + side};
        canvas.pieces({&tread, 1}, blended(foot, head, share));
        canvas.line(low - side, low + side, {faded(colour::stairs, fromAbove ? 0.2F + 0.45F * share : 0.6F)});
    }
    outline(canvas, stairs, {colour::stairs, 1.2F});
    const Vec2 start = at(fromAbove ? 0.92F : 0.08F);
    canvas.arrow(std::array{start, at(fromAbove ? 0.1F : 0.9F)}, {faded(colour::text, 0.85F), 1.3F});
    canvas.disc(start, canvas.metres(2), faded(colour::text, 0.85F));
    if (canvas.metres(16) < 1) {
        const Vec2 out = fromAbove ? up : -up;
        canvas.label({fromAbove ? "down" : "up", canvas.screen(at(fromAbove ? 1 : 0)) + out * px(3),
                      Vec2{0.5F, 0.5F} - out / 2, colour::muted, 0, -4});
    }
    canvas.hint(at(0.5F), 16,
                fromAbove ? fmt::format("Stairs down to storey {}", stairs.storey) : "Stairs up");
}

} // namespace

void drawFloors(const StoreyPart& part) {
    // Rims first, so that floors which touch merge into one.
    part.forEach(ObstacleKind::Floor, [&](const Obstacle& floor, const Pieces& /*pieces*/) {
        outline(part.canvas, floor, {floor.storey > 0 ? rgb(0x78858c) : colour::floor, 3});
    });
    // A backdrop that is being traced has to show through the ground floor.
    const Colour fill = faded(colour::floor, part.storey == 0 && part.scene.scenery.backdrop ? 0.4F : 1);
    part.forEach(ObstacleKind::Floor, [&](const Obstacle& floor, const Pieces& pieces) {
        part.canvas.pieces(pieces, fill);
        outline(part.canvas, floor, {fill, 1});
    });
}

void drawStairs(const StoreyPart& part) {
    const Map& map = part.scene.level.map;
    if (!part.scene.scenery.plan.layered()) {
        return;
    }
    StoreyPart{part.canvas, part.scene, part.storey - 1}.forEach(
        ObstacleKind::Stairs, [&](const Obstacle& stairs, const Pieces& /*pieces*/) {
            if (map.storeyAt(stairs.base + stairs.height) == part.storey) {
                drawFlight(part.canvas, stairs, true);
            }
        });
    part.forEach(ObstacleKind::Stairs, [&](const Obstacle& stairs, const Pieces& /*pieces*/) {
        if (stairs.storey == part.storey || map.storeyAt(stairs.base + stairs.height) > part.storey) {
            drawFlight(part.canvas, stairs, false);
        }
    });
}

void drawOverhead(Canvas& canvas, const Scene& scene) {
    // A capture has no floors, and what is higher up in one may only be on a hill.
    for (const Obstacle& obstacle :
         scene.level.map.host ? scene.level.map.obstacles : std::span<const Obstacle>()) {
        if (obstacle.storey > scene.storey) {
            outline(canvas, obstacle, {faded(colour::stairs, 0.35F), 1, 5});
        }
    }
    if (scene.scenery.plan.layered()) {
        StoreyPart{canvas, scene, scene.storey + 1}.forEach(
            ObstacleKind::Floor, [&](const Obstacle& floor, const Pieces& pieces) {
                canvas.pieces(pieces, faded(colour::stairs, 0.05F));
                outline(canvas, floor, {faded(colour::stairs, 0.45F), 1, 5});
            });
    }
}

} // namespace sandtable

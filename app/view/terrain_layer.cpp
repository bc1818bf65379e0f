#include "app/view/building_parts.hpp"
#include "app/view/layers.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

/// The least of 1, 2, 5, 10, 20 and so on that is not below `least`.
Metres roundLength(Metres least) {
    const float decade = std::pow(10.0F, std::floor(std::log10(least)));
    for (const float step : {1.0F, 2.0F, 5.0F}) {
        if (step * decade >= least) {
            return step * decade;
        }
    }
    return 10 * decade;
}

/// Rims first, so that shapes which touch merge into one.
void drawSunken(const StoreyPart& part, ObstacleKind kind, Colour fill, Colour rim) {
    Canvas& canvas = part.canvas;
    part.forEach(kind, [&](const Obstacle& obstacle, const Pieces&) {
        outline(canvas, obstacle, {rim, 3.5F});
    });
    part.forEach(kind, [&](const Obstacle& obstacle, const Pieces& pieces) {
        canvas.pieces(pieces, fill);
        outline(canvas, obstacle, {fill, 1});
    });
}

/// Higher ground is lighter.
Colour groundColour(Metres height) {
    return blended(colour::ground, colour::platform, std::sqrt(height / 4));
}

void drawRamp(Canvas& canvas, const Terrain& terrain, const RectShape& rect) {
    constexpr int steps = 12;
    const Vec2 uphill = ai::direction(rect.angle);
    const Vec2 side = perpendicular(uphill) * (rect.size.y / 2);
    const auto at = [&](float share) {
        return rect.corner + rect.size / 2 + uphill * (rect.size.x * (share - 0.5F));
    };
    for (int i = 0; i < steps; ++i) {
        const Vec2 low = at(static_cast<float>(i) / steps);
        const Vec2 high = at(static_cast<float>(i + 1) / steps);
        const std::array<Vec2, 4> strip{low - side, high - side, high + side, low + side};
        canvas.pieces({&strip, 1}, groundColour(terrain.groundAt((low + high) / 2)));
    }
    for (const float share : {0.3F, 0.55F, 0.8F}) {
        const Vec2 back = uphill * -std::min(rect.size.x * 0.12F, rect.size.y * 0.3F);
        canvas.path(std::array{at(share) + back - side * 0.5F, at(share), at(share) + back + side * 0.5F},
                    {faded(colour::white, 0.22F), 1.2F});
    }
}

void drawGroundHeights(const StoreyPart& part) {
    Canvas& canvas = part.canvas;
    const Scene& scene = part.scene;
    const Map& map = scene.level.map;
    for (const std::size_t i : scene.scenery.platforms) {
        const Obstacle& platform = map.obstacles[i];
        if (part.has(i)) {
            canvas.pieces(scene.scenery.obstacles[i], rgb(0x171c1d),
                          Vec2{0.13F, 0.17F} * std::min(platform.height, 4.0F));
            canvas.pieces(scene.scenery.obstacles[i], groundColour(platform.height));
            if (part.storey > 0) {
                outline(canvas, platform, {rgb(0x7c8a87), 1.4F});
            }
            canvas.hint(ai::interiorPoint(platform.footprint.rings[0]), 24,
                        fmt::format("Platform, {:g} m high", platform.height));
        }
    }
    part.forEach(ObstacleKind::Ramp, [&](const Obstacle& ramp, const Pieces&) {
        drawRamp(canvas, scene.level.terrain, std::get<RectShape>(ramp.shape));
    });
    for (const Edge& edge : scene.level.terrain.edges()) {
        if (edge.kind == ObstacleKind::Platform && part.storey == 0 &&
            canvas.shows(spanning(edge.from, edge.from + edge.along))) {
            canvas.line(edge.from, edge.from + edge.along, {rgb(0x7c8a87), 1.4F});
        }
    }
}

void drawGrid(Canvas& canvas, Vec2 size) {
    const Box view = canvas.camera().visible();
    const Metres spacing = roundLength(canvas.metres(32));
    const Colour grid = faded(colour::white, 0.028F);
    const auto lines = [&](float low, float high, auto drawAt) {
        for (auto n = static_cast<int>(std::max(low, 0.0F) / spacing) + 1;
             static_cast<float>(n) * spacing < high; ++n) {
            drawAt(static_cast<float>(n) * spacing);
        }
    };
    const auto rule = [&](Vec2 from, Vec2 to) {
        const Vec2 a = canvas.screen(from);
        const Vec2 b = canvas.screen(to);
        canvas.list().AddRectFilled({std::floor(a.x), std::floor(a.y)},
                                    {std::floor(b.x) + 1, std::floor(b.y) + 1}, grid);
    };
    lines(view.min.x, std::min(view.max.x, size.x), [&](float x) { rule({x, view.min.y}, {x, view.max.y}); });
    lines(view.min.y, std::min(view.max.y, size.y), [&](float y) { rule({view.min.x, y}, {view.max.x, y}); });
}

/// All that can be walked on or fallen into.
void drawLying(const StoreyPart& part) {
    Canvas& canvas = part.canvas;
    drawFloors(part);
    drawGroundHeights(part);
    drawSunken(part, ObstacleKind::Water, colour::water, rgb(0x3a6580));
    part.forEach(ObstacleKind::NoGo, [&](const Obstacle& area, const Pieces& pieces) {
        canvas.pieces(pieces, faded(colour::ink, 0.3F));
        outline(canvas, area, {colour::faint, 1.2F, 5});
        canvas.label(
            {"No go", canvas.screen(area.footprint.bounds.centre()), {0.5F, 0.5F}, colour::muted, 0, -3});
    });
    drawSunken(part, ObstacleKind::Pit, colour::pit, rgb(0x464b55));
    drawStairs(part);
}

void drawStanding(const StoreyPart& part) {
    Canvas& canvas = part.canvas;
    constexpr std::array standing{ObstacleKind::Low, ObstacleKind::Thin, ObstacleKind::Window,
                                  ObstacleKind::Wall};
    for (const ObstacleKind kind : standing) {
        part.forEach(kind, [&](const Obstacle& obstacle, const Pieces& pieces) {
            const Metres height =
                kind == ObstacleKind::Window ? obstacle.sill : std::min(obstacle.height, 5.0F);
            // Indoors a long shadow would pass for another wall.
            const float reach = part.scene.scenery.plan.layered() ? 0.4F : 1;
            canvas.pieces(pieces, rgb(0x151a1b), Vec2{0.13F, 0.17F} * (height * reach));
        });
    }
    const auto drawKind = [&](ObstacleKind kind, Colour fill, const Stroke& edge) {
        part.forEach(kind, [&](const Obstacle& obstacle, const Pieces& pieces) {
            canvas.pieces(pieces, fill);
            outline(canvas, obstacle, edge);
        });
    };
    drawKind(ObstacleKind::Low, blended(colour::low, colour::ground, 0.15F),
             {blended(colour::low, colour::white, 0.15F), 1});
    drawKind(ObstacleKind::Thin, blended(colour::thin, colour::ground, 0.55F), {colour::thin, 1.3F, 4});
    drawKind(ObstacleKind::Window, blended(colour::window, colour::ground, 0.6F), {colour::window, 1});
    drawKind(ObstacleKind::Wall, part.scene.scenery.wall, {part.scene.scenery.wall, 1.2F});
    drawFittings(part);
}

} // namespace

void drawGround(Canvas& canvas, const Scene& scene, bool backdrop) {
    const Map& map = scene.level.map;
    canvas.dimIf(scene.storey > 0 && map.ground, [&] {
        canvas.list().AddRectFilled(im(canvas.screen({})), im(canvas.screen(map.size)),
                                    map.ground ? colour::ground : colour::beyondMap);
    });
    if (backdrop && scene.scenery.backdrop) {
        canvas.image(*scene.scenery.backdrop, map.backdrop->rect,
                     faded(rgb(0xa0a4a8), scene.storey > 0 ? 0.3F : 0.5F));
    }
    if (backdrop && scene.scenery.backdropWarning) {
        const Box view = canvas.camera().viewport();
        canvas.label({"The backdrop is missing, or cannot be read",
                      {view.centre().x, view.max.y - px(10)},
                      {0.5F, 1},
                      colour::yellow,
                      0,
                      8});
    }
    if (map.ground) {
        drawGrid(canvas, map.size);
    }
    if (const MeshPicture* mesh = scene.scenery.meshPicture(map, scene.storey)) {
        mesh->drawGround(canvas);
    }
    for (Storey below = 0; below < scene.storey; ++below) {
        canvas.dimIf(true, [&] {
            drawLying({canvas, scene, below});
            drawStanding({canvas, scene, below});
        });
    }
    drawLying({canvas, scene, scene.storey});
}

void drawObstacles(Canvas& canvas, const Scene& scene) {
    if (const MeshPicture* mesh = scene.scenery.meshPicture(scene.level.map, scene.storey)) {
        mesh->drawWalls(canvas);
    }
    drawOverhead(canvas, scene);
    drawStanding({canvas, scene, scene.storey});
}

void drawStoreyCaption(Canvas& canvas, const Scene& scene) {
    if (scene.scenery.storeys > 1) {
        const Box view = canvas.camera().viewport();
        canvas.label({fmt::format("Storey {}", scene.storey),
                      {view.min.x + px(18), view.max.y - px(28)},
                      {0, 1},
                      colour::muted,
                      0,
                      9});
    }
}

void drawScaleBar(Canvas& canvas) {
    const Metres length = roundLength(canvas.metres(55));
    const Box view = canvas.camera().viewport();
    const Vec2 left{view.min.x + px(20), std::round(view.max.y - px(18))};
    const Vec2 right = left + Vec2{length * canvas.camera().zoom(), 0};
    canvas.list().AddRectFilled(im(left), im(right + Vec2{0, px(2)}), colour::muted);
    canvas.label({fmt::format("{:g} m", length), right + Vec2{px(6), 0}, {0, 0.5F}, colour::muted, 0, 9});
}

} // namespace sandtable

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

template <class Draw>
void forEachShown(Canvas& canvas, const Scene& scene, ObstacleKind kind, Draw draw) {
    const std::vector<Obstacle>& obstacles = scene.level.map.obstacles;
    for (std::size_t i = 0; i < obstacles.size(); ++i) {
        if (obstacles[i].kind == kind && !scene.scenery.hiddenObstacles.contains(i) &&
            canvas.shows(obstacles[i].footprint.bounds)) {
            draw(obstacles[i], scene.scenery.obstacles[i]);
        }
    }
}

void outline(Canvas& canvas, const Obstacle& obstacle, const Stroke& stroke) {
    for (const Ring& ring : obstacle.footprint.rings) {
        canvas.path(ring, stroke, true);
    }
}

/// Rims first, so that shapes which touch merge into one.
void drawSunken(Canvas& canvas, const Scene& scene, ObstacleKind kind, Colour fill, Colour rim) {
    forEachShown(canvas, scene, kind, [&](const Obstacle& obstacle, const Pieces&) {
        outline(canvas, obstacle, {rim, 3.5F});
    });
    forEachShown(canvas, scene, kind, [&](const Obstacle& obstacle, const Pieces& pieces) {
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

void drawGroundHeights(Canvas& canvas, const Scene& scene) {
    const Map& map = scene.level.map;
    for (const std::size_t i : scene.scenery.platforms) {
        const Obstacle& platform = map.obstacles[i];
        if (canvas.shows(platform.footprint.bounds) && !scene.scenery.hiddenObstacles.contains(i)) {
            canvas.pieces(scene.scenery.obstacles[i], rgb(0x171c1d),
                          Vec2{0.13F, 0.17F} * std::min(platform.height, 4.0F));
            canvas.pieces(scene.scenery.obstacles[i], groundColour(platform.height));
            canvas.hint(ai::interiorPoint(platform.footprint.rings[0]), 24,
                        fmt::format("Platform, {:g} m high", platform.height));
        }
    }
    forEachShown(canvas, scene, ObstacleKind::Ramp, [&](const Obstacle& ramp, const Pieces&) {
        drawRamp(canvas, scene.level.terrain, std::get<RectShape>(ramp.shape));
    });
    for (const Edge& edge : scene.level.terrain.edges()) {
        if (edge.kind == ObstacleKind::Platform &&
            canvas.shows(spanning(edge.from, edge.from + edge.along))) {
            canvas.line(edge.from, edge.from + edge.along, {rgb(0x7c8a87), 1.4F});
        }
    }
}

} // namespace

void drawGround(Canvas& canvas, const Scene& scene) {
    const Vec2 size = scene.level.map.size;
    const Box view = canvas.camera().visible();
    canvas.list().AddRectFilled(im(canvas.screen({})), im(canvas.screen(size)), colour::ground);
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
    drawGroundHeights(canvas, scene);
    drawSunken(canvas, scene, ObstacleKind::Water, colour::water, rgb(0x3a6580));
    forEachShown(canvas, scene, ObstacleKind::NoGo, [&](const Obstacle& area, const Pieces& pieces) {
        canvas.pieces(pieces, faded(colour::ink, 0.3F));
        outline(canvas, area, {colour::faint, 1.2F, 5});
        canvas.label(
            {"No go", canvas.screen(area.footprint.bounds.centre()), {0.5F, 0.5F}, colour::muted, 0, -3});
    });
    drawSunken(canvas, scene, ObstacleKind::Pit, colour::pit, rgb(0x464b55));
}

void drawObstacles(Canvas& canvas, const Scene& scene) {
    constexpr std::array standing{ObstacleKind::Low, ObstacleKind::Thin, ObstacleKind::Window,
                                  ObstacleKind::Wall};
    for (const ObstacleKind kind : standing) {
        forEachShown(canvas, scene, kind, [&](const Obstacle& obstacle, const Pieces& pieces) {
            const Metres height =
                kind == ObstacleKind::Window ? obstacle.sill : std::min(obstacle.height, 5.0F);
            canvas.pieces(pieces, rgb(0x151a1b), Vec2{0.13F, 0.17F} * height);
        });
    }
    const auto drawKind = [&](ObstacleKind kind, Colour fill, const Stroke& edge) {
        forEachShown(canvas, scene, kind, [&](const Obstacle& obstacle, const Pieces& pieces) {
            canvas.pieces(pieces, fill);
            outline(canvas, obstacle, edge);
        });
    };
    drawKind(ObstacleKind::Low, blended(colour::low, colour::ground, 0.15F),
             {blended(colour::low, colour::white, 0.15F), 1});
    drawKind(ObstacleKind::Thin, blended(colour::thin, colour::ground, 0.55F), {colour::thin, 1.3F, 4});
    drawKind(ObstacleKind::Window, blended(colour::window, colour::ground, 0.6F), {colour::window, 1});
    drawKind(ObstacleKind::Wall, scene.scenery.wall, {scene.scenery.wall, 1.2F});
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

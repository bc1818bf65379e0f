#include "app/session/words.hpp"
#include "app/view/building_parts.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>
#include <sandtable/core/random.hpp>

namespace sandtable {
namespace {

/// The gap that a door fills.
struct Gap {
    Vec2 centre;
    Vec2 along; ///< From the centre to a jamb.
    Metres depth = 0;
};

/// Through a door, up a ladder or over a drop. One that leads nowhere goes by how it was drawn.
Vec2 wayOf(const Scene& scene, ObstacleId id) {
    const auto found = scene.scenery.crossings.find(id);
    return found != scene.scenery.crossings.end()
               ? found->second
               : ai::direction(scene.level.map.obstacle(id).facing.value_or(0));
}

Gap gapOf(const Obstacle& door, Vec2 through) {
    const Vec2 way = -perpendicular(through);
    std::optional<Box> span;
    door.footprint.forEachEdge([&](Vec2 a, Vec2 /*b*/) {
        const Vec2 local{dot(a, way), dot(a, perpendicular(way))};
        span = span.value_or(around(local, 0)).including(local);
    });
    const Box box = span.value_or(Box{});
    return {way * box.centre().x + perpendicular(way) * box.centre().y, way * (box.size().x / 2),
            box.size().y};
}

/// `shut` runs from the hinge to the leaf's other end when it is closed, and `open` likewise.
void drawLeaf(Canvas& canvas, Vec2 hinge, Vec2 shut, Vec2 open, BarrierState state) {
    const Colour tint = state == BarrierState::Locked ? colour::red : colour::door;
    std::vector<Vec2> swing;
    for (int step = 0; step <= 10; ++step) {
        const Vec2 turn = ai::direction(9 * static_cast<float>(step));
        swing.push_back(hinge + shut * turn.x + open * turn.y);
    }
    const bool ajar = state == BarrierState::Open;
    canvas.path(swing, {faded(tint, ajar ? 0.6F : 0.3F), 1});
    canvas.line(hinge, hinge + open, {faded(tint, 0.3F), 1});
    canvas.line(hinge, hinge + (ajar ? open : shut),
                {tint, std::max(ajar ? 1.8F : 2.6F, (ajar ? 0.08F : 0.16F) / canvas.metres(1))});
}

void drawPadlock(Canvas& canvas, Vec2 at) {
    const Vec2 pixel = canvas.screen(at);
    ImDrawList& list = canvas.list();
    list.AddCircleFilled(im(pixel), px(7.5F), colour::ink, 16);
    list.AddCircle(im(pixel - Vec2{0, px(1.8F)}), px(2.6F), colour::red, 12, px(1.2F));
    list.AddRectFilled(im(pixel - Vec2{px(3.8F), px(1.2F)}), im(pixel + Vec2{px(3.8F), px(4.3F)}),
                       colour::red, px(1));
}

void drawPassage(Canvas& canvas, const Obstacle& door, Vec2 through, BarrierState state) {
    constexpr Metres widestLeaf = 1.7F;
    const Gap gap = gapOf(door, through);
    const Vec2 across = perpendicular(unit(gap.along));
    if (door.kind == ObstacleKind::Doorway || state == BarrierState::Destroyed) {
        for (const float side : {-0.5F, 0.5F}) {
            const Vec2 face = gap.centre + across * (gap.depth * side);
            canvas.line(face - gap.along, face + gap.along, {faded(colour::wall, 0.4F), 1, 2});
        }
        return;
    }
    const Metres width = 2 * length(gap.along);
    if (width > widestLeaf) {
        drawLeaf(canvas, gap.centre - gap.along, gap.along, across * (width / 2), state);
        drawLeaf(canvas, gap.centre + gap.along, -gap.along, across * (width / 2), state);
    } else {
        drawLeaf(canvas, gap.centre - gap.along, gap.along * 2, across * width, state);
    }
    if (state == BarrierState::Locked && width > canvas.metres(19)) {
        drawPadlock(canvas, gap.centre);
    }
}

/// Calls `draw(point, dice)` about `perMetre` times for each metre of the obstacle's edges, the same each
/// time.
template <class Draw>
void scatterOver(const Obstacle& obstacle, std::size_t index, float perMetre, Draw draw) {
    constexpr float most = 400;
    Metres rim = 0;
    obstacle.footprint.forEachEdge([&](Vec2 a, Vec2 b) { rim += distance(a, b); });
    const Metres spacing = std::max(1 / perMetre, rim / most);
    const Metres depth = std::min(2 * areaOf(obstacle.footprint.rings) / std::max(rim, 0.1F), 2.0F);
    ai::Random dice(1, index);
    Metres next = spacing / 2;
    obstacle.footprint.forEachEdge([&](Vec2 a, Vec2 b) {
        const Vec2 way = unit(b - a);
        while (next < distance(a, b)) {
            draw(a + way * next + perpendicular(way) * (depth * dice.between(0.1F, 0.7F)), dice);
            next += spacing;
        }
        next -= distance(a, b);
    });
}

void drawRubble(Canvas& canvas, const Obstacle& obstacle, std::size_t index) {
    const bool wooden = obstacle.kind == ObstacleKind::Door || obstacle.kind == ObstacleKind::Thin;
    const Colour own =
        wooden ? colour::door : (obstacle.kind == ObstacleKind::Low ? colour::low : colour::wall);
    scatterOver(obstacle, index, 3, [&](Vec2 at, ai::Random& dice) {
        const Vec2 way = ai::direction(dice.between(0, 360));
        const Vec2 centre = at + way * dice.between(0, 0.35F);
        const Vec2 arm = way * std::max(dice.between(0.07F, wooden ? 0.3F : 0.17F), canvas.metres(1.5F));
        const Vec2 side = perpendicular(arm) * (wooden ? 0.25F : 0.8F);
        canvas.convex(std::array{centre - arm, centre - side, centre + arm, centre + side + arm * 0.3F},
                      blended(own, colour::ground, dice.between(0.25F, 0.65F)));
    });
}

/// More of the cracks show as the damage grows.
void drawCracks(Canvas& canvas, const Obstacle& obstacle, std::size_t index, float damage) {
    scatterOver(obstacle, index, 2, [&](Vec2 at, ai::Random& dice) {
        const Vec2 arm = ai::direction(dice.between(0, 360)) * 0.17F;
        if (dice.between(-0.15F, 1) < damage) {
            canvas.path(std::array{at - arm * 1.5F, at - rotated(arm, 40) * 0.5F,
                                   at + rotated(arm, 50) * 0.5F, at + arm * 1.5F},
                        {faded(colour::ink, 0.75F), 1.1F});
        }
    });
}

/// A ladder lies flat on the plan, with its top toward the floor that it leads to. A drop is chevrons over
/// the edge.
void drawClimb(Canvas& canvas, const Obstacle& climb, Vec2 way, bool fromAbove) {
    const Vec2 centre = climb.footprint.bounds.centre();
    const Vec2 ahead = way * std::max(0.55F, canvas.metres(7));
    const Vec2 side = perpendicular(ahead) * 0.6F;
    const Stroke stroke{colour::door, 1.4F};
    if (climb.kind == ObstacleKind::Drop) {
        for (const float share : {-0.5F, 0.3F}) {
            const Vec2 back = centre + ahead * share;
            canvas.path(std::array{back - side, back + ahead * 0.6F, back + side}, stroke);
        }
        canvas.hint(centre, 10, "A drop, which is a way down only");
        return;
    }
    canvas.convex(std::array{centre - ahead - side, centre + ahead - side, centre + ahead + side,
                             centre - ahead + side},
                  faded(colour::ink, 0.7F));
    canvas.line(centre - ahead - side, centre + ahead - side, stroke);
    canvas.line(centre - ahead + side, centre + ahead + side, stroke);
    for (const float share : {-0.6F, 0.0F, 0.6F}) {
        canvas.line(centre + ahead * share - side, centre + ahead * share + side, {colour::door, 1.1F});
    }
    canvas.hint(centre, 10, fromAbove ? "Ladder down" : "Ladder up");
}

void drawFitting(Canvas& canvas, const Scene& scene, std::size_t index) {
    const Obstacle& obstacle = scene.level.map.obstacles[index];
    const ObstacleId id = ObstacleId::fromIndex(index);
    const BarrierFrame barrier = scene.barrier(id);
    if (obstacle.isPassage()) {
        drawPassage(canvas, obstacle, wayOf(scene, id), barrier.state);
    }
    if (barrier.state == BarrierState::Destroyed) {
        drawRubble(canvas, obstacle, index);
    } else if (barrier.damage > 0) {
        drawCracks(canvas, obstacle, index, barrier.damage);
    }
    if (obstacle.vault && barrier.state != BarrierState::Destroyed) {
        outline(canvas, obstacle, {faded(colour::green, 0.85F), 1.3F, 3});
    }
    if (canvas.pointerNear(obstacle.footprint.bounds.centre(), 14)) {
        canvas.hint(obstacle.footprint.bounds.centre(), 14, words::condition(obstacle, barrier));
    }
}

} // namespace

void drawFittings(const StoreyPart& part) {
    const Scene& scene = part.scene;
    const std::vector<Obstacle>& obstacles = scene.level.map.obstacles;
    for (std::size_t i = 0; i < obstacles.size() && scene.scenery.plan.layered(); ++i) {
        const Obstacle& obstacle = obstacles[i];
        const bool own = obstacle.storey == part.storey && part.has(i);
        if (obstacle.isClimb()) {
            const bool fromAbove = obstacle.kind == ObstacleKind::Ladder && !own &&
                                   StoreyPart{part.canvas, scene, part.storey - 1}.has(i);
            if (own || fromAbove) {
                drawClimb(part.canvas, obstacle, wayOf(scene, ObstacleId::fromIndex(i)), fromAbove);
            }
        } else if (obstacle.isPassage() && !own && part.has(i)) {
            // The wall that it cuts goes on over its head.
            part.canvas.pieces(scene.scenery.obstacles[i], scene.scenery.wall);
        } else if ((obstacle.isPassage() || obstacle.isBarrier() || obstacle.vault) && part.has(i)) {
            drawFitting(part.canvas, scene, i);
        }
    }
}

} // namespace sandtable

#include <fmt/format.h>

#include "app/editor/storeys.hpp"
#include "app/editor/tools/backdrop.hpp"
#include "app/view/edit_layer.hpp"

namespace sandtable {
namespace {

void drawHandles(Canvas& canvas, const Editor& editor, const GestureHandler& gestures) {
    ImDrawList& list = canvas.list();
    for (const Handle& handle : handlesOf(editor, pointerReach(canvas.camera()))) {
        const Vec2 pixel = canvas.screen(handle.at);
        const Colour tint = handle.kind == Handle::Kind::Corner && handle.index == gestures.corner()
                                ? colour::yellow
                                : colour::white;
        if (handle.kind == Handle::Kind::Corner) {
            list.AddRectFilled(im(pixel - Vec2{px(5), px(5)}), im(pixel + Vec2{px(5), px(5)}), colour::ink);
            list.AddRectFilled(im(pixel - Vec2{px(3.5F), px(3.5F)}), im(pixel + Vec2{px(3.5F), px(3.5F)}),
                               tint);
        } else if (handle.kind == Handle::Kind::Stretch) {
            list.AddRect(im(pixel - Vec2{px(4), px(4)}), im(pixel + Vec2{px(4), px(4)}), colour::blue, 0, 0,
                         px(1.5F));
        } else {
            const bool turns = handle.kind == Handle::Kind::Turn;
            canvas.line(handle.at,
                        handle.at + unit(handle.pivot - handle.at) * canvas.metres(turns ? 24 : 0.1F),
                        {colour::blue, 1.2F});
            list.AddCircleFilled(im(pixel), px(turns ? 6 : 4.5F), colour::ink);
            list.AddCircleFilled(im(pixel), px(turns ? 4.5F : 3), colour::blue);
        }
        constexpr std::array hints{"Drag to reshape. On a polygon or a line, double-click to delete.",
                                   "Drag to add a corner.", "Drag to rotate.", "Drag to resize."};
        canvas.hint(handle.at, 8, hints.at(static_cast<std::size_t>(handle.kind)));
    }
}

void measure(Canvas& canvas, Vec2 at, std::string text) {
    canvas.label({std::move(text),
                  canvas.screen(at) + Vec2{px(16), px(18)},
                  {0, 0},
                  colour::text,
                  faded(colour::ink, 0.9F),
                  20});
}

std::string lengthAndAngle(Vec2 span) {
    return fmt::format("{:.2f} m, {:.0f}°", length(span), ai::headingOf(span) + 0.0F);
}

/// Shows which way stairs or a ramp rise.
void drawRise(Canvas& canvas, const RectShape& rect, Colour tint) {
    const Vec2 middle = rect.corner + rect.size / 2;
    const Vec2 half = ai::direction(rect.angle) * (rect.size.x * 0.4F);
    canvas.arrow(std::array{middle - half, middle + half}, {tint, 1.8F});
}

void drawGhost(Canvas& canvas, const Ghost& ghost) {
    const Colour plain = ghost.kind == ObstacleKind::Window
                             ? colour::window
                             : (isOpening(ghost.kind) ? colour::yellow : colour::blue);
    const Colour tint = faded(plain, ghost.onShow ? 1 : 0.3F);
    if (isPoint(ghost.shape)) {
        const Vec2 at = boundsOf(ghost.shape).min;
        canvas.ring(at, canvas.metres(6), {tint, 1.6F});
        if (ghost.facing) {
            canvas.arrow(std::array{at, at + ai::direction(*ghost.facing) * canvas.metres(22)}, {tint, 1.6F});
        }
        return;
    }
    if (isOpening(ghost.kind) && ghost.onShow && std::holds_alternative<RectShape>(ghost.shape)) {
        canvas.convex(outlineOf(ghost.shape), tint);
    }
    const bool line = std::holds_alternative<LineShape>(ghost.shape);
    canvas.path(outlineOf(ghost.shape), {tint, line ? 2.5F : 1.5F}, !line);
    if (const auto* rect = std::get_if<RectShape>(&ghost.shape);
        rect != nullptr && ghost.kind == ObstacleKind::Stairs) {
        drawRise(canvas, *rect, tint);
    }
}

void drawGhosts(Canvas& canvas, std::vector<Ghost> ghosts) {
    std::ranges::stable_sort(ghosts, {}, [](const Ghost& ghost) {
        return std::pair{ghost.onShow, isOpening(ghost.kind)};
    });
    for (const Ghost& ghost : ghosts) {
        drawGhost(canvas, ghost);
    }
}

void drawBackdropFrame(Canvas& canvas, const Box& rect) {
    const std::vector<Vec2> corners = cornersOf(RectShape{rect.min, rect.size()});
    canvas.path(corners, {colour::violet, 1.5F}, true);
    for (const Vec2 corner : corners) {
        const Box box = around(canvas.screen(corner), px(4.5F));
        canvas.list().AddRectFilled(im(box.min), im(box.max), colour::white);
    }
}

/// While it is dragged, says which way the selection rises, or how wide an opening it is.
void annotateSelection(Canvas& canvas, const Editor& editor, const GestureHandler& gestures) {
    if (editor.selection().size() != 1) {
        return;
    }
    const Item item = *editor.selection().begin();
    const std::optional<Shape> figure = figureOf(editor.shown(), item);
    const RectShape* rect = figure ? std::get_if<RectShape>(&*figure) : nullptr;
    if (rect == nullptr || storeyOf(editor.shown(), item) != editor.storey()) {
        return;
    }
    const std::optional<ObstacleKind> kind = obstacleKindOf(editor.shown(), item);
    if (gestures.dragging() && rises(editor.shown(), item)) {
        drawRise(canvas, *rect, colour::white);
    }
    const Vec2 middle = rect->corner + rect->size / 2;
    if (gestures.dragging() && kind == ObstacleKind::Stairs) {
        measure(canvas, middle + ai::direction(rect->angle) * (rect->size.x / 2),
                fmt::format("{:.1f} m, up to storey {}", rect->size.x, editor.storey() + 1));
    } else if (gestures.dragging() && isOpening(kind)) {
        measure(canvas, middle, fmt::format("{:.1f} m wide", std::max(rect->size.x, rect->size.y)));
    }
}

void drawStretch(Canvas& canvas, const GestureHandler& gestures, Vec2 from, Vec2 to) {
    const Box box = spanning(from, to);
    if (gestures.brush().tool == Tool::Select) {
        const std::vector<Vec2> corners = cornersOf(RectShape{box.min, box.size()});
        canvas.convex(corners, faded(colour::blue, 0.1F));
        canvas.path(corners, {colour::blue, 1, 4}, true);
    } else if (gestures.brush().tool == Tool::Sight) {
        canvas.disc(to, canvas.metres(6.5F), colour::ink);
        canvas.disc(to, canvas.metres(5), colour::white);
    } else if (gestures.brush().measures()) {
        canvas.line(from, to, {colour::yellow, 1.6F});
        canvas.cross(from, 4, {colour::yellow, 1.6F});
        canvas.cross(to, 4, {colour::yellow, 1.6F});
        measure(canvas, to, lengthAndAngle(to - from));
    } else {
        measure(canvas, to,
                gestures.form == Form::Circle && gestures.brush().drawsShapes()
                    ? fmt::format("radius {:.1f} m", distance(from, to))
                    : fmt::format("{:.1f} × {:.1f} m", box.size().x, box.size().y));
    }
}

} // namespace

void drawGesture(Canvas& canvas, const Editor& editor, const GestureHandler& gestures,
                 const std::optional<Pointer>& pointer) {
    const Tool tool = gestures.brush().tool;
    annotateSelection(canvas, editor, gestures);
    if (tool == Tool::Select) {
        drawHandles(canvas, editor, gestures);
    } else if (tool == Tool::Backdrop) {
        if (const std::optional<Box> rect = backdropOf(editor.shown())) {
            drawBackdropFrame(canvas, *rect);
        }
    } else if (pointer && tool != Tool::Sight) {
        std::vector<Ghost> ghosts = gestures.ghosts(*pointer);
        if (ghosts.empty()) {
            canvas.ring(gestures.cursor(*pointer), canvas.metres(4), {colour::white, 1.4F});
        }
        drawGhosts(canvas, std::move(ghosts));
    }
    if (gestures.stretch()) {
        drawStretch(canvas, gestures, gestures.stretch()->first, gestures.stretch()->second);
    }
    if (gestures.points().empty()) {
        return;
    }
    std::vector<Vec2> points;
    std::ranges::transform(gestures.points(), std::back_inserter(points), &StoreyPoint::at);
    for (const Vec2 point : points) {
        canvas.disc(point, canvas.metres(3.5F), colour::white);
    }
    if (pointer) {
        measure(canvas, pointer->at, lengthAndAngle(gestures.snapped(*pointer) - points.back()));
        points.push_back(gestures.snapped(*pointer));
    }
    canvas.path(points, {colour::blue, 1.8F});
    if (gestures.form == Form::Polygon || gestures.brush().tool == Tool::Patrol) {
        canvas.line(points.back(), points.front(), {faded(colour::blue, 0.5F), 1, 4});
    }
}

} // namespace sandtable

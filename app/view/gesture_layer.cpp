#include <fmt/format.h>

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

void drawStretch(Canvas& canvas, const GestureHandler& gestures, Vec2 from, Vec2 to) {
    const Box box = spanning(from, to);
    if (gestures.brush().tool == Tool::Select) {
        const std::vector<Vec2> corners = cornersOf(RectShape{box.min, box.size()});
        canvas.convex(corners, faded(colour::blue, 0.1F));
        canvas.path(corners, {colour::blue, 1, 4}, true);
    } else if (gestures.brush().tool == Tool::Sight) {
        canvas.disc(to, canvas.metres(6.5F), colour::ink);
        canvas.disc(to, canvas.metres(5), colour::white);
    } else if (gestures.brush().tool == Tool::Ruler) {
        canvas.line(from, to, {colour::yellow, 1.6F});
        canvas.cross(from, 4, {colour::yellow, 1.6F});
        canvas.cross(to, 4, {colour::yellow, 1.6F});
        measure(canvas, to, lengthAndAngle(to - from));
    } else {
        measure(canvas, to,
                gestures.form == Form::Circle ? fmt::format("radius {:.1f} m", distance(from, to))
                                              : fmt::format("{:.1f} × {:.1f} m", box.size().x, box.size().y));
    }
}

} // namespace

void drawGesture(Canvas& canvas, const Editor& editor, const GestureHandler& gestures,
                 const std::optional<Pointer>& pointer) {
    if (gestures.brush().tool == Tool::Select) {
        drawHandles(canvas, editor, gestures);
    } else if (pointer && gestures.brush().tool != Tool::Sight) {
        canvas.ring(gestures.snapped(*pointer), canvas.metres(4), {colour::white, 1.4F});
    }
    if (gestures.stretch()) {
        drawStretch(canvas, gestures, gestures.stretch()->first, gestures.stretch()->second);
    }
    if (gestures.points().empty()) {
        return;
    }
    std::vector<Vec2> points(gestures.points().begin(), gestures.points().end());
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

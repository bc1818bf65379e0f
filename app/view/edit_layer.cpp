#include "app/view/edit_layer.hpp"

#include "app/editor/storeys.hpp"
#include "engine/content/io/text.hpp"
#include <fmt/format.h>

namespace sandtable {
namespace {

constexpr Colour coverTint = rgb(0x5fd0d8);
/// How strongly a squad, or a point of its route, shows from another storey.
constexpr float otherStorey = 0.35F;

const TeamLook& lookOfSquad(const Scene& scene, std::size_t index) {
    static const TeamLook unknown{colour::muted};
    return index < scene.level.map.squads.size() ? scene.scenery.look(scene.level.map.squads[index].team)
                                                 : unknown;
}

void drawCoverSlots(Canvas& canvas, const Scene& scene) {
    for (const ai::CoverSlot& slot :
         canvas.metres(2) < 1 ? scene.level.cover.slots() : std::span<const ai::CoverSlot>()) {
        if (const Vec2 at = slot.hide.xy();
            canvas.shows({at, at}) && scene.level.map.storeyAt(slot.hide.z) == scene.storey) {
            const Box dot = around(canvas.screen(at), px(1.4F));
            canvas.list().AddRectFilled(im(dot.min), im(dot.max), faded(coverTint, 0.65F));
        }
    }
}

bool isSelected(const Editor& editor, const Spawn& spawn) {
    const Item squad{Section::Squads, spawn.squad.index()};
    for (auto item = editor.selection().lower_bound(squad);
         item != editor.selection().end() && item->whole() == squad; ++item) {
        const Place& place = fieldsOf(editor.shown(), *item)->place;
        if (*item == squad || (item->part == Part::Member && place.line == spawn.member->place.line &&
                               place.column == spawn.member->place.column)) {
            return true;
        }
    }
    return false;
}

void drawSpawns(Canvas& canvas, const Scene& scene, const Editor& editor) {
    const float radius = markerRadius(canvas.camera());
    for (const Spawn& spawn : scene.level.spawns) {
        const Vec2 at = spawn.ground.position.xy();
        const Item squad{Section::Squads, spawn.squad.index()};
        if (!canvas.shows({at, at}) || editor.hidden(squad) || spawn.member->wave > 0) {
            continue;
        }
        const Vec2 pixel = canvas.screen(at);
        const TeamLook& look = lookOfSquad(scene, squad.index);
        if (scene.level.map.storeyAt(spawn.ground.position.z) != scene.storey) {
            drawMarker(canvas.list(), pixel, radius * 0.8F, look, faded(look.colour, otherStorey));
            continue;
        }
        canvas.list().AddLine(
            im(pixel), im(pixel + ai::direction(scene.level.squad(spawn.squad).facing) * radius * 1.9F),
            colour::white, radius * 0.3F);
        drawMarker(canvas.list(), pixel, radius + px(1.5F), look,
                   isSelected(editor, spawn) ? colour::white : colour::ink);
        drawMarker(canvas.list(), pixel, radius, look,
                   faded(look.colour, scene.level.squad(spawn.squad).reserve ? 0.45F : 1));
        canvas.reserve(around(pixel, radius * 1.3F));
        canvas.hint(at, 10, spawn.member->kit.label);
    }
}

void drawSquadPart(Canvas& canvas, const Scene& scene, const Node& root, const Figure& figure) {
    const Colour tint = lookOfSquad(scene, figure.item.index).colour;
    std::vector<Vec2> points = outlineOf(figure.shape);
    if (figure.item.part == Part::Whole && figure.onShow) {
        const bool reserve = figure.item.index < scene.level.map.squads.size() &&
                             scene.level.map.squads[figure.item.index].reserve;
        canvas.label({labelOf(root, figure.item) + (reserve ? ", in reserve" : ""),
                      canvas.screen(points[0]) + Vec2{px(20), px(-14)},
                      {0, 0.5F},
                      tint,
                      faded(colour::ink, 0.7F),
                      4});
    }
    if (figure.item.part != Part::Goal && figure.item.part != Part::Patrol) {
        return;
    }
    const bool goal = figure.item.part == Part::Goal;
    const std::vector<Storey> storeys = storeysOf(root, figure.item);
    for (std::size_t i = 0; i < std::min(points.size(), storeys.size()); ++i) {
        canvas.ring(points[i], canvas.metres(goal ? 7 : 4),
                    {faded(tint, storeys[i] == scene.storey ? 1 : otherStorey), 1.6F});
    }
    const bool here = figure.storey == scene.storey;
    canvas.label({(goal ? "Goal" : "Patrol") + (here ? "" : fmt::format(", storey {}", figure.storey)),
                  canvas.screen(points.back()) + Vec2{0, px(11)},
                  {0.5F, 0},
                  faded(tint, here ? 1 : 0.6F),
                  0,
                  here ? 2 : -1});
    if (const std::optional<Box> start = goal ? boundsOf(root, {figure.item.whole()}) : std::nullopt) {
        points.insert(points.begin(), start->centre());
    }
    canvas.path(points, {faded(tint, figure.onShow ? 0.6F : otherStorey), 1.3F, goal ? 7.0F : 3.0F}, !goal);
}

void drawCoverPart(Canvas& canvas, const Node& root, const Figure& figure) {
    const std::vector<Vec2> points = outlineOf(figure.shape);
    if (!isPoint(figure.shape)) {
        for (const Ring& ring : footprintOf(figure.shape).rings) {
            canvas.path(ring, {coverTint, 1.2F, 3}, true);
        }
        canvas.label({"No cover",
                      canvas.screen(boundsOf(figure.shape).centre()),
                      {0.5F, 0.5F},
                      faded(coverTint, 0.8F)});
    } else if (const std::optional<Degrees> facing = facingOf(root, figure.item)) {
        canvas.disc(points[0], canvas.metres(4), coverTint);
        canvas.arrow(std::array{points[0], points[0] + ai::direction(*facing) * canvas.metres(17)},
                     {coverTint, 1.4F});
    } else {
        canvas.ring(points[0], canvas.metres(3.5F), {coverTint, 1.4F});
        canvas.line(points[0], boundsOf(figureOf(root, figure.item.whole()).value_or(figure.shape)).min,
                    {coverTint, 1, 2});
    }
}

/// A trigger that has a goal and no place of its own is drawn at its goal.
Vec2 middleOfEntry(const Node& root, const Item& entry) {
    const std::optional<Box> box = boundsOf(root, {entry});
    return (box ? box : boundsOf(root, {{entry.section, entry.index, Part::Goal}})).value_or(Box{}).centre();
}

void drawTriggerPart(Canvas& canvas, const Node& root, const Figure& figure) {
    const Vec2 at = outlineOf(figure.shape)[0];
    const Vec2 own = middleOfEntry(root, figure.item.whole());
    if (figure.item.part == Part::Goal) {
        canvas.ring(at, canvas.metres(9), {colour::green, 1.6F, 3});
        canvas.line(own, at, {faded(colour::green, 0.5F), 1.2F, 3});
    }
    if (at == own) {
        const Metres size = canvas.metres(6);
        canvas.convex(
            std::array{at + Vec2{size, 0}, at + Vec2{0, size}, at - Vec2{size, 0}, at - Vec2{0, size}},
            colour::green);
        canvas.label({labelOf(root, figure.item.whole()),
                      canvas.screen(at) + Vec2{0, px(12)},
                      {0.5F, 0},
                      colour::green,
                      faded(colour::ink, 0.7F),
                      3});
    }
}

/// An arrow runs from each cause to what it acts on. Those of the selection stand out.
void drawEntryLinks(Canvas& canvas, const Scene& scene, const Editor& editor) {
    constexpr std::size_t mostFaintLinks = 200;
    const auto selected = [&](const Item& entry) {
        const auto next = editor.selection().lower_bound(entry);
        return next != editor.selection().end() && next->whole() == entry;
    };
    for (const EntryLink& link : editor.links()) {
        const bool lit = selected(link.from) || selected(link.to);
        if (!lit && editor.links().size() > mostFaintLinks) {
            continue;
        }
        const Vec2 from = middleOfEntry(editor.shown(), link.from);
        const Vec2 to = middleOfEntry(editor.shown(), link.to);
        const bool follows = link.from.section == Section::Squads && link.to.section == Section::Squads;
        // Each keeps to its right, so that a cause and an effect on the same squad do not lie on each other.
        const Vec2 gap = limited(to - from, std::min(canvas.metres(13), distance(from, to) / 3));
        const Vec2 aside = perpendicular(gap) * 0.25F;
        const Colour tint = follows ? lookOfSquad(scene, link.to.index).colour
                                    : (link.to.section == Section::Triggers ? colour::yellow : colour::green);
        canvas.arrow(follows ? std::array{to - gap, from + gap}
                             : std::array{from + gap + aside, to - gap + aside},
                     {faded(tint, lit ? 1 : 0.35F), lit ? 1.7F : 1.2F, follows ? 2.0F : 0});
    }
}

void drawPlacedPickup(Canvas& canvas, const Node& root, const Figure& figure) {
    const Box box = around(canvas.screen(boundsOf(figure.shape).min), px(6));
    const std::string label = labelOf(root, figure.item);
    canvas.list().AddRectFilled(im(box.min), im(box.max), colour::ink, px(2));
    canvas.list().AddRect(im(box.min), im(box.max), colour::loot, px(2), 0, px(1.3F));
    canvas.label({label.substr(label.find(' ') + 1),
                  {box.centre().x, box.max.y + px(3)},
                  {0.5F, 0},
                  faded(colour::loot, 0.8F),
                  0,
                  -2});
}

void highlight(Canvas& canvas, const Shape& shape, const Stroke& stroke) {
    if (isPoint(shape)) {
        canvas.ring(boundsOf(shape).min, canvas.metres(14), stroke);
    } else {
        canvas.path(outlineOf(shape), stroke, !std::holds_alternative<LineShape>(shape));
    }
}

void drawFigures(Canvas& canvas, const Scene& scene, const Editor& editor, std::optional<Item> pointedAt) {
    const Items selected = withFollowers(editor.shown(), editor.selection());
    for (const Figure& figure : editor.figures()) {
        if (figure.item.section == Section::Squads) {
            drawSquadPart(canvas, scene, editor.shown(), figure);
        }
        if (!figure.onShow) {
            if (selected.contains(figure.item)) {
                highlight(canvas, extentOf(editor, figure), {faded(colour::blue, 0.6F), 1.2F, 4});
            }
            continue;
        }
        if (figure.item.section == Section::Cover) {
            drawCoverPart(canvas, editor.shown(), figure);
        } else if (figure.item.section == Section::Triggers) {
            drawTriggerPart(canvas, editor.shown(), figure);
        } else if (figure.item.section == Section::Pickups) {
            drawPlacedPickup(canvas, editor.shown(), figure);
        }
        if (selected.contains(figure.item)) {
            highlight(canvas, extentOf(editor, figure), {colour::ink, 3.5F});
            highlight(canvas, extentOf(editor, figure),
                      {editor.preview().playable() ? colour::blue : colour::red, 1.8F});
        } else if (figure.item == pointedAt) {
            highlight(canvas, extentOf(editor, figure), {faded(colour::white, 0.7F), 1.5F});
        }
    }
}

void drawProblemMarks(Canvas& canvas, const Editor& editor) {
    constexpr std::size_t mostMarks = 50;
    const std::span<const Problem> problems = editor.preview().problems();
    for (const Problem& problem : problems.first(std::min(problems.size(), mostMarks))) {
        const std::optional<Shape> shape = problem.item && !editor.hidden(*problem.item)
                                               ? figureOf(editor.shown(), *problem.item)
                                               : std::nullopt;
        if (!shape || editor.storeyToShow(*problem.item, problem.diagnostic.spot) != editor.storey()) {
            continue;
        }
        const Vec2 at = problem.diagnostic.spot.value_or(
            outlineOf(*shape)[0] - Vec2{1, 1} * canvas.metres(isPoint(*shape) ? 17 : 10));
        const Vec2 pixel = canvas.screen(at);
        canvas.disc(at, canvas.metres(7),
                    problem.diagnostic.severity == Severity::Error ? colour::red : colour::yellow);
        drawText(canvas.list(), pixel - textSize("!", Font::Small) / 2, "!", colour::ink, Font::Small);
        canvas.hint(at, 9, problem.diagnostic.message);
    }
}

} // namespace

std::string drawDraft(Canvas& canvas, const Scene& scene, const Editor& editor,
                      const GestureHandler& gestures, const Overlays& overlays) {
    const Box view = canvas.camera().viewport();
    canvas.list().AddRectFilled(im(view.min), im(view.max), colour::beyondMap);
    canvas.list().PushClipRect(im(canvas.screen({})), im(canvas.screen(scene.level.map.size)), true);
    drawGround(canvas, scene);
    canvas.list().PopClipRect();
    if (overlays.navMesh) {
        drawPaths(canvas, scene);
    }
    if (overlays.sight != nullptr) {
        canvas.pieces(overlays.sight->everyone, faded(colour::green, 0.22F));
        canvas.pieces(overlays.sight->standing, faded(colour::yellow, 0.17F));
    }
    drawZones(canvas, scene);
    drawObjectives(canvas, scene);
    drawObstacles(canvas, scene);
    if (overlays.cover) {
        drawCoverSlots(canvas, scene);
    }
    drawEntryLinks(canvas, scene, editor);
    drawSpawns(canvas, scene, editor);
    const std::optional<Pick> pick =
        overlays.pointer && gestures.brush().tool == Tool::Select && !gestures.dragging()
            ? pickAt(editor, *overlays.pointer)
            : std::nullopt;
    drawFigures(canvas, scene, editor, pick && pick->firm ? std::optional(pick->item) : std::nullopt);
    if (!gestures.dragging()) {
        drawProblemMarks(canvas, editor);
    }
    drawGesture(canvas, editor, gestures, overlays.pointer);
    drawScaleBar(canvas);
    return canvas.finish();
}

} // namespace sandtable

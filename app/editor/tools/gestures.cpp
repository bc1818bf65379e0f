#include "app/editor/tools/gestures.hpp"

#include "engine/content/io/text.hpp"
#include <utility>

namespace sandtable {
namespace {

constexpr Degrees turnStep = 15;
/// The width of a zone or a ban that is drawn as a line.
constexpr Metres stripWidth = 6;
constexpr Metres walkwayWidth = 3;

Edit transforming(const Transform& transform) {
    return [transform](Node& root, Items& selection) {
        transformItems(root, withFittings(root, selection), transform);
    };
}

Edit reshaping(const Item& item, const Shape& figure) {
    return [item, figure](Node& root, Items& /*selection*/) { setFigure(root, item, figure); };
}

Edit drawing(const Brush& brush, const std::optional<Shape>& shape, Storey storey) {
    return [brush, shape, storey](Node& root, Items& selection) {
        selection = shape ? Items{drawShape(root, brush, *shape, storey)} : selection;
    };
}

Metres lineWidthFor(const Brush& brush) {
    if (brush.kind == "floor") {
        return walkwayWidth;
    }
    const bool strip = brush.tool != Tool::Obstacle || brush.kind == "water" || brush.kind == "platform";
    return strip ? stripWidth : LineShape{}.thickness;
}

/// A ramp rises the way that it is dragged.
std::optional<Shape> draggedRamp(Vec2 from, Vec2 to) {
    const std::optional<Shape> shape = draggedShape(Form::Rect, from, to);
    if (!shape) {
        return std::nullopt;
    }
    const auto& rect = std::get<RectShape>(*shape);
    const bool across = rect.size.x >= rect.size.y;
    const Vec2 size = across ? rect.size : Vec2{rect.size.y, rect.size.x};
    return RectShape{rect.corner + (rect.size - size) / 2, size,
                     across ? (to.x < from.x ? 180.0F : 0.0F) : (to.y < from.y ? -90.0F : 90.0F)};
}

} // namespace

Vec2 GestureHandler::snapped(const Pointer& pointer) const {
    return pointer.free || brush_.tool == Tool::BackdropScale
               ? pointer.at
               : Vec2{nearestStep(pointer.at.x, grid), nearestStep(pointer.at.y, grid)};
}

Degrees GestureHandler::angleStep(const Pointer& pointer) const {
    return pointer.free || grid == 0 ? 1 : turnStep;
}

Items GestureHandler::clickedItems(const Item& item, const Pointer& pointer) const {
    return pointer.twice || editor_.selection() == Items{item} ? Items{item}
                                                               : withOpenGroups(editor_, {item});
}

bool GestureHandler::clicksPoints() const {
    return brush_.tool == Tool::Patrol ||
           (brush_.drawsShapes() && brush_.kind != "ramp" && (form == Form::Polygon || form == Form::Line));
}

void GestureHandler::forget() {
    drag_.reset();
    points_.clear();
    stretch_.reset();
    corner_.reset();
    editor_.dropDraft();
    revision_ = editor_.revision();
}

void GestureHandler::setBrush(const Brush& brush) {
    forget();
    editor_.refuse({});
    editor_.setRemark({});
    brush_ = brush;
    form = brush.kind == "ramp" ? Form::Rect : form;
}

std::optional<std::size_t> GestureHandler::selectedSquad() const {
    const Items& selection = editor_.selection();
    if (!selection.empty() && selection.rbegin()->section == Section::Squads) {
        return selection.rbegin()->index;
    }
    return entriesIn(editor_.shown(), Section::Squads).size() == 1 ? std::optional<std::size_t>(0)
                                                                   : std::nullopt;
}

void GestureHandler::press(const Pointer& pointer) {
    if (!current() || points_.empty()) {
        forget();
    }
    drag_ = Drag{pointer, {}};
    if (brush_.tool == Tool::Select) {
        pressToSelect(pointer);
    } else if (brush_.measures()) {
        stretch_ = {snapped(pointer), snapped(pointer)};
    } else if (!pressToBuild(pointer)) {
        pressToDraw(pointer);
    }
    revision_ = editor_.revision();
}

void GestureHandler::pressToSelect(const Pointer& pointer) {
    if (const std::optional<Handle> handle = pointer.adds ? std::nullopt : handleAt(editor_, pointer)) {
        grab(*handle);
        return;
    }
    const std::optional<Pick> pick = pickAt(editor_, pointer);
    drag_->clicked = pick ? std::optional(pick->item) : std::nullopt;
    if (!pick || !pick->firm || pointer.adds) {
        return;
    }
    if (!editor_.selection().contains(pick->item) || pointer.twice) {
        editor_.select(clickedItems(pick->item, pointer));
    }
    pressToMove(pointer);
}

void GestureHandler::pressToMove(const Pointer& pointer) {
    drag_->label = "Move";
    if (slideOpening(pointer)) {
        return;
    }
    drag_->editFor = [this, from = pointer.at](const Pointer& to) {
        return transforming({.shift = snapped({to.at - from, 0, false, to.free})});
    };
}

void GestureHandler::grab(const Handle& handle) {
    const Item item = *editor_.selection().begin();
    const Vec2 from = drag_->start.at;
    if (handle.kind == Handle::Kind::Turn) {
        drag_->label = "Rotate";
        drag_->editFor = [this, handle,
                          facing = facingOf(editor_.shown(), item).value_or(0)](const Pointer& to) {
            const Degrees turn =
                ai::headingOf(to.at - handle.pivot) - ai::headingOf(handle.at - handle.pivot);
            const Degrees base = editor_.selection().size() == 1 ? facing : 0;
            return transforming(
                {.pivot = handle.pivot, .turn = nearestStep(base + turn, angleStep(to)) - base});
        };
    } else if (handle.kind == Handle::Kind::Stretch) {
        const Vec2 span = (boundsOf(editor_.shown(), editor_.selection())->centre() - handle.pivot) * 2;
        drag_->label = "Resize";
        drag_->editFor = [this, handle, span, from](const Pointer& to) {
            const Vec2 pull = snapped({to.at - from, 0, false, to.free});
            const auto factor = [](float side, float more) {
                return std::abs(side) > 0.01F ? std::max(1 + more / side, 0.05F) : 1;
            };
            return transforming({handle.pivot, {factor(span.x, pull.x), factor(span.y, pull.y)}});
        };
    } else {
        Shape figure = *figureOf(editor_.shown(), item);
        const bool adds = handle.kind == Handle::Kind::Midpoint;
        const std::size_t index = handle.index + (adds ? 1 : 0);
        if (adds) {
            cornerList(figure)->insert(cornerList(figure)->begin() + static_cast<std::ptrdiff_t>(index),
                                       handle.at);
        }
        corner_ = cornerList(figure) != nullptr ? std::optional(index) : std::nullopt;
        drag_->label = adds ? "Add a corner" : "Move a corner";
        drag_->actsOnClick = adds;
        drag_->editFor = [this, item, figure, index](const Pointer& to) {
            return reshaping(item, withCornerAt(figure, index, snapped(to)));
        };
    }
}

void GestureHandler::pressToDraw(const Pointer& pointer) {
    const std::optional<std::size_t> squad = selectedSquad();
    const Vec2 from = snapped(pointer);
    const StoreyPoint start{from, editor_.storey()};
    if (brush_.needsSquad() && (!squad || points_.empty())) {
        // A click on a squad chooses it, which saves a trip to the other tool.
        const std::optional<Pick> pick = pickAt(editor_, pointer);
        const bool chooses = pick && pick->item.section == Section::Squads && pick->item.index != squad;
        if (chooses || !squad) {
            chooses ? editor_.select({pick->item.whole()}) : editor_.refuse("click a squad first");
            drag_.reset();
            return;
        }
    }
    if (brush_.tool == Tool::Trigger || brush_.tool == Tool::Objective) {
        editor_.apply("Place", [&](Node& root, Items& selection) {
            selection = {addEncounter(root, brush_.tool, start, squad)};
        });
    } else if (brush_.tool == Tool::Goal && pointer.adds) {
        editor_.apply("Add a waypoint",
                      [&](Node& root, Items& selection) { selection = {addWaypoint(root, *squad, start)}; });
    } else if (clicksPoints()) {
        addPoint(pointer);
    } else if (brush_.drawsShapes()) {
        stretch_ = {from, from};
        drag_->label = "Draw";
        drag_->editFor = [this, from](const Pointer& to) {
            return drawing(brush_,
                           brush_.kind == "ramp" ? draggedRamp(from, snapped(to))
                                                 : draggedShape(form, from, snapped(to)),
                           editor_.storey());
        };
    } else {
        drag_->label = "Place";
        drag_->actsOnClick = true;
        drag_->editFor = [this, start, squad](const Pointer& to) -> Edit {
            const std::optional<StoreyPoint> end =
                distance(start.at, to.at) > 3 * to.reach + grid
                    ? std::optional(StoreyPoint{snapped(to), editor_.storey()})
                    : std::nullopt;
            return [tool = brush_.tool, start, end, squad](Node& root, Items& selection) {
                selection = {placePoint(root, tool, start, end, squad.value_or(0))};
            };
        };
    }
}

void GestureHandler::addPoint(const Pointer& pointer) {
    const auto on = [&](const StoreyPoint& point) {
        return (brush_.tool != Tool::Patrol || point.storey == editor_.storey()) &&
               (distance(point.at, pointer.at) <= pointer.reach || point.at == snapped(pointer));
    };
    const bool closes = points_.size() > 2 && on(points_.front());
    if (!closes && (points_.empty() || !on(points_.back()))) {
        points_.push_back({snapped(pointer), editor_.storey()});
        return;
    }
    if (closes && brush_.tool != Tool::Patrol && form == Form::Line) {
        points_.push_back(points_.front());
    }
    finish();
}

void GestureHandler::finish() {
    const std::vector<StoreyPoint> drawn(points().begin(), points().end());
    const std::optional<std::size_t> squad = selectedSquad();
    forget();
    if (drawn.empty()) {
        return;
    }
    if (brush_.tool == Tool::Patrol && squad) {
        editor_.apply("Draw a patrol", [&](Node& root, Items& selection) {
            selection = {setRoute(root, {Section::Squads, *squad, Part::Patrol}, drawn)};
        });
    } else if (drawn.size() < (form == Form::Line ? 2U : 3U)) {
        editor_.refuse(form == Form::Line ? "a line needs two points" : "a polygon needs three corners");
    } else if (brush_.drawsShapes()) {
        std::vector<Vec2> corners;
        std::ranges::transform(drawn, std::back_inserter(corners), &StoreyPoint::at);
        editor_.apply("Draw", drawing(brush_,
                                      form == Form::Line ? Shape(LineShape{corners, lineWidthFor(brush_)})
                                                         : PolygonShape{corners},
                                      editor_.storey()));
    }
    // So that what was refused can be mended.
    points_ = editor_.refusal().empty() ? points_ : drawn;
    revision_ = editor_.revision();
}

void GestureHandler::move(const Pointer& pointer) {
    if (!current()) {
        forget();
    }
    if (!drag_) {
        return;
    }
    drag_->moved = drag_->moved || distance(drag_->start.at, pointer.at) > pointer.reach / 2;
    if (stretch_) {
        stretch_->second =
            brush_.tool == Tool::Select || brush_.tool == Tool::Sight ? pointer.at : snapped(pointer);
    } else if (brush_.tool == Tool::Select && !drag_->editFor && drag_->moved) {
        stretch_ = {drag_->start.at, pointer.at};
    }
    if (drag_->editFor && drag_->moved) {
        editor_.draft(drag_->editFor(pointer));
    }
}

void GestureHandler::release(const Pointer& pointer) {
    move(pointer);
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag || brush_.measures()) {
        return;
    }
    const Edit edit = drag->editFor && (drag->moved || drag->actsOnClick) ? drag->editFor(pointer) : nullptr;
    stretch_.reset();
    if (edit) {
        corner_ = editor_.apply(drag->label, edit) ? corner_ : std::nullopt;
    } else if (brush_.tool == Tool::Select) {
        endSelecting(*drag, pointer);
    } else if (drag->moved && points_.size() == 1 && points_[0].at != snapped(pointer)) {
        points_.push_back({snapped(pointer), editor_.storey()});
        if (form == Form::Line && brush_.tool != Tool::Patrol) {
            finish();
        }
    }
    revision_ = editor_.revision();
}

void GestureHandler::endSelecting(const Drag& drag, const Pointer& pointer) {
    if (drag.editFor && !drag.clicked) {
        if (corner_ && drag.start.twice) {
            erase();
        }
        return;
    }
    Items items = drag.start.adds ? editor_.selection() : Items{};
    if (drag.moved) {
        items.merge(withOpenGroups(editor_, pickIn(editor_, spanning(drag.start.at, pointer.at))));
    } else if (drag.clicked) {
        Items clicked = clickedItems(*drag.clicked, drag.start);
        if (items.contains(*drag.clicked)) {
            std::erase_if(items, [&](const Item& item) { return clicked.contains(item); });
        } else {
            items.merge(clicked);
        }
    }
    editor_.select(std::move(items));
}

void GestureHandler::cancel() {
    const bool busy = current() && (drag_ || !points_.empty() || corner_);
    forget();
    if (!busy && std::exchange(brush_, {}).tool == Tool::Select) {
        editor_.select({});
    }
}

void GestureHandler::erase() {
    if (!points().empty()) {
        points_.pop_back();
        return;
    }
    // A corner that is being added is not in the document yet, so dropping the draft is all there is to do.
    const bool adding = current() && drag_ && (drag_->actsOnClick || brush_.tool != Tool::Select);
    const std::optional<std::size_t> index = corner();
    forget();
    if (adding) {
        return;
    }
    if (!index) {
        editor_.removeSelection();
        return;
    }
    const Item item = *editor_.selection().begin();
    Shape figure = *figureOf(editor_.shown(), item);
    std::vector<Vec2>& corners = *cornerList(figure);
    const bool reclose =
        isLoop(figure) && corners.size() > 4 && (*index == 0 || *index + 1 == corners.size());
    corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(reclose ? 0 : *index));
    if (reclose) {
        corners.back() = corners.front();
    }
    editor_.apply("Delete a corner", reshaping(item, figure));
}

} // namespace sandtable

#include "app/editor/map_files.hpp"
#include "app/editor/storeys.hpp"
#include "app/editor/tools/backdrop.hpp"
#include "app/editor/tools/gestures.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/format.h>

namespace sandtable {
namespace {

/// All that a map can have, for a gesture that may be dragged anywhere.
constexpr Box wholePlan{{-largestMapSide, -largestMapSide}, {2 * largestMapSide, 2 * largestMapSide}};

Box surroundingsOf(const Pointer& pointer) {
    return around(pointer.at, 3 * pointer.reach + 2);
}

/// Whether the pointer has gone far enough to show a direction.
bool pointsAway(const Pointer& from, const Pointer& to) {
    return distance(from.at, to.at) > 2 * to.reach;
}

std::optional<ObstacleKind> kindOfBrush(const Brush& brush) {
    const std::optional<std::size_t> kind = findName(brush.kind, obstacleKindNames);
    return kind ? std::optional(static_cast<ObstacleKind>(*kind)) : std::nullopt;
}

} // namespace

bool GestureHandler::drawsRooms() const {
    return brush_.tool == Tool::Room || (brush_.kind == "floor" && form == Form::Rect);
}

std::vector<WallRun> GestureHandler::wallsNear(const Box& area, int below) const {
    std::vector<WallRun> walls;
    for (Storey storey = editor_.storey(); storey >= std::max(editor_.storey() - below, 0); --storey) {
        std::ranges::copy(wallRunsOn(editor_, storey, area), std::back_inserter(walls));
    }
    return walls;
}

Box GestureHandler::roomBetween(const Pointer& from, const Pointer& to,
                                std::span<const WallRun> walls) const {
    const Box onGrid = spanning(snapped(from), snapped(to));
    return to.free
               ? onGrid
               : snappedToWalls(spanning(from.at, to.at), onGrid, walls, std::clamp(to.reach, 0.4F, 1.0F));
}

Vec2 GestureHandler::cursor(const Pointer& pointer) const {
    return drawsRooms() && !drag_ ? roomBetween(pointer, pointer, wallsNear(surroundingsOf(pointer), 1)).min
                                  : snapped(pointer);
}

Climb GestureHandler::climbAt(const Pointer& pointer) const {
    const std::optional<Climb> against =
        brush_.kind == "ladder" && !pointer.free
            ? ladderAgainst(wallsNear(surroundingsOf(pointer)), pointer.at, pointer.reach)
            : std::nullopt;
    return against.value_or(Climb{snapped(pointer), std::nullopt});
}

void GestureHandler::setPrefab(Prefab prefab) {
    setBrush({Tool::Prefab});
    prefab_ = std::make_shared<const Prefab>(std::move(prefab));
    prefabPose_ = {};
}

bool GestureHandler::turnPrefab(const Transform& transform) {
    if (brush_.tool != Tool::Prefab || !prefab_) {
        return false;
    }
    // A mirror image turns the other way.
    const bool mirrors = transform.stretch.x * transform.stretch.y < 0;
    prefabPose_.stretch = {prefabPose_.stretch.x * transform.stretch.x,
                           prefabPose_.stretch.y * transform.stretch.y};
    prefabPose_.turn =
        std::remainder((mirrors ? -prefabPose_.turn : prefabPose_.turn) + transform.turn, 360.0F);
    return true;
}

Transform GestureHandler::prefabPoseAt(Vec2 point) const {
    return {prefab_->anchor, prefabPose_.stretch, prefabPose_.turn, point - prefab_->anchor};
}

std::vector<Ghost> GestureHandler::ghosts(const Pointer& pointer) const {
    std::vector<Ghost> ghosts;
    if (drag_ && drag_->moved) {
        return ghosts;
    }
    if (brush_.tool == Tool::Opening) {
        if (const std::optional<RectShape> rect =
                openingAt(wallsNear(surroundingsOf(pointer)), pointer, std::nullopt,
                          usualWidthOf(brush_.kind), pointer.free ? 0 : grid)) {
            ghosts.push_back({*rect, kindOfBrush(brush_)});
        }
    } else if (brush_.tool == Tool::Climb) {
        const Climb climb = climbAt(pointer);
        ghosts.push_back({CircleShape{climb.at}, kindOfBrush(brush_), true, climb.facing});
    } else if (brush_.tool == Tool::Prefab && prefab_) {
        const Transform pose = prefabPoseAt(snapped(pointer));
        for (const Figure& figure : prefab_->figures) {
            ghosts.push_back({transformed(figure.shape, pose, rises(prefab_->entries, figure.item)),
                              obstacleKindOf(prefab_->entries, figure.item), figure.onShow});
        }
    }
    return ghosts;
}

bool GestureHandler::pressToBuild(const Pointer& pointer) {
    if (drawsRooms()) {
        pressForRoom(pointer);
        return true;
    }
    switch (brush_.tool) {
    case Tool::Opening: pressForOpening(pointer); return true;
    case Tool::Stairs: pressForStairs(pointer); return true;
    case Tool::Climb: pressForClimb(pointer); return true;
    case Tool::Prefab: pressForPrefab(pointer); return true;
    case Tool::Backdrop: pressOnBackdrop(pointer); return true;
    default: return false;
    }
}

// The walls are taken at the press, since the draft soon holds those that are being drawn.

void GestureHandler::pressForRoom(const Pointer& pointer) {
    const bool walled = brush_.tool == Tool::Room;
    const Storey storey = editor_.storey();
    stretch_ = {snapped(pointer), snapped(pointer)};
    drag_->label = walled ? "Draw a room" : "Draw a floor";
    drag_->actsOnClick = walled;
    drag_->editFor = [this, pointer, walled, storey, guides = wallsNear(wholePlan, 1),
                      walls = wallsNear(wholePlan)](const Pointer& to) -> Edit {
        const Box box = roomBetween(pointer, to, guides);
        stretch_ = {box.min, box.max};
        return [box, walled, storey, walls](Node& root, Items& selection) {
            if (walled) {
                selection = addRoom(root, box, storey, walls);
            } else if (box.size().x > 0 && box.size().y > 0) {
                selection = {
                    drawShape(root, {Tool::Obstacle, "floor"}, RectShape{box.min, box.size()}, storey)};
            }
        };
    };
}

bool GestureHandler::slideOpening(const Pointer& pointer) {
    const Items& selection = editor_.selection();
    const bool one = selection.size() == 1 && isOpening(obstacleKindOf(editor_.shown(), *selection.begin()));
    const std::optional<Shape> figure = one ? figureOf(editor_.shown(), *selection.begin()) : std::nullopt;
    if (!figure || !std::holds_alternative<RectShape>(*figure)) {
        return false;
    }
    drag_->editFor = [this, pointer, item = *selection.begin(), rect = std::get<RectShape>(*figure),
                      walls = wallsNear(wholePlan)](const Pointer& to) -> Edit {
        const Vec2 pull = to.at - pointer.at;
        const std::optional<RectShape> fitted =
            to.free ? std::nullopt
                    : openingAt(walls, {rect.corner + rect.size / 2 + pull, to.reach}, std::nullopt,
                                std::max(rect.size.x, rect.size.y), grid);
        const RectShape moved = fitted.value_or(
            RectShape{rect.corner + snapped({pull, 0, false, to.free}), rect.size, rect.angle});
        return [item, moved](Node& root, Items& /*selection*/) { setFigure(root, item, moved); };
    };
    return true;
}

void GestureHandler::pressForOpening(const Pointer& pointer) {
    // A press on one that is there slides it, which saves a trip to the other tool.
    const std::optional<Pick> pick = pickAt(editor_, {pointer.at, pointer.reach / 2});
    if (pick && isOpening(obstacleKindOf(editor_.shown(), pick->item))) {
        editor_.select({pick->item});
        pressToMove(pointer);
        return;
    }
    drag_->label = fmt::format("Place a {}", brush_.kind);
    drag_->actsOnClick = true;
    drag_->editFor = [this, pointer, storey = editor_.storey(),
                      walls = wallsNear(surroundingsOf(pointer))](const Pointer& to) -> Edit {
        const bool dragged = pointsAway(pointer, to);
        std::optional<RectShape> rect =
            openingAt(walls, pointer, dragged ? std::optional(to.at) : std::nullopt,
                      usualWidthOf(brush_.kind), to.free ? 0 : grid);
        if (const Vec2 span = snapped(to) - snapped(pointer); !rect && dragged && span != Vec2{}) {
            rect = rectAlong(snapped(pointer) + span / 2, {length(span), LineShape{}.thickness},
                             ai::headingOf(span));
        }
        return [rect, storey, kind = brush_.kind](Node& root, Items& selection) {
            if (!rect) {
                throw InputError(
                    root.place,
                    fmt::format(
                        "no wall on this storey is near; click on one, or drag to draw a {} by itself",
                        kind));
            }
            selection = {drawShape(root, {Tool::Obstacle, kind}, *rect, storey)};
        };
    };
}

void GestureHandler::pressForStairs(const Pointer& pointer) {
    drag_->label = "Draw stairs";
    drag_->actsOnClick = true;
    drag_->editFor = [this, pointer, storey = editor_.storey()](const Pointer& to) -> Edit {
        const Vec2 foot = snapped(pointer);
        const RectShape rect =
            stairsBetween(foot, distance(pointer.at, to.at) > to.reach ? snapped(to) : foot,
                          storeyHeightOf(editor_.shown()), angleStep(to));
        return [rect, storey](Node& root, Items& selection) {
            selection = {drawShape(root, {Tool::Obstacle, "stairs"}, rect, storey)};
        };
    };
}

void GestureHandler::pressForClimb(const Pointer& pointer) {
    drag_->label = fmt::format("Place a {}", brush_.kind);
    drag_->actsOnClick = true;
    drag_->editFor = [this, pointer, placed = climbAt(pointer),
                      storey = editor_.storey()](const Pointer& to) -> Edit {
        Climb climb = placed;
        if (pointsAway(pointer, to)) {
            climb.facing = nearestStep(ai::headingOf(to.at - pointer.at), angleStep(to));
        }
        return [climb, storey, kind = brush_.kind](Node& root, Items& selection) {
            selection = {addClimb(root, kind, climb, storey)};
        };
    };
}

void GestureHandler::pressForPrefab(const Pointer& pointer) {
    if (!prefab_) {
        editor_.refuse("choose a prefab on the right first");
        drag_.reset();
        return;
    }
    drag_->label = "Stamp a prefab";
    drag_->actsOnClick = true;
    drag_->editFor = [this, pointer, storey = editor_.storey()](const Pointer& to) -> Edit {
        Transform pose = prefabPoseAt(snapped(pointer));
        if (pointsAway(pointer, to)) {
            pose.turn += nearestStep(ai::headingOf(to.at - pointer.at), angleStep(to));
        }
        return [pose, storey, prefab = prefab_,
                folder = folderOfMap(editor_.document().path())](Node& root, Items& selection) {
            selection = stampPrefab(root, folder, *prefab, pose, storey);
        };
    };
}

void GestureHandler::pressOnBackdrop(const Pointer& pointer) {
    const std::optional<Box> rect = backdropOf(editor_.shown());
    if (!rect) {
        editor_.refuse("choose a picture on the right first");
        drag_.reset();
        return;
    }
    const std::vector<Vec2> corners = cornersOf(RectShape{rect->min, rect->size()});
    const auto held = std::ranges::find_if(
        corners, [&](Vec2 at) { return distance(at, pointer.at) <= 1.5F * pointer.reach; });
    const std::optional<std::size_t> corner =
        held != corners.end() ? std::optional(static_cast<std::size_t>(held - corners.begin()))
                              : std::nullopt;
    drag_->label = corner ? "Resize the backdrop" : "Move the backdrop";
    // A picture is lined up by eye, so the grid would only be in the way.
    drag_->editFor = [pointer, corner, old = *rect](const Pointer& to) -> Edit {
        const Vec2 pull = to.at - pointer.at;
        const Box moved =
            corner ? withCornerPulled(old, *corner, to.at) : Box{old.min + pull, old.max + pull};
        return [moved](Node& root, Items& /*selection*/) { placeBackdrop(root, moved); };
    };
}

} // namespace sandtable

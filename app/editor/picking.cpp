#include "app/editor/picking.hpp"

namespace sandtable {
namespace {

constexpr std::size_t mostCornerHandles = 400;

std::optional<Pick> soldierAt(const Editor& editor, const Pointer& pointer) {
    for (const Figure& figure : editor.figures()) {
        // A squad's name is drawn up and to the right of its place.
        const bool named = figure.item.section == Section::Squads && figure.item.part == Part::Whole &&
                           !editor.locked(figure.item);
        if (named &&
            Box{{2, -3}, {9, -0.5F}}.contains((pointer.at - boundsOf(figure.shape).min) / pointer.reach)) {
            return Pick{figure.item};
        }
    }
    const LevelPtr& level = editor.preview().level();
    for (const Spawn& spawn : level ? level->spawns : std::span<const Spawn>()) {
        const Item squad{Section::Squads, spawn.squad.index()};
        if (distance(spawn.ground.position.xy(), pointer.at) <= 1.5F * pointer.reach &&
            !editor.hidden(squad) && !editor.locked(squad) && fieldsOf(editor.shown(), squad) != nullptr) {
            return Pick{squad};
        }
    }
    return std::nullopt;
}

void addCornerHandles(const Shape& figure, Metres reach, std::vector<Handle>& handles) {
    const std::vector<Vec2> corners = cornersOf(figure);
    const std::vector<Vec2> midpoints = midpointsOf(figure);
    // On something tiny, handles would leave nothing to drag it by.
    if (length(boundsOf(figure).size()) < 3 * reach) {
        return;
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        handles.push_back({Handle::Kind::Corner, corners[i], i});
    }
    for (std::size_t i = 0; i < midpoints.size() && corners.size() < mostCornerHandles; ++i) {
        if (distance(corners[i], midpoints[i]) > 3 * reach) {
            handles.push_back({Handle::Kind::Midpoint, midpoints[i], i});
        }
    }
}

} // namespace

std::optional<Pick> pickAt(const Editor& editor, const Pointer& pointer) {
    std::optional<Pick> best;
    std::pair<int, float> least{3, 0}; // Points, outlines and solids, the insides of zones.
    for (const Figure& figure : editor.figures()) {
        const Box box = boundsOf(figure.shape);
        const auto* line = std::get_if<LineShape>(&figure.shape);
        if (!box.grown(2 * pointer.reach + (line != nullptr ? line->thickness : 0)).contains(pointer.at) ||
            editor.locked(figure.item)) {
            continue;
        }
        const Metres away = distanceToOutline(figure.shape, pointer.at);
        const bool point = isPoint(figure.shape);
        const bool near = away <= pointer.reach * (point ? 1.5F : 0.7F);
        const int tier = near || figure.item.section == Section::Obstacles ? 1 : 2;
        const std::pair<int, float> rank =
            point ? std::pair{0, away}
                  : std::pair{tier, line != nullptr ? length(box.size()) : box.size().x * box.size().y};
        if ((near || encloses(figure.shape, pointer.at)) && rank <= least) {
            least = rank;
            best = Pick{figure.item, rank.first < 2 || editor.selection().contains(figure.item)};
        }
    }
    const std::optional<Pick> soldier = least.first > 0 ? soldierAt(editor, pointer) : std::nullopt;
    return soldier ? soldier : best;
}

Items pickIn(const Editor& editor, const Box& box) {
    Items items;
    for (const Figure& figure : editor.figures()) {
        const std::vector<Vec2> outline = outlineOf(figure.shape);
        const auto inside =
            std::count_if(outline.begin(), outline.end(), [&](Vec2 point) { return box.contains(point); });
        if (inside >= (figure.item.section == Section::Obstacles ? 1 : std::ssize(outline)) &&
            !editor.locked(figure.item)) {
            items.insert(figure.item);
        }
    }
    return items;
}

std::vector<Handle> handlesOf(const Editor& editor, Metres reach) {
    const Items& selection = editor.selection();
    const std::optional<Box> box = boundsOf(editor.shown(), selection);
    std::vector<Handle> handles;
    if (!box) {
        return handles;
    }
    const std::optional<Shape> only =
        selection.size() == 1 ? figureOf(editor.shown(), *selection.begin()) : std::nullopt;
    if (only) {
        addCornerHandles(*only, reach, handles);
    }
    if (const std::optional<Degrees> facing =
            only ? facingOf(editor.shown(), *selection.begin()) : std::nullopt) {
        const Vec2 at = boundsOf(*only).min;
        handles.push_back({Handle::Kind::Turn, at + ai::direction(*facing) * (5 * reach), 0, at});
    } else if (box->size() != Vec2{}) {
        handles.push_back({Handle::Kind::Turn, {box->centre().x, box->min.y - 4 * reach}, 0, box->centre()});
    }
    if (box->size() != Vec2{} && (!only || !midpointsOf(*only).empty())) {
        const Box grown = box->grown(2 * reach);
        for (const Vec2 corner : cornersOf(RectShape{{0, 0}, {1, 1}})) {
            handles.push_back({Handle::Kind::Stretch,
                               grown.min + Vec2{corner.x * grown.size().x, corner.y * grown.size().y}, 0,
                               box->max - Vec2{corner.x * box->size().x, corner.y * box->size().y}});
        }
    }
    return handles;
}

std::optional<Handle> handleAt(const Editor& editor, const Pointer& pointer) {
    std::optional<Handle> nearest;
    for (const Handle& handle : handlesOf(editor, pointer.reach)) {
        if (distance(handle.at, pointer.at) < (nearest ? distance(nearest->at, pointer.at) : pointer.reach)) {
            nearest = handle;
        }
    }
    return nearest;
}

} // namespace sandtable

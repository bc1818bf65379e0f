#include "app/editor/tools/picking.hpp"
#include "app/editor/groups.hpp"
#include "app/editor/storeys.hpp"
#include "app/editor/walls.hpp"

namespace sandtable {
namespace {

constexpr std::size_t mostCornerHandles = 400;

std::optional<Pick> soldierAt(const Editor& editor, const Pointer& pointer) {
    for (const Figure& figure : editor.figures()) {
        // A squad's name is drawn up and to the right of its place.
        const bool named = figure.item.section == Section::Squads && figure.item.part == Part::Whole &&
                           figure.onShow && !editor.locked(figure.item);
        if (named &&
            Box{{2, -3}, {9, -0.5F}}.contains((pointer.at - boundsOf(figure.shape).min) / pointer.reach)) {
            return Pick{figure.item};
        }
    }
    const LevelPtr& level = editor.preview().level();
    for (const Spawn& spawn : level ? level->spawns : std::span<const Spawn>()) {
        const Item squad{Section::Squads, spawn.squad.index()};
        if (distance(spawn.ground.position.xy(), pointer.at) <= 1.5F * pointer.reach &&
            level->map.storeyAt(spawn.ground.position.z) == editor.storey() && !editor.hidden(squad) &&
            !editor.locked(squad) && fieldsOf(editor.shown(), squad) != nullptr) {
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

struct PickRank {
    enum class Tier : std::uint8_t { Point, Opening, Solid, Inside, None };
    Tier tier = Tier::None;
    float size = 0;
    friend auto operator<=>(const PickRank&, const PickRank&) = default;
};

PickRank pickRankOf(const Editor& editor, const Figure& figure, const Shape& shape, const Pointer& pointer) {
    using Tier = PickRank::Tier;
    const Box box = boundsOf(shape);
    const auto* line = std::get_if<LineShape>(&shape);
    if (!box.grown(2 * pointer.reach + (line != nullptr ? line->thickness : 0)).contains(pointer.at)) {
        return {};
    }
    const Metres away = distanceToOutline(shape, pointer.at);
    if (isPoint(shape)) {
        return {away <= 1.5F * pointer.reach ? Tier::Point : Tier::None, away};
    }
    const bool near = away <= 0.7F * pointer.reach;
    if (!near && !encloses(shape, pointer.at)) {
        return {};
    }
    const float size = line != nullptr ? length(box.size()) : box.size().x * box.size().y;
    const std::optional<ObstacleKind> kind = obstacleKindOf(editor.shown(), figure.item);
    if (kind == ObstacleKind::Floor || kind == ObstacleKind::Mesh) {
        return {Tier::Inside, size};
    }
    return {isOpening(kind) ? Tier::Opening : (near || kind ? Tier::Solid : Tier::Inside), size};
}

bool isMeshFigure(const Editor& editor, const Figure& figure) {
    return std::holds_alternative<CircleShape>(figure.shape) &&
           obstacleKindOf(editor.shown(), figure.item) == ObstacleKind::Mesh;
}

} // namespace

Shape extentOf(const Editor& editor, const Figure& figure) {
    const LevelPtr& level = editor.preview().level();
    if (!isMeshFigure(editor, figure) || !level || figure.item.index >= level->map.obstacles.size() ||
        level->map.obstacles[figure.item.index].kind != ObstacleKind::Mesh) {
        return figure.shape;
    }
    return RectShape{boundsOf(figure.shape).min,
                     boundsOf(level->map.obstacles[figure.item.index].shape).size()};
}

Items withOpenGroups(const Editor& editor, const Items& items) {
    Items all = withGroups(editor.shown(), items);
    std::erase_if(all, [&](const Item& item) { return editor.hidden(item) || editor.locked(item); });
    return all;
}

std::optional<Pick> pickAt(const Editor& editor, const Pointer& pointer) {
    std::optional<Pick> best;
    PickRank least;
    for (const Figure& figure : editor.figures()) {
        if (!figure.onShow || editor.locked(figure.item)) {
            continue;
        }
        const PickRank rank = isMeshFigure(editor, figure)
                                  ? pickRankOf(editor, figure, extentOf(editor, figure), pointer)
                                  : pickRankOf(editor, figure, figure.shape, pointer);
        if (rank.tier != PickRank::Tier::None && rank <= least) {
            least = rank;
            best = Pick{figure.item,
                        rank.tier < PickRank::Tier::Inside || editor.selection().contains(figure.item)};
        }
    }
    const std::optional<Pick> soldier =
        least.tier > PickRank::Tier::Point ? soldierAt(editor, pointer) : std::nullopt;
    return soldier ? soldier : best;
}

Items pickIn(const Editor& editor, const Box& box) {
    Items items;
    for (const Figure& figure : editor.figures()) {
        const std::vector<Vec2> outline = outlineOf(extentOf(editor, figure));
        const auto inside =
            std::count_if(outline.begin(), outline.end(), [&](Vec2 point) { return box.contains(point); });
        if (figure.onShow &&
            inside >= (figure.item.section == Section::Obstacles ? 1 : std::ssize(outline)) &&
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
    const Items moving = withFollowers(editor.shown(), selection);
    if (!box || std::ranges::none_of(editor.figures(),
                                     [&](const Figure& f) { return f.onShow && moving.contains(f.item); })) {
        return handles;
    }
    const std::optional<Shape> only =
        selection.size() == 1 ? figureOf(editor.shown(), *selection.begin()) : std::nullopt;
    if (only) {
        addCornerHandles(*only, reach, handles);
        const std::vector<Storey> storeys = storeysOf(editor.shown(), *selection.begin());
        std::erase_if(handles, [&](const Handle& handle) {
            return storeys[std::min(handle.index, storeys.size() - 1)] != editor.storey();
        });
        // A door is small and is mostly slid, so its handles show only once they leave room for that.
        if (isOpening(obstacleKindOf(editor.shown(), *selection.begin())) &&
            length(box->size()) < 6 * reach) {
            return {};
        }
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

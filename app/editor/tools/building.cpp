#include "app/editor/tools/building.hpp"

#include "app/editor/storeys.hpp"
#include "app/editor/tools/brush.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {
namespace {

constexpr Metres smallestRoom = 1.5F;
constexpr Metres stairsWidth = 1.6F;
/// Points that are nearer than this are at one place, as far as a file's rounded numbers can tell.
constexpr Metres coincident = 0.02F;

/// A stretch of a room's side, by distances from its start.
struct SideSpan {
    Metres begin = 0;
    Metres end = 0;
};

/// The parts of a side that no wall covers, in order.
std::vector<SideSpan> bareSpans(const WallRun& side, std::span<const WallRun> walls) {
    std::vector<SideSpan> covered;
    for (const WallRun& wall : walls) {
        const auto inLine = [&](Vec2 end) {
            return std::abs(cross(side.direction(), end - side.from)) <= wall.thickness / 2 + coincident;
        };
        if (inLine(wall.from) && inLine(wall.to) &&
            std::abs(dot(wall.direction(), side.direction())) > 0.9F) {
            const Metres a = side.along(wall.from);
            const Metres b = side.along(wall.to);
            covered.push_back({std::min(a, b), std::max(a, b)});
        }
    }
    const Metres whole = distance(side.from, side.to);
    covered.push_back({whole, whole});
    std::ranges::sort(covered, {}, &SideSpan::begin);
    std::vector<SideSpan> bare;
    Metres reached = 0;
    for (const SideSpan& span : covered) {
        if (const Metres end = std::min(span.begin, whole); end - reached > coincident) {
            bare.push_back({reached, end});
        }
        reached = std::max(reached, span.end);
    }
    return bare;
}

/// The lines that close the box, each going round as many corners as it can.
std::vector<std::vector<Vec2>> missingWalls(const Box& box, std::span<const WallRun> walls) {
    const std::array<Vec2, 4> corners{{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
    std::vector<std::vector<Vec2>> lines;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const WallRun side{corners[i], corners[(i + 1) % corners.size()]};
        for (const SideSpan& span : bareSpans(side, walls)) {
            const Vec2 start = side.from + side.direction() * span.begin;
            if (lines.empty() || distance(lines.back().back(), start) > coincident) {
                lines.push_back({start});
            }
            lines.back().push_back(side.from + side.direction() * span.end);
        }
    }
    if (lines.size() > 1 && distance(lines.back().back(), lines[0][0]) <= coincident) {
        lines[0].insert(lines[0].begin(), lines.back().begin(), lines.back().end() - 1);
        lines.pop_back();
    }
    return lines;
}

bool hasFloor(const Node& root, const Box& box, Storey storey) {
    std::vector<Ring> bare = footprintOf(RectShape{box.min, box.size()}).rings;
    for (std::size_t i = 0; i < entriesIn(root, Section::Obstacles).size(); ++i) {
        const Item item{Section::Obstacles, i};
        const bool floor =
            obstacleKindOf(root, item) == ObstacleKind::Floor && storeyOf(root, item) == storey;
        if (const std::optional<Shape> shape = floor ? figureOf(root, item) : std::nullopt) {
            bare = difference(bare, footprintOf(*shape).rings);
        }
    }
    return std::abs(areaOf(bare)) < 0.05F;
}

/// The x at which an upright side that runs from y `top` to `bottom` should lie.
std::optional<float> snappedSide(float x, float top, float bottom, std::span<const WallRun> walls,
                                 Metres reach) {
    std::optional<float> best;
    float least = std::numeric_limits<float>::max();
    for (const WallRun& wall : walls) {
        const Box span = spanning(wall.from, wall.to);
        if (span.max.y < top - 2 * reach || span.min.y > bottom + 2 * reach) {
            continue;
        }
        // A wall that runs along the side wins over the end of one that meets it.
        const bool along = span.size().x < coincident;
        for (const float candidate : {wall.from.x, wall.to.x}) {
            const float gap = std::abs(candidate - x);
            const float rank = along ? gap : gap + 10 * reach;
            if (gap <= reach + (along ? wall.thickness / 2 : 0) && rank < least) {
                least = rank;
                best = candidate;
            }
        }
    }
    return best;
}

} // namespace

std::vector<WallRun> wallRunsOn(const Editor& editor, Storey storey, const Box& area) {
    std::vector<WallRun> runs;
    for (const Figure& figure : editor.figures()) {
        if (figure.storey == storey && boundsOf(figure.shape).grown(2).overlaps(area) &&
            isWall(obstacleKindOf(editor.shown(), figure.item))) {
            std::ranges::copy(runsOf(figure.shape), std::back_inserter(runs));
        }
    }
    return runs;
}

Box snappedToWalls(const Box& box, const Box& otherwise, std::span<const WallRun> walls, Metres reach) {
    std::vector<WallRun> transposed;
    for (const WallRun& wall : walls) {
        transposed.push_back({{wall.from.y, wall.from.x}, {wall.to.y, wall.to.x}, wall.thickness});
    }
    const auto corner = [&](Vec2 at, Vec2 usual) {
        return Vec2{snappedSide(at.x, box.min.y, box.max.y, walls, reach).value_or(usual.x),
                    snappedSide(at.y, box.min.x, box.max.x, transposed, reach).value_or(usual.y)};
    };
    return spanning(corner(box.min, otherwise.min), corner(box.max, otherwise.max));
}

Items addRoom(Node& root, const Box& box, Storey storey, std::span<const WallRun> walls) {
    if (std::min(box.size().x, box.size().y) < smallestRoom) {
        throw InputError(root.place, "a room must be at least 1.5 m each way; drag from corner to corner");
    }
    Items added;
    if (storey > 0 && !hasFloor(root, box, storey)) {
        added.insert(drawShape(root, {Tool::Obstacle, "floor"}, RectShape{box.min, box.size()}, storey));
    }
    for (std::vector<Vec2>& line : missingWalls(box, walls)) {
        added.insert(drawShape(root, {Tool::Obstacle, "wall"}, LineShape{std::move(line)}, storey));
    }
    if (added.empty()) {
        throw InputError(root.place, "this room is here already; PageUp goes to the storey above");
    }
    return added;
}

Metres usualWidthOf(std::string_view opening) {
    return opening == "door" ? 1.4F : 2;
}

std::optional<RectShape> openingAt(std::span<const WallRun> walls, const Pointer& from,
                                   std::optional<Vec2> to, Metres width, Metres grid) {
    const std::optional<WallRun> wall = nearestRun(walls, from.at, std::max(2.5F * from.reach, 1.0F));
    if (!wall) {
        return std::nullopt;
    }
    const auto along = [&](Vec2 point) {
        return std::clamp(nearestStep(wall->along(point), grid), 0.0F, distance(wall->from, wall->to));
    };
    constexpr Metres narrowest = 0.8F;
    const Metres dragged = to ? std::abs(along(*to) - along(from.at)) : 0;
    return dragged >= narrowest ? openingIn(*wall, (along(from.at) + along(*to)) / 2, dragged)
                                : openingIn(*wall, along(from.at), width);
}

RectShape stairsBetween(Vec2 foot, Vec2 top, Metres rise, Degrees angleStep) {
    const bool dragged = distance(foot, top) > 0.3F;
    const Degrees angle = dragged ? nearestStep(ai::headingOf(top - foot), angleStep) + 0.0F : 0;
    const Vec2 way = ai::direction(angle);
    const Vec2 size{dragged ? std::max(dot(top - foot, way), rise) : std::ceil(1.6F * rise), stairsWidth};
    return {foot + way * (size.x / 2) - size / 2, size, angle};
}

std::optional<Climb> ladderAgainst(std::span<const WallRun> walls, Vec2 point, Metres reach) {
    constexpr Metres standOff = 0.4F;
    const std::optional<WallRun> wall = nearestRun(walls, point, std::max(2 * reach, 1.0F));
    if (!wall) {
        return std::nullopt;
    }
    const Vec2 foot = closestOnSegment(point, wall->from, wall->to);
    const Vec2 across = perpendicular(wall->direction());
    const Vec2 out = dot(point - foot, across) < 0 ? -across : across;
    return Climb{foot + out * (wall->thickness / 2 + standOff), ai::headingOf(-out)};
}

Item addClimb(Node& root, std::string_view kind, const Climb& climb, Storey storey) {
    const Item item = drawShape(root, {Tool::Obstacle, kind}, CircleShape{climb.at}, storey);
    if (climb.facing) {
        setNumber(editableFields(root, item), "facing", std::round(*climb.facing) + 0.0F);
    }
    return item;
}

} // namespace sandtable

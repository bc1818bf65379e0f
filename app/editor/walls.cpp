#include "app/editor/walls.hpp"

#include "app/editor/storeys.hpp"
#include "engine/geometry/opening.hpp"

namespace sandtable {
namespace {

constexpr Metres shortestRun = 0.3F;
/// Past this, the runs of a polygon take too long to find as the pointer moves.
constexpr std::size_t mostWallCorners = 2000;

/// How far a line goes from a point on the outline before it meets another side.
Metres depthFrom(const Ring& ring, Vec2 point, Vec2 way) {
    Metres least = std::numeric_limits<float>::max();
    forEachEdgeOf(std::span(&ring, 1), [&](Vec2 a, Vec2 b) {
        const float before = cross(way, a - point);
        const float after = cross(way, b - point);
        if ((before > 0) != (after > 0)) {
            const Metres depth = dot(mix(a, b, before / (before - after)) - point, way);
            least = depth > 0.01F ? std::min(least, depth) : least;
        }
    });
    return least;
}

std::vector<WallRun> runsInside(const Ring& ring) {
    std::vector<WallRun> runs;
    const float inward = ai::signedArea(ring) > 0 ? 1 : -1;
    forEachEdgeOf(std::span(&ring, 1), [&](Vec2 a, Vec2 b) {
        if (distance(a, b) < shortestRun) {
            return;
        }
        const Vec2 way = perpendicular(unit(b - a)) * inward;
        Metres depth = std::numeric_limits<float>::max();
        for (const float share : {0.2F, 0.5F, 0.8F}) {
            depth = std::min(depth, depthFrom(ring, mix(a, b, share), way));
        }
        // A side that is shorter than the wall is deep behind it is the wall's end.
        if (depth <= deepestOpening && depth < distance(a, b)) {
            runs.push_back({a + way * (depth / 2), b + way * (depth / 2), depth});
        }
    });
    return runs;
}

struct PlacedWall {
    Shape shape;
    Box bounds; ///< Of a line, they are those of its centre.
    Storey storey = 0;

    bool holds(Vec2 point, Storey on) const {
        constexpr Metres slack = 0.25F;
        const auto* line = std::get_if<LineShape>(&shape);
        return on == storey &&
               bounds.grown(slack + (line != nullptr ? line->thickness : 0)).contains(point) &&
               (encloses(shape, point) || distanceToOutline(shape, point) < slack);
    }

    bool surrounds(const Box& floor, Storey on) const {
        constexpr Metres slack = 0.35F;
        return on == storey && distance(floor.min, bounds.min) < slack &&
               distance(floor.max, bounds.max) < slack;
    }
};

std::vector<PlacedWall> wallsAmong(const Node& root, const Items& items, bool inside) {
    std::vector<PlacedWall> walls;
    for (std::size_t i = 0; i < entriesIn(root, Section::Obstacles).size(); ++i) {
        const Item item{Section::Obstacles, i};
        if (items.contains(item) != inside || !isWall(obstacleKindOf(root, item))) {
            continue;
        }
        if (const std::optional<Shape> shape = figureOf(root, item)) {
            walls.push_back({*shape, boundsOf(*shape), storeyOf(root, item)});
        }
    }
    return walls;
}

} // namespace

bool isWall(std::optional<ObstacleKind> kind) {
    return kind == ObstacleKind::Wall || kind == ObstacleKind::Thin;
}

bool isOpening(std::optional<ObstacleKind> kind) {
    return kind == ObstacleKind::Door || kind == ObstacleKind::Doorway || kind == ObstacleKind::Window;
}

std::vector<WallRun> runsOf(const Shape& wall) {
    std::vector<WallRun> runs;
    if (const auto* line = std::get_if<LineShape>(&wall)) {
        for (std::size_t i = 1; i < line->points.size(); ++i) {
            if (distance(line->points[i - 1], line->points[i]) >= shortestRun) {
                runs.push_back({line->points[i - 1], line->points[i], line->thickness});
            }
        }
    } else if (const Ring ring = cornersOf(wall); ring.size() > 2 && ring.size() <= mostWallCorners) {
        runs = runsInside(ring);
    }
    return runs;
}

std::optional<WallRun> nearestRun(std::span<const WallRun> runs, Vec2 point, Metres reach) {
    std::optional<WallRun> nearest;
    for (const WallRun& run : runs) {
        // The margin keeps the first of the two runs that a rect has, one from each face.
        if (run.gapTo(point) < (nearest ? nearest->gapTo(point) - 0.001F : reach)) {
            nearest = run;
        }
    }
    return nearest;
}

RectShape openingIn(const WallRun& run, Metres along, Metres width) {
    const Metres whole = distance(run.from, run.to);
    const Metres jamb = std::clamp((whole - width) / 2, 0.0F, std::min(run.thickness / 2, 0.3F));
    width = std::min(width, whole);
    along = std::max(std::min(along, whole - jamb - width / 2), jamb + width / 2);
    // An opening runs along its longer side, and cuts through a wall that is thicker than it is.
    const Metres depth = std::min(run.thickness, 0.75F * width);
    return rectAlong(run.from + run.direction() * along, {width, depth}, ai::headingOf(run.direction()));
}

Items withFittings(const Node& root, const Items& items) {
    const std::vector<PlacedWall> walls = wallsAmong(root, items, true);
    std::optional<std::vector<PlacedWall>> others;
    Items all = items;
    for (std::size_t i = 0; !walls.empty() && i < entriesIn(root, Section::Obstacles).size(); ++i) {
        const Item item{Section::Obstacles, i};
        const std::optional<ObstacleKind> kind = obstacleKindOf(root, item);
        const bool fitting = !items.contains(item) && (isOpening(kind) || kind == ObstacleKind::Floor);
        const std::optional<Shape> shape = fitting ? figureOf(root, item) : std::nullopt;
        if (!shape) {
            continue;
        }
        const auto owns = [&, box = boundsOf(*shape), storey = storeyOf(root, item)](const PlacedWall& wall) {
            return isOpening(kind) ? wall.holds(box.centre(), storey) : wall.surrounds(box, storey);
        };
        if (std::ranges::any_of(walls, owns)) {
            if (!others) {
                others = wallsAmong(root, items, false);
            }
            if (std::ranges::none_of(*others, owns)) {
                all.insert(item);
            }
        }
    }
    return all;
}

} // namespace sandtable

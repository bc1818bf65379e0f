#include "engine/content/map/map_obstacles.hpp"

#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/map/map_meshes.hpp"
#include "engine/content/map/map_shapes.hpp"
#include "engine/content/map/map_squads.hpp"

#include <fmt/format.h>

#include <set>

namespace sandtable {
namespace {

/// Stairs may rise this much for each metre of their length, which is about 60 degrees.
constexpr float steepestStairs = 1.75F;
constexpr Metres lowestLintel = 1.9F;

/// Works out the heights that depend on something else, and checks them against each other.
void settleHeights(const Value& entry, const Map& map, Obstacle& obstacle) {
    obstacle.storey = readStorey(entry);
    obstacle.base = map.heightOf(obstacle.storey);
    if (!entry["height"]) {
        if (obstacle.isWall() || obstacle.cutsWalls() || obstacle.kind == ObstacleKind::Stairs) {
            obstacle.height = std::max(map.storeyHeight, obstacle.lintel);
        } else if (obstacle.kind == ObstacleKind::Ramp) {
            obstacle.height = 0; // This makes it rise to meet the platform at its top.
        }
    }
    if (obstacle.kind == ObstacleKind::Window &&
        (obstacle.sill >= obstacle.lintel || obstacle.lintel > obstacle.height)) {
        entry.error(fmt::format("a window needs sill < lintel <= height, but they are {:g}, {:g} and {:g}",
                                obstacle.sill, obstacle.lintel, obstacle.height));
    }
    if (obstacle.isPassage()) {
        obstacle.lintel = std::min(obstacle.lintel, obstacle.height);
        if (obstacle.lintel < lowestLintel) {
            entry.error(
                fmt::format("nobody fits under {:g} m; a door or doorway needs a 'height' and a 'lintel' of "
                            "at least {:g} m",
                            obstacle.lintel, lowestLintel));
        }
    }
    if (obstacle.raisesGround() && obstacle.storey > 0) {
        entry["storey"].error(
            "a platform or a ramp stands on the ground; use a 'floor' or 'stairs' on a higher storey");
    }
}

bool readClimb(const Value& entry, const Map& map, Obstacle& climb) {
    constexpr Vec2 size{0.3F, 0.7F};
    const std::optional<Vec3> at = readPosition(entry["at"], map, climb.base);
    if (entry["facing"]) {
        climb.facing = obstacleKeys().number(entry, "facing");
    }
    if (at) {
        climb.base = at->z;
        climb.storey = map.storeyAt(at->z);
        climb.shape = RectShape{at->xy() - size / 2, size, climb.facing.value_or(0)};
        climb.footprint = footprintOf(climb.shape);
    }
    return at.has_value();
}

bool readDrawn(const Value& entry, Obstacle& obstacle) {
    const bool stairs = obstacle.kind == ObstacleKind::Stairs;
    if ((stairs || obstacle.kind == ObstacleKind::Ramp) && !entry["rect"]) {
        entry.error(stairs ? "stairs must be a 'rect'; they rise along its own +x, which 'angle' turns"
                           : "a ramp must be a 'rect'; it rises along its own +x, which 'angle' turns");
        return false;
    }
    std::optional<DrawnShape> drawn = readShape(entry);
    if (!drawn) {
        return false;
    }
    obstacle.shape = std::move(drawn->shape);
    obstacle.footprint = std::move(drawn->footprint);
    if (const auto* rect = std::get_if<RectShape>(&obstacle.shape);
        stairs && rect != nullptr && rect->size.x * steepestStairs < obstacle.height) {
        entry["rect"].error(
            fmt::format("these stairs rise {:g} m in {:g} m, which is too steep. They rise along the "
                        "rect's width, so make that at least {:.1f} m, and turn them with 'angle'",
                        obstacle.height, rect->size.x, obstacle.height / steepestStairs + 0.05F));
    }
    return true;
}

bool readForm(const Value& entry, const Assets& assets, Map& map, Obstacle& obstacle) {
    if (obstacle.kind != ObstacleKind::Mesh && !obstacle.isClimb()) {
        return readDrawn(entry, obstacle);
    }
    if (shapesIn(entry) > 0) {
        entry.error(fmt::format("a {} has no shape; place it with 'at: [x, y]'",
                                obstacleKindNames[static_cast<std::size_t>(obstacle.kind)]));
        return false;
    }
    return obstacle.isClimb() ? readClimb(entry, map, obstacle)
                              : readMeshObstacle(entry, assets, map, obstacle);
}

/// A mesh that is the level itself brings its own ground, where one that is a prop stands on the map's.
bool meshesGiveGround(const Map& map) {
    float area = 0;
    for (const Obstacle& obstacle : map.obstacles) {
        for (const Triangle& face : obstacle.triangles ? *obstacle.triangles : std::span<const Triangle>()) {
            area += face.gentle() ? std::abs(face.normal().z) / 2 : 0;
        }
    }
    return area > map.size.x * map.size.y / 2;
}

} // namespace

void readObstacles(const Value& file, const Assets& assets, Map& map) {
    const std::vector<Value> entries = file["obstacles"].list();
    if (entries.size() > mostObstacles) {
        throw InputError(entries[mostObstacles].node().place,
                         fmt::format("too many obstacles; the limit is {}", mostObstacles));
    }
    std::set<std::string> names;
    for (const Value& entry : entries) {
        Obstacle obstacle;
        if (!obstacleKeys().read(entry, obstacle)) {
            continue;
        }
        obstacle.place = entry.node().place;
        if (!obstacle.name.empty() && !names.insert(obstacle.name).second) {
            entry.error(fmt::format("another obstacle is already called {}; give each its own name",
                                    inQuotes(obstacle.name)));
        }
        settleHeights(entry, map, obstacle);
        if (readForm(entry, assets, map, obstacle)) {
            map.obstacles.push_back(std::move(obstacle));
        }
    }
    if (!file["ground"]) {
        map.ground = !meshesGiveGround(map);
    }
}

} // namespace sandtable

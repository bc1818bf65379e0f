#include "engine/content/map/map_openings.hpp"

#include "engine/geometry/grid.hpp"
#include "engine/geometry/opening.hpp"

#include <fmt/core.h>

#include <set>

namespace sandtable {
namespace {

/// The limit on pairs of an opening and a wall whose bounds overlap.
constexpr std::size_t mostOpeningPairs = 250'000;

void appendRings(std::vector<Ring>& rings, const std::vector<Ring>& more) {
    rings.insert(rings.end(), more.begin(), more.end());
}

bool cutsFloors(const Obstacle& obstacle) {
    return obstacle.kind == ObstacleKind::Stairs ||
           (obstacle.kind == ObstacleKind::Pit && obstacle.storey > 0);
}

/// Positions in the map's obstacles.
Grid<std::uint32_t> gridOfOpenings(const Map& map) {
    Grid<std::uint32_t> grid(map.size, std::max(map.size.x, map.size.y) / 32);
    grid.fill([&](auto put) {
        for (std::uint32_t i = 0; i < map.obstacles.size(); ++i) {
            if (map.obstacles[i].cutsWalls() || cutsFloors(map.obstacles[i])) {
                grid.forEachCellIn(map.obstacles[i].footprint.bounds,
                                   [&](std::size_t cell) { put(cell, i); });
            }
        }
    });
    return grid;
}

/// Whether one would take a piece out of the other, if they overlapped.
bool cutsInto(const Obstacle& opening, const Obstacle& solid) {
    if (cutsFloors(opening)) {
        return solid.kind == ObstacleKind::Floor &&
               solid.storey == opening.storey + (opening.kind == ObstacleKind::Stairs ? 1 : 0);
    }
    return solid.isWall() && solid.storey == opening.storey;
}

/// The lowest storey above its own on which a tall wall has an opening.
std::optional<Storey> upperOpeningIn(const Obstacle& wall, const Map& map,
                                     const Grid<std::uint32_t>& openings) {
    std::optional<Storey> lowest;
    openings.forEachIn(wall.footprint.bounds, [&](std::uint32_t index) {
        const Obstacle& opening = map.obstacles[index];
        if (opening.cutsWalls() && opening.storey > wall.storey &&
            opening.storey < lowest.value_or(highestStorey + 1) &&
            opening.base + opening.sill < wall.base + wall.height &&
            opening.footprint.bounds.overlaps(wall.footprint.bounds) &&
            !openingThrough(wall.footprint, opening.shape, opening.footprint).empty()) {
            lowest = opening.storey;
        }
    });
    return lowest;
}

/// An opening cuts one storey, so a tall wall with an opening higher up is parted there. The upper part is
/// added after the map's own obstacles.
void splitTallWalls(Map& map, const Grid<std::uint32_t>& openings) {
    for (std::size_t i = 0; i < map.obstacles.size(); ++i) {
        Obstacle& wall = map.obstacles[i];
        const bool tall = wall.isWall() && !wall.isBarrier() && wall.height > map.storeyHeight;
        if (const std::optional<Storey> storey = tall ? upperOpeningIn(wall, map, openings) : std::nullopt) {
            Obstacle upper = wall;
            upper.storey = *storey;
            upper.base = map.heightOf(*storey);
            wall.height = upper.base - wall.base;
            upper.height -= wall.height;
            map.obstacles.push_back(std::move(upper));
        }
    }
}

std::set<std::uint32_t> openingsIn(const Map& map, const Grid<std::uint32_t>& grid, const Obstacle& wall) {
    const Box& bounds = wall.footprint.bounds;
    std::set<std::uint32_t> near;
    grid.forEachIn(bounds, [&](std::uint32_t index) {
        if (cutsInto(map.obstacles[index], wall) && map.obstacles[index].footprint.bounds.overlaps(bounds)) {
            near.insert(index);
        }
    });
    return near;
}

} // namespace

void cutOpenings(Map& map) {
    const Grid<std::uint32_t> grid = gridOfOpenings(map);
    splitTallWalls(map, grid);
    std::vector<std::vector<Ring>> gained(map.obstacles.size());
    std::size_t pairs = 0;
    for (Obstacle& wall : map.obstacles) {
        if (!wall.isWall() && wall.kind != ObstacleKind::Floor) {
            continue;
        }
        const Box bounds = wall.footprint.bounds;
        const std::set<std::uint32_t> near = openingsIn(map, grid, wall);
        pairs += near.size();
        if (pairs > mostOpeningPairs) {
            throw InputError(wall.place,
                             fmt::format("too many windows, doors and walls overlap; the limit is {} pairs",
                                         mostOpeningPairs));
        }
        std::vector<Ring> cuts;
        for (const std::uint32_t index : near) {
            Obstacle& opening = map.obstacles[index];
            if (cutsFloors(opening)) {
                appendRings(cuts, opening.footprint.rings);
                continue;
            }
            const Footprint cut(openingThrough(wall.footprint, opening.shape, opening.footprint));
            if (!cut.rings.empty()) {
                appendRings(cuts, cut.rings);
                appendRings(gained[index], intersection(wall.footprint.ringsNear(cut.bounds), cut.rings));
                opening.height = std::max(opening.height, wall.height);
            }
        }
        if (!cuts.empty()) {
            wall.footprint = Footprint(difference(wall.footprint.rings, cuts));
            wall.footprint.bounds = wall.footprint.rings.empty() ? bounds : wall.footprint.bounds;
            wall.cut = true;
        }
    }
    for (std::size_t i = 0; i < gained.size(); ++i) {
        if (!gained[i].empty()) {
            appendRings(gained[i], map.obstacles[i].footprint.rings);
            map.obstacles[i].footprint = Footprint(united(gained[i]));
        }
    }
}

} // namespace sandtable

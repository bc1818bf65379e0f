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

/// Positions in the map's obstacles.
Grid<std::uint32_t> gridOfOpenings(const Map& map) {
    Grid<std::uint32_t> grid(map.size, std::max(map.size.x, map.size.y) / 32);
    grid.fill([&](auto put) {
        for (std::uint32_t i = 0; i < map.obstacles.size(); ++i) {
            if (map.obstacles[i].cutsWalls()) {
                grid.forEachCellIn(map.obstacles[i].footprint.bounds,
                                   [&](std::size_t cell) { put(cell, i); });
            }
        }
    });
    return grid;
}

} // namespace

void cutOpenings(Map& map) {
    const Grid<std::uint32_t> grid = gridOfOpenings(map);
    std::vector<std::vector<Ring>> gained(map.obstacles.size());
    std::size_t pairs = 0;
    for (Obstacle& wall : map.obstacles) {
        if (!wall.isWall()) {
            continue;
        }
        const Box bounds = wall.footprint.bounds;
        std::set<std::uint32_t> near;
        grid.forEachIn(bounds, [&](std::uint32_t index) {
            if (map.obstacles[index].footprint.bounds.overlaps(bounds)) {
                near.insert(index);
            }
        });
        pairs += near.size();
        if (pairs > mostOpeningPairs) {
            throw InputError(
                wall.place,
                fmt::format("too many windows and walls overlap; the limit is {} pairs", mostOpeningPairs));
        }
        std::vector<Ring> cuts;
        for (const std::uint32_t index : near) {
            Obstacle& opening = map.obstacles[index];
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

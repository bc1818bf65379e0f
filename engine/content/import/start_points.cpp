#include "engine/content/import/start_points.hpp"

#include <array>

namespace sandtable {
namespace {

constexpr Metres shortMarch = 110;
constexpr Metres enoughRoom = 6;
constexpr int unreached = -1;

/// Extends `front` to all the walkable tiles that it is connected to, writing the steps to each.
std::vector<TilePoint> flood(const TileGrid& grid, std::vector<TilePoint> front, std::vector<int>& steps) {
    for (const TilePoint tile : front) {
        steps[grid.index(tile)] = 0;
    }
    for (std::size_t i = 0; i < front.size(); ++i) {
        const TilePoint p = front[i];
        for (const TilePoint next :
             std::array<TilePoint, 4>{{{p.x + 1, p.y}, {p.x - 1, p.y}, {p.x, p.y + 1}, {p.x, p.y - 1}}}) {
            if (walkable(grid.at(next)) && steps[grid.index(next)] == unreached) {
                steps[grid.index(next)] = steps[grid.index(p)] + 1;
                front.push_back(next);
            }
        }
    }
    return front;
}

std::vector<int> stepsFrom(const TileGrid& grid, std::vector<TilePoint> sources) {
    std::vector<int> steps(grid.tiles.size(), unreached);
    flood(grid, std::move(sources), steps);
    return steps;
}

template <class Cost>
TilePoint cheapest(const std::vector<TilePoint>& tiles, Cost cost) {
    return *std::min_element(tiles.begin(), tiles.end(),
                             [&](TilePoint a, TilePoint b) { return cost(a) < cost(b); });
}

} // namespace

std::vector<TilePoint> largestArea(const TileGrid& grid) {
    std::vector<int> steps(grid.tiles.size(), unreached);
    std::vector<TilePoint> largest;
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            if (walkable(grid.at({x, y})) && steps[grid.index({x, y})] == unreached) {
                std::vector<TilePoint> area = flood(grid, {{x, y}}, steps);
                if (area.size() > largest.size()) {
                    largest = std::move(area);
                }
            }
        }
    }
    return largest;
}

std::optional<StartPoints> findStartPoints(const TileGrid& grid, Metres scale) {
    const std::vector<TilePoint> area = largestArea(grid);
    if (area.size() < 2) {
        return std::nullopt;
    }
    std::vector<TilePoint> shore;
    Vec2 mean;
    for (const TilePoint p : area) {
        mean += Vec2{static_cast<float>(p.x), static_cast<float>(p.y)} / static_cast<float>(area.size());
        const auto open = [&](int dx, int dy) { return grid.at({p.x + dx, p.y + dy}) == Tile::Ground; };
        if (!open(0, 0) || !open(1, 0) || !open(-1, 0) || !open(0, 1) || !open(0, -1)) {
            shore.push_back(p);
        }
    }
    const auto metres = [&](const std::vector<int>& steps, TilePoint p) {
        return static_cast<float>(steps[grid.index(p)]) * scale;
    };
    const std::vector<int> room = stepsFrom(grid, shore);
    const auto cramped = [&](TilePoint p) { return 4 * std::max(enoughRoom - metres(room, p), 0.0F); };

    const TilePoint middle = cheapest(area, [&](TilePoint p) {
        return distance(mean, {static_cast<float>(p.x), static_cast<float>(p.y)});
    });
    const std::vector<int> fromMiddle = stepsFrom(grid, {middle});
    const TilePoint first = cheapest(
        area, [&](TilePoint p) { return std::abs(metres(fromMiddle, p) - shortMarch / 2) + cramped(p); });
    const std::vector<int> fromFirst = stepsFrom(grid, {first});
    const TilePoint second = cheapest(area, [&](TilePoint p) {
        const Metres apart =
            scale * length(Vec2{static_cast<float>(p.x - first.x), static_cast<float>(p.y - first.y)});
        return std::abs(metres(fromFirst, p) - shortMarch) + cramped(p) +
               0.3F * (metres(fromMiddle, p) - apart) + (p == first ? 1e6F : 0);
    });
    return StartPoints{first, second};
}

} // namespace sandtable

#include "engine/content/import/ground_grid.hpp"

namespace sandtable {
namespace {

/// Lines across each row of tiles: close enough together that a thin wall does not fall between two.
constexpr int scansATile = 4;

void paint(TileGrid& grid, Metres cell, const Footprint& footprint, Tile tile) {
    const auto within = [](float value, int most) {
        return static_cast<int>(std::clamp(value, 0.0F, static_cast<float>(most)));
    };
    const Metres step = cell / scansATile;
    const auto scanBelow = [&](Metres y) {
        return within(std::ceil(y / step - 0.5F), grid.height * scansATile);
    };
    std::vector<std::pair<int, Metres>> crossings;
    footprint.forEachEdge([&](Vec2 a, Vec2 b) {
        for (int scan = scanBelow(std::min(a.y, b.y)); scan < scanBelow(std::max(a.y, b.y)); ++scan) {
            const Metres y = (static_cast<float>(scan) + 0.5F) * step;
            crossings.emplace_back(scan, ai::mix(a.x, b.x, (y - a.y) / (b.y - a.y)));
        }
    });
    std::sort(crossings.begin(), crossings.end());
    constexpr float graze = 0.02F; // Of a tile.
    for (std::size_t i = 1; i < crossings.size(); i += 2) {
        const int end = within(std::ceil(crossings[i].second / cell - graze), grid.width);
        for (int x = within(crossings[i - 1].second / cell + graze, grid.width); x < end; ++x) {
            Tile& painted = grid.tiles[grid.index({x, crossings[i].first / scansATile})];
            painted = painted == Tile::Wall ? Tile::Wall : tile;
        }
    }
}

} // namespace

TileGrid groundGridOf(const Map& map, Metres cell) {
    TileGrid grid{std::max(static_cast<int>(map.size.x / cell), 1),
                  std::max(static_cast<int>(map.size.y / cell), 1),
                  {}};
    grid.tiles.resize(grid.index({0, grid.height}));
    for (const Obstacle& obstacle : map.obstacles) {
        if (obstacle.storey > 0 || obstacle.isPassage() || obstacle.isSurface() || obstacle.isClimb()) {
            continue;
        }
        // Raised ground may have no way up, so it counts as a pit: neither a place to start nor solid.
        const Tile passable = obstacle.raisesGround() ? Tile::Pit : Tile::Water;
        paint(grid, cell, obstacle.footprint, obstacle.blocksWalking() ? Tile::Wall : passable);
    }
    return grid;
}

} // namespace sandtable

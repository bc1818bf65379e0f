#pragma once

#include "engine/importer/importer.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {

/// Tiles are 10 pixels, so at 2 m a tile a pixel is 0.2 m.
inline std::string
tmx(const std::string& layers,
    const std::string& grid = R"(orientation="orthogonal" tilewidth="10" tileheight="10")") {
    return R"(<map width="20" height="10" )" + grid + ">" + layers + "</map>";
}

/// One row of tiles, from the top left of the map.
inline std::string tileRow(const std::string& attributes, const std::string& gids) {
    return "<layer " + attributes + " width=\"" +
           std::to_string(std::count(gids.begin(), gids.end(), ',') + 1) +
           R"(" height="1"><data encoding="csv">)" + gids + "</data></layer>";
}

inline Map imported(const std::string& path, const ImportOptions& options = {}) {
    return mapFrom(importLevel(path, options).text);
}

inline Map importedText(const std::string& text, const ImportOptions& options = {}) {
    const TempFolder folder;
    return imported(folder.write("m.tmx", text), options);
}

inline void expectBounds(const Obstacle& obstacle, const Box& box) {
    const Box& found = obstacle.footprint.bounds;
    EXPECT_LT(std::max(distance(found.min, box.min), distance(found.max, box.max)), 0.05)
        << found.min.x << ", " << found.min.y << " to " << found.max.x << ", " << found.max.y;
}

/// The kinds of all the obstacles that hold the point.
inline std::string kindsAt(const Map& map, Vec2 point) {
    std::string kinds;
    for (const Obstacle& obstacle : map.obstacles) {
        kinds += obstacle.footprint.contains(point)
                     ? obstacleKindNames[static_cast<std::size_t>(obstacle.kind)]
                     : "";
    }
    return kinds;
}

inline std::string tiledCase(const std::string& name) {
    return sourcePath("tests/cases/tiled/" + name + ".tmx");
}

} // namespace sandtable::test

#include "engine/content/import.hpp"

#include "engine/content/files.hpp"
#include "engine/content/map.hpp"
#include "engine/content/start_points.hpp"

#include "engine/content/text.hpp"
#include "engine/content/tiled_import.hpp"
#include "engine/content/yaml_writer.hpp"
#include <fmt/core.h>

namespace sandtable {
namespace {

constexpr std::size_t cornersPerLine = 8;

std::string metres(double tiles, Metres scale) {
    return fmt::format("{}", std::round(tiles * scale * 1000) / 1000);
}

std::string pair(double x, double y, Metres scale) {
    return fmt::format("[{}, {}]", metres(x, scale), metres(y, scale));
}

std::string obstacleText(ObstacleKind kind, const std::vector<TilePoint>& corners, Metres scale) {
    std::string text = fmt::format("  - {{kind: {}, ", obstacleKindNames[static_cast<std::size_t>(kind)]);
    if (corners.size() == 4) {
        return text + fmt::format("rect: [{}, {}, {}, {}]}}\n", metres(corners[0].x, scale),
                                  metres(corners[0].y, scale), metres(corners[2].x - corners[0].x, scale),
                                  metres(corners[2].y - corners[0].y, scale));
    }
    text += "polygon: [";
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (i > 0) {
            text += i % cornersPerLine == 0 ? ",\n      " : ", ";
        }
        text += pair(corners[i].x, corners[i].y, scale);
    }
    return text + "]}\n";
}

std::string squadText(std::string_view name, std::string_view team, TilePoint at, TilePoint goal,
                      const ImportOptions& options) {
    const int specialists = options.soldiers / 5;
    std::string text = fmt::format("  - name: {}\n    team: {}\n    at: {}\n    goal: {}\n    members:\n",
                                   name, team, pair(at.x + 0.5, at.y + 0.5, options.scale),
                                   pair(goal.x + 0.5, goal.y + 0.5, options.scale));
    text += fmt::format("      - {{archetype: rifleman, count: {}}}\n", options.soldiers - 2 * specialists);
    if (specialists > 0) {
        text += fmt::format(
            "      - {{archetype: gunner, count: {0}}}\n      - {{archetype: grenadier, count: {0}}}\n",
            specialists);
    }
    return text;
}

/// A file name as a YAML string. Bytes that may not be text are replaced.
std::string nameText(const std::filesystem::path& path) {
    std::string text = "'";
    for (const char c : validUtf8(path.stem().string())) {
        text += c == '\'' ? "''" : std::string(1, static_cast<unsigned char>(c) < ' ' ? ' ' : c);
    }
    return text + "'";
}

std::string squadsText(const TileGrid& grid, const ImportOptions& options, const Place& start) {
    const std::optional<StartPoints> starts = findStartPoints(grid, options.scale);
    if (!starts) {
        throw InputError(start, "there is no connected ground for two squads; import it without --soldiers");
    }
    return "squads:\n" + squadText("alpha", "blue", starts->first, starts->second, options) +
           squadText("bravo", "red", starts->second, starts->first, options);
}

/// A tile is blocked if any of nine points in it is.
TileGrid gridOf(const Map& map, Metres scale) {
    TileGrid grid{std::max(static_cast<int>(map.size.x / scale), 1),
                  std::max(static_cast<int>(map.size.y / scale), 1),
                  {}};
    grid.tiles.resize(grid.index({0, grid.height}));
    const auto third = [&](Metres at, int tiles) {
        return static_cast<int>(std::clamp(at * 3 / scale, 0.0F, static_cast<float>(tiles * 3 - 1)));
    };
    for (const Obstacle& obstacle : map.obstacles) {
        const Box& box = obstacle.footprint.bounds;
        for (int y = third(box.min.y, grid.height);
             obstacle.kind != ObstacleKind::Water && y <= third(box.max.y, grid.height); ++y) {
            for (int x = third(box.min.x, grid.width); x <= third(box.max.x, grid.width); ++x) {
                if (obstacle.footprint.contains(
                        Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * (scale / 3))) {
                    grid.tiles[grid.index({x / 3, y / 3})] = Tile::Wall;
                }
            }
        }
    }
    return grid;
}

Imported importTiled(const std::filesystem::path& path, const ImportOptions& options) {
    const Place start = Place::startOf(path.string());
    Imported imported;
    Node root = tiled::importMap(path, options, imported.skipped);
    if (options.soldiers > 0) {
        if (root.field("squads") != nullptr) {
            throw InputError(start, "this map has squads of its own; import it without --soldiers");
        }
        const Map map =
            readMap(parseYaml(toYaml(root), Place::startOf("the converted map")), loadStockAssets());
        const ImportOptions coarse{std::max(options.scale, 1.0F), options.soldiers};
        setField(root, "squads",
                 *parseYaml(squadsText(gridOf(map, coarse.scale), coarse, start), start).field("squads"));
    }
    imported.text = fmt::format("# Imported from Tiled, at {:g} m a tile.\n{}", options.scale, toYaml(root));
    return imported;
}

bool hasExtension(const std::filesystem::path& path, std::initializer_list<std::string_view> extensions) {
    return std::any_of(extensions.begin(), extensions.end(),
                       [&](std::string_view each) { return sameWord(path.extension().string(), each); });
}

std::string importMovingAi(const std::filesystem::path& path, const ImportOptions& options) {
    const Place start = Place::startOf(path.string());
    const TileGrid grid = parseMovingAi(readText(path, 80 * megabyte), start);
    const auto longest = static_cast<float>(std::max(grid.width, grid.height));
    if (longest * options.scale > largestMapSide) {
        throw InputError(start, fmt::format("at {:g} m a tile the map would be {:g} m long, past the limit "
                                            "of {:g}; use --scale {:g} or less",
                                            options.scale, longest * options.scale, largestMapSide,
                                            std::floor(largestMapSide / longest * 100) / 100));
    }
    std::string text = fmt::format("# Imported from a Moving AI grid of {} by {} tiles, at {:g} m a "
                                   "tile.\nversion: {}\nname: {}\nsize: {}\n",
                                   grid.width, grid.height, options.scale, mapVersion, nameText(path),
                                   pair(grid.width, grid.height, options.scale));
    if (options.soldiers > 0) {
        text += squadsText(grid, options, start);
    }
    std::string obstacles;
    for (const auto& kind : {std::pair{Tile::Wall, ObstacleKind::Wall},
                             {Tile::Water, ObstacleKind::Water},
                             {Tile::Pit, ObstacleKind::Pit}}) {
        for (const std::vector<TilePoint>& outline : mergeTiles(grid, kind.first)) {
            obstacles += obstacleText(kind.second, outline, options.scale);
        }
    }
    text += obstacles.empty() ? "obstacles: []\n" : "obstacles:\n" + obstacles;
    return text;
}

} // namespace

bool isImportable(const std::filesystem::path& path) {
    return hasExtension(path, {".map", ".tmx", ".tmj", ".json"});
}

Imported importLevel(const std::filesystem::path& path, const ImportOptions& options) {
    Imported imported = hasExtension(path, {".tmx", ".tmj", ".json", ".xml"})
                            ? importTiled(path, options)
                            : Imported{importMovingAi(path, options), {}};
    if (imported.text.size() > largestYamlFile) {
        throw InputError(Place::startOf(path.string()),
                         "the map would be over the limit of 4 MB; import a smaller or plainer level");
    }
    return imported;
}

} // namespace sandtable

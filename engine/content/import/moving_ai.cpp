#include "engine/content/import/moving_ai.hpp"

#include "engine/content/import/map_text.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

constexpr int largestSide = 8192;
constexpr std::size_t cornersPerLine = 8;

std::optional<Tile> tileFor(char symbol) {
    switch (symbol) {
    case '.':
    case 'G': return Tile::Ground;
    case 'S': return Tile::Water;
    case 'W': return Tile::Pit;
    case 'T':
    case '@':
    case 'O': return Tile::Wall;
    default: return std::nullopt;
    }
}

/// Reads the header into `grid` and returns the index of the line after it.
std::size_t readHeader(std::span<const std::string_view> lines, const Place& start, TileGrid& grid) {
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::vector<std::string_view> words = splitWords(lines[i]);
        const Place place = start.at(static_cast<int>(i) + 1, 1);
        if (words.empty() || sameWord(words[0], "type")) {
            continue;
        }
        if (words.size() == 1 && sameWord(words[0], "map")) {
            if (grid.width == 0 || grid.height == 0) {
                throw InputError(place, "'height' and 'width' must come before 'map'");
            }
            return i + 1;
        }
        if (!sameWord(words[0], "height") && !sameWord(words[0], "width")) {
            throw InputError(
                place,
                fmt::format("expected a Moving AI header line ('type', 'height', 'width' or 'map'), not {}",
                            inQuotes(lines[i])));
        }
        const double tiles = words.size() == 2 ? parseNumber(words[1]).value_or(0) : 0;
        if (tiles < 1 || tiles > largestSide || tiles != std::floor(tiles)) {
            throw InputError(place, fmt::format("{} must be a whole number from 1 to {}", inQuotes(words[0]),
                                                largestSide));
        }
        (sameWord(words[0], "width") ? grid.width : grid.height) = static_cast<int>(tiles);
    }
    throw InputError(
        start.at(std::max(static_cast<int>(lines.size()), 1), 1),
        fmt::format("{}; a Moving AI map has the lines 'type', 'height', 'width' and 'map', then its rows",
                    lines.empty() ? "the file is empty" : "the header is incomplete"));
}

/// Reads the tiles of `grid`, from the line at index `first`.
void readRows(std::span<const std::string_view> lines, std::size_t first, const Place& start,
              TileGrid& grid) {
    int rows = 0;
    for (std::size_t i = first; i < lines.size(); ++i) {
        const std::string_view row = lines[i].substr(0, lines[i].find_last_not_of(" \t") + 1);
        const int line = static_cast<int>(i) + 1;
        if (row.empty()) {
            continue;
        }
        if (++rows > grid.height) {
            throw InputError(start.at(line, 1),
                             fmt::format("there are more rows than the header's height of {}", grid.height));
        }
        for (std::size_t x = 0; x < row.size(); ++x) {
            const std::optional<Tile> tile = tileFor(row[x]);
            if (!tile) {
                throw InputError(start.at(line, static_cast<int>(x) + 1),
                                 "unknown tile; use one of . G S W T @ O");
            }
            grid.tiles.push_back(*tile);
        }
        if (static_cast<int>(row.size()) != grid.width) {
            throw InputError(
                start.at(line, 1),
                fmt::format("this row has {} tiles, but the header's width is {}", row.size(), grid.width));
        }
    }
    if (rows < grid.height) {
        throw InputError(start.at(static_cast<int>(lines.size()), 1),
                         fmt::format("the file ends after {} of its {} rows", rows, grid.height));
    }
}

/// A file name as a YAML string. Bytes that may not be text are replaced.
std::string nameText(const std::filesystem::path& path) {
    std::string text = "'";
    for (const char c : validUtf8(path.stem().string())) {
        text += c == '\'' ? "''" : std::string(1, static_cast<unsigned char>(c) < ' ' ? ' ' : c);
    }
    return text + "'";
}

std::string obstacleText(ObstacleKind kind, const std::vector<TilePoint>& corners, double scale) {
    std::string text = fmt::format("  - {{kind: {}, ", obstacleKindNames[static_cast<std::size_t>(kind)]);
    if (corners.size() == 4) {
        return text + fmt::format("rect: [{}, {}, {}, {}]}}\n", metresText(corners[0].x * scale),
                                  metresText(corners[0].y * scale),
                                  metresText((corners[2].x - corners[0].x) * scale),
                                  metresText((corners[2].y - corners[0].y) * scale));
    }
    text += "polygon: [";
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (i > 0) {
            text += i % cornersPerLine == 0 ? ",\n      " : ", ";
        }
        text += pointText(corners[i].x * scale, corners[i].y * scale);
    }
    return text + "]}\n";
}

std::string obstaclesText(const TileGrid& grid, Metres scale) {
    std::string text;
    for (const auto& kind : {std::pair{Tile::Wall, ObstacleKind::Wall},
                             {Tile::Water, ObstacleKind::Water},
                             {Tile::Pit, ObstacleKind::Pit}}) {
        for (const std::vector<TilePoint>& outline : mergeTiles(grid, kind.first)) {
            text += obstacleText(kind.second, outline, scale);
        }
    }
    return text;
}

} // namespace

Imported importMovingAi(const std::filesystem::path& path, const ImportOptions& options) {
    const Place start = Place::startOf(path.string());
    const std::string file = readText(path, 80 * megabyte);
    const std::vector<std::string_view> lines = splitLines(file);
    TileGrid grid;
    const std::size_t firstRow = readHeader(lines, start, grid);
    readRows(lines, firstRow, start, grid);
    const Origin rows{start.at(static_cast<int>(firstRow) + 1, 1)};
    if (!options.kinds.empty()) {
        rows.fail("a Moving AI grid has no layers or classes; import it without --as");
    }
    if (std::none_of(grid.tiles.begin(), grid.tiles.end(), walkable)) {
        rows.fail("every tile is blocked, so there is no connected ground; write open ground as '.'");
    }
    checkImportedSize(Vec2{static_cast<float>(grid.width), static_cast<float>(grid.height)} *
                          options.tileWidth(),
                      options.tileWidth(), rows);
    const double scale = options.tileWidth();
    Imported imported{fmt::format("# Imported from a Moving AI grid of {} by {} tiles, at {:g} m a "
                                  "tile.\nversion: {}\nname: {}\nsize: {}\n",
                                  grid.width, grid.height, options.tileWidth(), mapVersion, nameText(path),
                                  pointText(grid.width * scale, grid.height * scale)),
                      {},
                      SourceMap(rows, options.output.string())};
    if (!options.walls.empty()) {
        imported.skipped.push_back(rows.warning("a Moving AI grid has no layers, so --walls does nothing"));
    }
    if (options.soldiers > 0) {
        imported.text += opposingSquadsText(grid, options.tileWidth(), options.soldiers, imported.sources);
    }
    const std::string obstacles = obstaclesText(grid, options.tileWidth());
    if (obstacles.empty()) {
        imported.skipped.push_back(rows.warning("every tile is open ground, so the map is an empty field"));
    }
    imported.text += obstacles.empty() ? "obstacles: []\n" : "obstacles:\n" + obstacles;
    readBack(imported);
    return imported;
}

} // namespace sandtable

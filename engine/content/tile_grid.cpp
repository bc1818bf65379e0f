#include "engine/content/tile_grid.hpp"

#include "engine/content/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

constexpr int largestSide = 8192;
/// Steps in an outline; each adds up to four corners.
constexpr std::size_t mostSteps = 10;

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

/// Rows `top` to `bottom`, each covered from `left` to `right`; the ends are exclusive.
struct Step {
    int left;
    int right;
    int top;
    int bottom;
};

std::vector<TilePoint> outlineOf(const std::vector<Step>& steps) {
    std::vector<TilePoint> corners;
    const auto extend = [&](TilePoint from, TilePoint to) {
        if (!corners.empty() && corners.back() == from) {
            corners.back() = to;
        } else {
            corners.insert(corners.end(), {from, to});
        }
    };
    for (const Step& step : steps) {
        extend({step.right, step.top}, {step.right, step.bottom});
    }
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        extend({step->left, step->bottom}, {step->left, step->top});
    }
    std::rotate(corners.begin(), corners.end() - 1, corners.end());
    return corners;
}

/// Puts a run of one row under the open shape that it overlaps most, or starts a shape with it.
std::vector<Step> stacked(std::vector<std::vector<Step>>& open, Step run) {
    std::vector<Step>* best = nullptr;
    int most = 0;
    for (std::vector<Step>& shape : open) {
        if (shape.empty()) {
            continue;
        }
        Step& last = shape.back();
        if (last.left == run.left && last.right == run.right) {
            last.bottom = run.bottom;
            return std::move(shape);
        }
        const int overlap = std::min(last.right, run.right) - std::max(last.left, run.left);
        if (overlap > most && shape.size() < mostSteps) {
            best = &shape;
            most = overlap;
        }
    }
    std::vector<Step> shape = best != nullptr ? std::move(*best) : std::vector<Step>{};
    shape.push_back(run);
    return shape;
}

} // namespace

TileGrid parseMovingAi(std::string_view text, const Place& start) {
    const std::vector<std::string_view> lines = splitLines(text);
    TileGrid grid;
    int rows = 0;
    for (std::size_t i = readHeader(lines, start, grid); i < lines.size(); ++i) {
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
    return grid;
}

std::vector<std::vector<TilePoint>> mergeTiles(const TileGrid& grid, Tile kind) {
    std::vector<std::vector<TilePoint>> outlines;
    std::vector<std::vector<Step>> open;
    for (int y = 0; y <= grid.height; ++y) {
        std::vector<std::vector<Step>> next;
        for (int x = 0; y < grid.height && x < grid.width; ++x) {
            const int left = x;
            while (x < grid.width && grid.at({x, y}) == kind) {
                ++x;
            }
            if (x > left) {
                next.push_back(stacked(open, {left, x, y, y + 1}));
            }
        }
        for (const std::vector<Step>& shape : open) {
            if (!shape.empty()) {
                outlines.push_back(outlineOf(shape));
            }
        }
        open = std::move(next);
    }
    return outlines;
}

} // namespace sandtable

#include "engine/content/import/tile_grid.hpp"

#include <algorithm>
#include <span>

namespace sandtable {
namespace {

/// Steps in an outline; each adds up to four corners.
constexpr std::size_t mostSteps = 10;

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

/// Puts a run of one row under the open shape that it overlaps most, or starts a shape with it. The shapes
/// come from left to right.
std::vector<Step> stacked(std::span<std::vector<Step>> open, Step run) {
    std::vector<Step>* best = nullptr;
    int most = 0;
    for (std::vector<Step>& shape : open) {
        if (shape.empty()) {
            continue;
        }
        Step& last = shape.back();
        if (last.left >= run.right) {
            break;
        }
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

std::vector<std::vector<TilePoint>> mergeTiles(const TileGrid& grid, Tile kind) {
    std::vector<std::vector<TilePoint>> outlines;
    std::vector<std::vector<Step>> open;
    for (int y = 0; y <= grid.height; ++y) {
        std::vector<std::vector<Step>> next;
        std::span<std::vector<Step>> ahead = open;
        for (int x = 0; y < grid.height && x < grid.width; ++x) {
            const int left = x;
            while (x < grid.width && grid.at({x, y}) == kind) {
                ++x;
            }
            if (x > left) {
                while (!ahead.empty() && (ahead[0].empty() || ahead[0].back().right <= left)) {
                    ahead = ahead.subspan(1);
                }
                next.push_back(stacked(ahead, {left, x, y, y + 1}));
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

#include "grid_world.hpp"

#include <array>
#include <cstdlib>
#include <iostream>

namespace example {
namespace {

constexpr std::array<Vec2, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr Metres barricadeHeight = 1.1F;

} // namespace

void require(const Status& status) {
    if (!status) {
        std::cerr << "grid_skirmish: " << status.error << "\n";
        std::exit(EXIT_FAILURE); // NOLINT(concurrency-mt-unsafe)
    }
}

GridWorld::GridWorld(std::vector<std::string> rows) : rows_(std::move(rows)) {
    require(generateCover(outlines(), GridWorld::bounds(), slots_));
}

std::vector<Outline> GridWorld::outlines() const {
    std::vector<Outline> all;
    for (std::size_t y = 0; y < rows_.size(); ++y) {
        for (std::size_t x = rows_[y].find_first_of("#o"); x < rows_[y].size();) {
            const std::size_t end = std::min(rows_[y].find_first_not_of(rows_[y][x], x), rows_[y].size());
            const Vec2 a = Vec2{static_cast<float>(x), static_cast<float>(y)} * cellSize;
            const Vec2 b = Vec2{static_cast<float>(end), static_cast<float>(y + 1)} * cellSize;
            all.push_back({{a, {b.x, a.y}, b, {a.x, b.y}}, heightAt((a + b) / 2)});
            x = rows_[y].find_first_of("#o", end);
        }
    }
    return all;
}

Box GridWorld::bounds() const {
    return {{}, Vec2{static_cast<float>(rows_[0].size()), static_cast<float>(rows_.size())} * cellSize};
}

std::size_t GridWorld::cellAt(Vec2 point) const {
    return static_cast<std::size_t>(point.y / cellSize) * rows_[0].size() +
           static_cast<std::size_t>(point.x / cellSize);
}

Vec2 GridWorld::centreOf(std::size_t cell) const {
    const std::size_t row = cell / rows_[0].size();
    return Vec2{static_cast<float>(cell % rows_[0].size()) + 0.5F, static_cast<float>(row) + 0.5F} * cellSize;
}

Metres GridWorld::heightAt(Vec2 point) const {
    const char cell = bounds().grown(-0.01F).contains(point)
                          ? rows_[cellAt(point) / rows_[0].size()][cellAt(point) % rows_[0].size()]
                          : '#';
    if (cell == 'o') {
        return barricadeHeight;
    }
    return cell == '#' ? 10 : 0;
}

float GridWorld::clearFraction(Vec3 from, Vec3 to, LineKind /*kind*/) const {
    const int steps = static_cast<int>(groundDistance(from, to) * 4) + 1;
    for (int i = 1; i <= steps; ++i) {
        const Vec3 point = from + (to - from) * (static_cast<float>(i) / static_cast<float>(steps));
        if (heightAt(point.xy()) > std::max(point.z, 0.0F)) {
            return static_cast<float>(i - 1) / static_cast<float>(steps);
        }
    }
    return 1;
}

bool GridWorld::walkable(Vec3 from, Vec3 to) const {
    const Vec2 shoulder = perpendicular(unit(to.xy() - from.xy())) * 0.3F;
    return clear(from.moved(shoulder), to.moved(shoulder), LineKind::Shot) &&
           clear(from.moved(-shoulder), to.moved(-shoulder), LineKind::Shot);
}

std::optional<Vec3> GridWorld::nearestGround(Vec3 point, Metres radius) const {
    std::optional<Vec3> nearest;
    const int cells = static_cast<int>(std::min(radius, length(bounds().size())) / cellSize) + 1;
    const Vec2 middle{(std::floor(point.x / cellSize) + 0.5F) * cellSize,
                      (std::floor(point.y / cellSize) + 0.5F) * cellSize};
    for (int y = -cells; y <= cells; ++y) {
        for (int x = -cells; x <= cells; ++x) {
            const Vec2 centre = middle + Vec2{static_cast<float>(x), static_cast<float>(y)} * cellSize;
            const Metres away = distance(centre, point.xy());
            if (away < radius + cellSize / 2 && open(centre)) {
                nearest = Vec3{centre, 0};
                radius = away - cellSize / 2;
            }
        }
    }
    return nearest;
}

RouteStatus GridWorld::route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) {
    corners.clear();
    if (!open(from.xy()) || !open(to.xy())) {
        return RouteStatus::Failed;
    }
    // A flood from the destination leaves each cell pointing the way there.
    std::vector<std::optional<std::size_t>> next(rows_.size() * rows_[0].size());
    std::vector<std::size_t> queue{cellAt(to.xy())};
    next[queue[0]] = queue[0];
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Vec2 side : sides) {
            const Vec2 beside = centreOf(queue[i]) + side * cellSize;
            if (open(beside) && !next[cellAt(beside)]) {
                next[cellAt(beside)] = queue[i];
                queue.push_back(cellAt(beside));
            }
        }
    }
    if (!next[cellAt(from.xy())]) {
        return RouteStatus::Failed;
    }
    corners.push_back(from);
    for (std::size_t cell = cellAt(from.xy()); cell != queue[0]; cell = next[cell].value_or(cell)) {
        if (!walkable(corners.back(), {centreOf(next[cell].value_or(cell)), 0})) {
            corners.emplace_back(centreOf(cell), 0);
        }
    }
    corners.push_back(to);
    return RouteStatus::Complete;
}

void GridWorld::coverNear(Vec3 point, Metres radius, std::vector<CoverSlot>& slots) const {
    slots.clear();
    std::copy_if(slots_.begin(), slots_.end(), std::back_inserter(slots),
                 [&](const CoverSlot& slot) { return groundDistance(slot.hide, point) <= radius; });
}

} // namespace example

#include "grid_world.hpp"

#include <array>

namespace example {
namespace {

constexpr std::array<Vec2, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr Metres barricadeHeight = 1.1F;

} // namespace

GridWorld::GridWorld(std::vector<std::string> rows) : rows_(std::move(rows)) {
    for (std::size_t cell = 0; cell < rows_.size() * rows_[0].size(); ++cell) {
        const Vec2 centre = centreOf(cell);
        for (const Vec2 side : sides) {
            if (open(centre) && heightAt(centre + side * cellSize) == barricadeHeight) {
                const Vec3 feet{centre + side * 0.5F, 0};
                slots_.push_back({CoverId::fromIndex(slots_.size()), CoverKind::Low, feet, feet, side});
            }
        }
    }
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
        const Vec3 point = mix(from, to, static_cast<float>(i) / static_cast<float>(steps));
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
    for (std::size_t cell = 0; cell < rows_.size() * rows_[0].size(); ++cell) {
        const Metres away = distance(centreOf(cell), point.xy());
        if (away < radius + cellSize / 2 && open(centreOf(cell))) {
            nearest = Vec3{centreOf(cell), 0};
            radius = away - cellSize / 2;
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

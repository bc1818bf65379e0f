#include "engine/nav/raster.hpp"

namespace sandtable {

Raster::Raster(const Terrain& terrain, Vec2 origin, int side)
    : origin_(origin), side_(side),
      cells_(static_cast<std::size_t>(side) * static_cast<std::size_t>(side), Surface::Blocked) {
    for (int y = cellFrom(-origin.y); y < cellFrom(terrain.size().y - origin.y); ++y) {
        paint(y, cellFrom(-origin.x), cellFrom(terrain.size().x - origin.x), Surface::Dry);
    }
    const Box box{origin, centre(side, side)};
    std::vector<std::uint32_t> found;
    terrain.obstaclesIn(box, found);
    for (const Surface surface : {Surface::Wet, Surface::Blocked}) {
        for (const std::uint32_t index : found) {
            const Obstacle& obstacle = terrain.obstacles()[index];
            if (surface == Surface::Blocked
                    ? obstacle.blocksWalking() && obstacle.storey == 0 && !obstacle.isBarrier()
                    : obstacle.kind == ObstacleKind::Water && obstacle.storey == 0) {
                fill(obstacle.footprint, surface);
                if (surface == Surface::Blocked && uniform() == Surface::Blocked) {
                    return;
                }
            }
        }
    }
    terrain.edgesIn(box.grown(navClearance), found);
    for (const std::uint32_t index : found) {
        if (terrain.edges()[index].blocksWalking()) {
            block(terrain.edges()[index]);
        }
    }
}

std::optional<Surface> Raster::uniform() const {
    const bool same =
        std::all_of(cells_.begin(), cells_.end(), [&](Surface cell) { return cell == cells_[0]; });
    return same ? std::optional(cells_[0]) : std::nullopt;
}

int Raster::cellFrom(Metres offset) const {
    return static_cast<int>(std::clamp(std::ceil(offset / navCell - 0.5F), 0.0F, static_cast<float>(side_)));
}

void Raster::paint(int y, int left, int right, Surface surface) {
    const auto row = cells_.begin() + static_cast<std::ptrdiff_t>(y) * side_;
    if (surface == Surface::Wet) {
        std::replace(row + left, row + right, Surface::Dry, Surface::Wet);
    } else {
        std::fill(row + left, row + right, surface);
    }
}

void Raster::fill(const Footprint& footprint, Surface surface) {
    const std::vector<Ring> rings = footprint.ringsNear({origin_, centre(side_, side_)});
    std::vector<float> crossings;
    const int bottom = cellFrom(footprint.bounds.max.y - origin_.y);
    for (int y = cellFrom(footprint.bounds.min.y - origin_.y); y < bottom; ++y) {
        const float level = centre(0, y).y;
        crossings.clear();
        forEachEdgeOf(rings, [&](Vec2 a, Vec2 b) {
            if ((a.y > level) != (b.y > level)) {
                crossings.push_back(ai::mix(a.x, b.x, (level - a.y) / (b.y - a.y)) - origin_.x);
            }
        });
        std::sort(crossings.begin(), crossings.end());
        for (std::size_t i = 1; i < crossings.size(); i += 2) {
            paint(y, cellFrom(crossings[i - 1]), cellFrom(crossings[i]), surface);
        }
    }
}

void Raster::block(const Edge& edge) {
    const Vec2 to = edge.from + edge.along;
    const Box box = spanning(edge.from - origin_, to - origin_).grown(navClearance);
    for (int y = cellFrom(box.min.y), bottom = cellFrom(box.max.y); y < bottom; ++y) {
        // Only the part of the edge that comes near this row matters.
        const auto xAt = [&](Metres level, float ifLevel) {
            const float share =
                std::abs(edge.along.y) > navCell ? (level - edge.from.y) / edge.along.y : ifLevel;
            return edge.from.x + edge.along.x * ai::clamp01(share) - origin_.x;
        };
        const Metres a = xAt(centre(0, y).y - navClearance, 0);
        const Metres b = xAt(centre(0, y).y + navClearance, 1);
        const int right = cellFrom(std::max(a, b) + navClearance + navCell);
        for (int x = cellFrom(std::min(a, b) - navClearance - navCell); x < right; ++x) {
            if (at(x, y) == Surface::Blocked) {
                continue;
            }
            const Vec2 gap = centre(x, y) - closestOnSegment(centre(x, y), edge.from, to);
            if (dot(gap, gap) < navClearance * navClearance) {
                paint(y, x, x + 1, Surface::Blocked);
            }
        }
    }
}

} // namespace sandtable

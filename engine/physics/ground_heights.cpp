#include "engine/physics/ground_heights.hpp"

namespace sandtable {
namespace {

/// Ground is read this far to the side of an edge, so that two that nearly meet count as meeting.
constexpr Metres seam = 0.08F;
constexpr std::size_t mostInOneCell = 400;

} // namespace

GroundHeights::GroundHeights(const Map& map) : grid_(map.size, std::max(4.0F, length(map.size) / 256)) {
    for (const Obstacle& obstacle : map.obstacles) {
        if (obstacle.kind == ObstacleKind::Platform) {
            pieces_.push_back({&obstacle, obstacle.height});
        } else if (obstacle.kind == ObstacleKind::Ramp) {
            const auto& rect = std::get<RectShape>(obstacle.shape);
            pieces_.push_back({&obstacle, obstacle.height, 0, rect.corner + rect.size / 2,
                               ai::direction(rect.angle), rect.size});
        }
    }
    std::vector<std::size_t> crowding(grid_.cellCount());
    for (const Piece& piece : pieces_) {
        grid_.forEachCellIn(piece.obstacle->footprint.bounds, [&](std::size_t cell) {
            if (++crowding[cell] > mostInOneCell) {
                throw InputError(piece.obstacle->place,
                                 "too many platforms and ramps overlap here; use fewer");
            }
        });
    }
    grid_.fill([&](auto put) {
        for (std::uint32_t i = 0; i < pieces_.size(); ++i) {
            grid_.forEachCellIn(pieces_[i].obstacle->footprint.bounds.grown(4 * seam),
                                [&](std::size_t cell) { put(cell, i); });
        }
    });
    for (Piece& piece : pieces_) {
        if (piece.size.x > 0) {
            const Vec2 beyond = piece.uphill * (piece.size.x / 2 + seam);
            const Metres landing = highest(piece.centre + beyond, false);
            piece.foot = highest(piece.centre - beyond, false);
            piece.top =
                piece.top > 0 ? piece.top : (landing > piece.foot ? landing : piece.foot + platformHeight);
        }
    }
}

Metres GroundHeights::highest(Vec2 point, bool ramps) const {
    Metres platform = 0;
    std::optional<Metres> slope;
    for (const std::uint32_t index : grid_.in(grid_.cellAt(point))) {
        const Piece& piece = pieces_[index];
        if (piece.size.x <= 0) {
            platform =
                piece.top > platform && piece.obstacle->footprint.contains(point) ? piece.top : platform;
            continue;
        }
        const Metres up = dot(point - piece.centre, piece.uphill) + piece.size.x / 2;
        if (ramps && up >= 0 && up <= piece.size.x + seam * 0.9F &&
            std::abs(cross(piece.uphill, point - piece.centre)) <= piece.size.y / 2) {
            slope =
                std::max(slope.value_or(0), ai::mix(piece.foot, piece.top, ai::clamp01(up / piece.size.x)));
        }
    }
    return slope.value_or(platform);
}

std::vector<GroundHeights::Stretch> GroundHeights::survey(Vec2 from, Vec2 to) const {
    const Vec2 line = to - from;
    const Vec2 side = perpendicular(unit(line)) * seam;
    std::vector<std::uint32_t> near;
    grid_.forEachCellNear(from, to, seam, [&](std::size_t cell) {
        near.insert(near.end(), grid_.in(cell).begin(), grid_.in(cell).end());
    });
    std::sort(near.begin(), near.end());
    near.erase(std::unique(near.begin(), near.end()), near.end());

    std::vector<float> cuts{0, 1};
    for (const std::uint32_t index : near) {
        const Footprint& footprint = pieces_[index].obstacle->footprint;
        forEachEdgeOf(footprint.ringsNear(spanning(from, to).grown(2 * seam)), [&](Vec2 a, Vec2 b) {
            const float turn = cross(line, b - a);
            for (const Vec2 start : {from + side, from - side}) {
                const float t = turn != 0 ? cross(a - start, b - a) / turn : -1;
                const float u = turn != 0 ? cross(a - start, line) / turn : -1;
                if (t > 0 && t < 1 && u >= 0 && u <= 1) {
                    cuts.push_back(t);
                }
            }
        });
    }
    std::sort(cuts.begin(), cuts.end());
    cuts.erase(std::unique(cuts.begin(), cuts.end(),
                           [&](float a, float b) { return (b - a) * length(line) < 0.02F; }),
               cuts.end());
    cuts.back() = 1;

    std::vector<Stretch> stretches;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const Vec2 a = from + line * cuts[i - 1];
        const Vec2 b = from + line * cuts[i];
        // The ends themselves lie on other edges, so the ground is read short of them.
        const auto ends = [&](Vec2 offset) {
            const Metres first = groundAt(mix(a, b, 0.25F) + offset);
            const Metres second = groundAt(mix(a, b, 0.75F) + offset);
            return std::array{std::max(ai::mix(first, second, -0.5F), 0.0F),
                              std::max(ai::mix(first, second, 1.5F), 0.0F)};
        };
        stretches.push_back({a, b, ends(side), ends(-side)});
    }
    return stretches;
}

} // namespace sandtable

#include "engine/nav/obstacle_marks.hpp"

#include <Recast.h>

namespace sandtable {
namespace {

class ObstacleMarker {
public:
    ObstacleMarker(const Terrain& terrain, rcCompactHeightfield& field)
        : terrain_(terrain),
          field_(field), origin_{field.bmin[0], field.bmin[2]}, box_{origin_,
                                                                     centre(field.width, field.height)},
          covered_(static_cast<std::size_t>(field.width * field.height)) {}

    std::vector<GroundMark> run() {
        const Box inside = Box{{}, terrain_.size()}.grown(-layeredClearance);
        forEachCellIn(box_, [&](int x, int y) {
            if (!inside.contains(centre(x, y))) {
                forEachSpan(x, y, [](Metres /*z*/, unsigned char& area) { area = RC_NULL_AREA; });
            }
        });
        if (terrain_.geometry().meshed) {
            terrain_.forEachEdgeIn(box_.grown(layeredClearance),
                                   [&](std::uint32_t edge) { block(terrain_.edges()[edge]); });
        }
        std::vector<std::uint32_t> near;
        terrain_.obstaclesIn(box_.grown(layeredClearance), near);
        // What blocks for good goes first, so that no mark is spent on ground that nobody will walk.
        std::stable_partition(near.begin(), near.end(),
                              [&](std::uint32_t i) { return blocksForGood(terrain_.obstacles()[i]); });
        for (const std::uint32_t index : near) {
            mark(terrain_.obstacles()[index], ObstacleId::fromIndex(index));
        }
        return std::move(marks_);
    }

private:
    using Bases = ai::FixedList<Metres, 5>;

    static bool blocksForGood(const Obstacle& obstacle) {
        return obstacle.blocksWalking() && !obstacle.isBarrier();
    }

    Vec2 centre(int x, int y) const {
        return origin_ + Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * field_.cs;
    }

    /// Visits the cells whose centres are in the box.
    template <class Visit>
    void forEachCellIn(const Box& box, Visit visit) const {
        const auto cellFrom = [&](Metres offset, int count) {
            return static_cast<int>(
                std::clamp(std::ceil(offset / field_.cs - 0.5F), 0.0F, static_cast<float>(count)));
        };
        const int left = cellFrom(box.min.x - origin_.x, field_.width);
        const int right = cellFrom(box.max.x - origin_.x, field_.width);
        const int bottom = cellFrom(box.max.y - origin_.y, field_.height);
        for (int y = cellFrom(box.min.y - origin_.y, field_.height); y < bottom; ++y) {
            for (int x = left; x < right; ++x) {
                visit(x, y);
            }
        }
    }

    template <class Visit>
    void forEachSpan(int x, int y, Visit visit) {
        // A cell has the height of its highest point, which on a slope is more than his feet may have.
        const Metres excess = terrain_.geometry().meshed ? 0.2F : 0;
        const rcCompactCell& cell = field_.cells[x + y * field_.width];
        for (int i = cell.index; i < cell.index + cell.count; ++i) {
            if (field_.areas[i] != RC_NULL_AREA) {
                visit(field_.bmin[1] + static_cast<float>(field_.spans[i].y) * field_.ch - excess,
                      field_.areas[i]);
            }
        }
    }

    /// Sets `covered_` for the cells in or near a footprint. Within `bounds`, it is clear elsewhere.
    void cover(const Footprint& footprint, const Box& bounds, Metres clearance) {
        constexpr char inside = 1;
        constexpr char beside = 2;
        const auto at = [&](int x, int y) -> char& { return covered_[x + y * field_.width]; };
        forEachCellIn(bounds, [&](int x, int y) { at(x, y) = 0; });
        forEachEdgeOf(footprint.ringsNear(box_.grown(clearance)), [&](Vec2 a, Vec2 b) {
            // A centre is inside if an odd number of edges lie to its left.
            Box shadow = spanning(a, b);
            shadow.max.x = bounds.max.x;
            forEachCellIn(shadow.grown(1e-3F), [&](int x, int y) {
                const Vec2 p = centre(x, y);
                if ((a.y > p.y) != (b.y > p.y) && p.x > ai::mix(a.x, b.x, (p.y - a.y) / (b.y - a.y))) {
                    at(x, y) ^= inside;
                }
            });
            forEachCellIn(spanning(a, b).grown(clearance), [&](int x, int y) {
                if (distance(closestOnSegment(centre(x, y), a, b), centre(x, y)) < clearance) {
                    at(x, y) |= beside;
                }
            });
        });
    }

    /// A wall that is drawn on a mesh runs straight between the places where it stands on it, so it may
    /// bridge a dip.
    void block(const Edge& edge) {
        if (!edge.blocksWalking() || edge.barrier || edge.kind == ObstacleKind::Platform ||
            edge.kind == ObstacleKind::Pit) {
            return;
        }
        forEachCellIn(spanning(edge.from, edge.from + edge.along).grown(layeredClearance), [&](int x, int y) {
            const float share =
                ai::clamp01(dot(centre(x, y) - edge.from, edge.along) / dot(edge.along, edge.along));
            if (distance(edge.from + edge.along * share, centre(x, y)) < layeredClearance) {
                forEachSpan(x, y, [&](Metres z, unsigned char& area) {
                    const Metres rise = z - ai::mix(edge.ground[0], edge.ground[1], share);
                    area = inTheWay(edge.top, rise) ? RC_NULL_AREA : area;
                });
            }
        });
    }

    /// Recast has only so many areas. Ground that would need another is closed.
    unsigned char areaFor(const GroundMark& mark) {
        const auto area = static_cast<std::size_t>(std::ranges::find(marks_, mark) - marks_.begin());
        if (area == marks_.size() && area <= RC_WALKABLE_AREA) {
            marks_.push_back(mark);
        }
        return area < marks_.size() ? static_cast<unsigned char>(area) : RC_NULL_AREA;
    }

    unsigned char marked(unsigned char area, const Obstacle& obstacle, ObstacleId id) {
        if (blocksForGood(obstacle)) {
            return RC_NULL_AREA;
        }
        GroundMark mark = marks_[area];
        if (obstacle.kind == ObstacleKind::Water) {
            mark.surface = Surface::Wet;
        } else {
            mark.gates.push_back(id);
        }
        return areaFor(mark);
    }

    /// The heights at which an obstacle stands near a point. One that straddles the edge of a platform or a
    /// ledge has a step in it, from which a soldier must keep as clear as from its sides.
    Bases basesNear(const Obstacle& obstacle, Vec2 point, Metres reach) const {
        const TerrainGeometry& geometry = terrain_.geometry();
        Bases bases;
        bases.add(geometry.baseOf(obstacle, point));
        if (reach == 0 || (!geometry.meshed && geometry.groundHeights.flat())) {
            return bases;
        }
        for (const Vec2 aside : {Vec2{reach, 0}, Vec2{-reach, 0}, Vec2{0, reach}, Vec2{0, -reach}}) {
            if (obstacle.footprint.contains(point + aside)) {
                bases.add(geometry.baseOf(obstacle, point + aside));
            }
        }
        return bases;
    }

    void mark(const Obstacle& obstacle, ObstacleId id) {
        const bool water = obstacle.kind == ObstacleKind::Water;
        // A pit on an upper storey is a hole in its floor, which the floor has seen to.
        if (!(obstacle.blocksWalking() || obstacle.isPassage() || water) ||
            (obstacle.kind == ObstacleKind::Pit && obstacle.storey > 0)) {
            return;
        }
        const Metres clearance = water ? 0 : layeredClearance;
        const Box bounds = obstacle.footprint.bounds.grown(clearance + 0.01F);
        cover(obstacle.footprint, bounds, clearance);
        const Metres height = obstacle.isPassage() ? obstacle.lintel : obstacle.height;
        forEachCellIn(bounds, [&](int x, int y) {
            if (covered_[x + y * field_.width] == 0) {
                return;
            }
            const Bases bases = basesNear(obstacle, centre(x, y), clearance);
            forEachSpan(x, y, [&](Metres z, unsigned char& area) {
                const bool level =
                    std::ranges::any_of(bases, [&](Metres base) { return inTheWay(height, z - base); });
                area = level ? marked(area, obstacle, id) : area;
            });
        });
    }

    const Terrain& terrain_;
    rcCompactHeightfield& field_;
    Vec2 origin_;
    Box box_;
    std::vector<char> covered_;
    std::vector<GroundMark> marks_{{Surface::Blocked}, {Surface::Dry}, {Surface::Wet}, {Surface::Stairs}};
};

} // namespace

std::vector<GroundMark> markObstacles(const Terrain& terrain, rcCompactHeightfield& field) {
    return ObstacleMarker(terrain, field).run();
}

} // namespace sandtable

#include "engine/plan/mesh_lines.hpp"

namespace sandtable {
namespace {

using Line = MeshPlan::Line;

/// Where a face crosses a height.
std::optional<std::pair<Vec3, Vec3>> sliceOf(const Triangle& face, Metres height) {
    std::array<Vec3, 2> ends;
    std::size_t found = 0;
    for (const auto& edge :
         {std::pair{face.a, face.b}, std::pair{face.b, face.c}, std::pair{face.c, face.a}}) {
        if ((edge.first.z < height) != (edge.second.z < height)) {
            ends.at(found++) =
                mix(edge.first, edge.second, (height - edge.first.z) / (edge.second.z - edge.first.z));
        }
    }
    return found == 2 ? std::optional(std::pair{ends[0], ends[1]}) : std::nullopt;
}

/// Adds the stretches of a segment along which `measure(point, across)` is above zero, with its greatest
/// value as their drop. `across` is one cell long. A stretch of fewer than `least` cells counts only if it is
/// the whole.
template <class Measure>
void keepWhere(const MeshPlan& plan, const std::pair<Vec3, Vec3>& segment, int least,
               std::vector<Line>& lines, Measure measure) {
    const Vec2 along = segment.second.xy() - segment.first.xy();
    if (length(along) < 1e-3F) {
        return;
    }
    const Vec2 across = perpendicular(unit(along)) * plan.cellSize;
    const int steps = static_cast<int>(length(along) / plan.cellSize) + 1;
    const auto at = [&](float step) {
        return mix(segment.first, segment.second, step / static_cast<float>(steps));
    };
    int first = 0;
    float most = 0;
    for (int i = 0; i <= steps; ++i) {
        if (const float value = i < steps ? measure(at(static_cast<float>(i) + 0.5F), across) : 0;
            value > 0) {
            most = std::max(most, value);
            continue;
        }
        if (i - first >= std::min(least, steps)) {
            // The cells cannot say what happens in a corner, so a stretch that nearly reaches one goes on to
            // it.
            const Vec3 from = at(static_cast<float>(first <= 2 ? 0 : first));
            const Vec3 to = at(static_cast<float>(i + 2 >= steps ? steps : i));
            lines.push_back({from.xy(), to.xy(), (from.z + to.z) / 2, most});
        }
        first = i + 1;
        most = 0;
    }
}

/// How far the ground falls at a point of an edge, if that edge is what shows there.
Metres dropAt(const MeshPlan& plan, Vec3 point, Vec2 across, bool ground) {
    constexpr Metres leastStep = 0.06F;
    constexpr Metres abyss = -100;
    const auto height = [&](float cells) {
        const MeshPlan::Cell& cell = plan.at(point.xy() + across * cells);
        return cell.fill == MeshPlan::Fill::Nothing && !ground ? abyss : cell.height;
    };
    const Metres left = height(-1);
    const Metres right = height(1);
    const Metres drop = std::abs(left - right);
    if (drop < leastStep || std::abs(std::max(left, right) - point.z) > leastStep + plan.cellSize) {
        return 0;
    }
    // A slope goes on falling on at least one side, where a step does not.
    const Metres slope = std::max(std::abs(height(-2.5F) - left), std::abs(height(2.5F) - right));
    return drop > leastStep + 3 * slope || drop > 1 ? drop : 0;
}

void traceLedges(const Map& map, MeshPlan& plan) {
    // The lines that have their face on the left, and those that have it on the right.
    std::array<std::vector<Line>, 2> sides;
    const auto trace = [&](Vec3 from, Vec3 to, Vec3 opposite) {
        if (std::pair{to.x, to.y} < std::pair{from.x, from.y}) {
            std::swap(from, to);
        }
        keepWhere(plan, {from, to}, 3, sides[cross((to - from).xy(), (opposite - from).xy()) > 0 ? 1 : 0],
                  [&](Vec3 point, Vec2 across) { return dropAt(plan, point, across, map.ground); });
    };
    forEachFace(map, [&](const Triangle& face) {
        if (face.gentle()) {
            trace(face.a, face.b, face.c);
            trace(face.b, face.c, face.a);
            trace(face.c, face.a, face.b);
        }
    });
    // An edge with a face on both sides is inside a floor, and only passes near a ledge.
    const auto key = [](const Line& line) {
        return std::array{line.from.x, line.from.y, line.to.x, line.to.y, line.height};
    };
    for (std::vector<Line>& side : sides) {
        std::ranges::sort(side, {}, key);
        const auto same = [&](const Line& a, const Line& b) { return key(a) == key(b); };
        side.erase(std::unique(side.begin(), side.end(), same), side.end());
    }
    std::ranges::set_symmetric_difference(sides[0], sides[1], std::back_inserter(plan.ledges), {}, key, key);
}

} // namespace

std::vector<Line> cutWalls(const Map& map, const MeshPlan& plan, std::span<const Metres> floors, Metres base,
                           Metres cut) {
    // Floors are at any height in a storey, so one plane would pass over some doors and under some floors.
    // These are off round numbers, where meshes have their corners.
    const std::array planes{ai::mix(base, cut, 0.553F), ai::mix(base, cut, 0.777F), cut - 0.004F};
    const auto planeOver = [&](Metres floor) {
        constexpr Metres lowestWall = 1.2F;
        return *std::find_if(planes.begin(), planes.end() - 1,
                             [&](Metres z) { return z > floor + lowestWall; });
    };
    std::vector<Line> walls;
    forEachFace(map, [&](const Triangle& face) {
        // A slope that is too steep to climb is still a hillside, and is shaded as one.
        const Vec3 normal = face.normal();
        if (std::abs(normal.z) > 0.4F * length(normal)) {
            return;
        }
        for (const Metres plane : planes) {
            if (const auto slice = sliceOf(face, plane)) {
                keepWhere(plan, *slice, 1, walls, [&](Vec3 point, Vec2 across) {
                    const Metres left = floors[plan.indexAt(point.xy() - across)];
                    const Metres right = floors[plan.indexAt(point.xy() + across)];
                    return planeOver(std::max(left, right)) == plane ? 1.0F : 0.0F;
                });
            }
        }
    });
    return walls;
}

void traceRelief(const Map& map, MeshPlan& plan) {
    traceLedges(map, plan);
    forEachFace(map, [&](const Triangle& face) {
        if (!face.gentle()) {
            return;
        }
        const auto top = static_cast<int>(std::max({face.a.z, face.b.z, face.c.z}));
        for (auto metre = static_cast<int>(std::min({face.a.z, face.b.z, face.c.z})); metre <= top; ++metre) {
            if (const auto slice = sliceOf(face, static_cast<float>(metre) + 0.43F)) {
                keepWhere(plan, *slice, 2, plan.contours, [&](Vec3 point, Vec2 /*across*/) {
                    return plan.cellSize + 0.05F - std::abs(plan.at(point.xy()).height - point.z);
                });
            }
        }
    });
}

void dropHiddenRelief(MeshPlan& plan) {
    for (std::vector<Line>* lines : {&plan.ledges, &plan.contours}) {
        std::erase_if(*lines, [&](const Line& line) {
            return std::ranges::all_of(std::array{0.1F, 0.5F, 0.9F}, [&](float share) {
                return plan.at(mix(line.from, line.to, share)).fill == MeshPlan::Fill::Solid;
            });
        });
    }
}

} // namespace sandtable

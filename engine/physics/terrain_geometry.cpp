#include "engine/physics/terrain_geometry.hpp"

#include "engine/geometry/trapezoids.hpp"

namespace sandtable {
namespace {

constexpr Metres borderHeight = 1e6F;
/// Cells grow on a map whose index would otherwise pass this many entries.
constexpr float mostObstacleEntries = 8e6F;
/// A wall that stands on a mesh follows it in pieces of this length.
constexpr Metres drapeStep = 2;

void addQuad(std::vector<Facet>& facets, const std::array<Vec3, 4>& corners, ObstacleKind kind) {
    for (const Triangle& half :
         {Triangle{corners[0], corners[1], corners[2]}, {corners[0], corners[2], corners[3]}}) {
        if (length(half.normal()) > 1e-6F) {
            facets.push_back({half, kind});
        }
    }
}

} // namespace

TerrainGeometry::TerrainGeometry(const Map& source)
    : map(source), layered(source.layered()), groundHeights(source), triangles(gatherFacets()) {
    footprintOf(RectShape{{}, map.size}).forEachEdge([&](Vec2 a, Vec2 b) {
        edges.push_back({b, a - b, borderHeight});
    });
    meshed = std::ranges::count(map.obstacles, ObstacleKind::Mesh, &Obstacle::kind) > 0;
    float area = 0;
    for (std::size_t i = 0; i < map.obstacles.size(); ++i) {
        const Obstacle& obstacle = map.obstacles[i];
        const Vec2 extent = obstacle.footprint.bounds.size();
        area += std::min(extent.x, map.size.x) * std::min(extent.y, map.size.y);
        wet = wet || obstacle.kind == ObstacleKind::Water;
        if (obstacle.kind != ObstacleKind::Water && !obstacle.isSurface() && !obstacle.isClimb()) {
            obstacle.footprint.forEachEdge(
                [&](Vec2 a, Vec2 b) { addEdges(obstacle, ObstacleId::fromIndex(i), a, b); });
        }
    }
    edgeIndex = {map.size, edges};
    obstacleGrid = {map.size, std::max(4.0F, std::sqrt(area / mostObstacleEntries))};
    obstacleGrid.fill([&](auto put) {
        for (std::uint32_t i = 0; i < map.obstacles.size(); ++i) {
            obstacleGrid.forEachCellIn(map.obstacles[i].footprint.bounds,
                                       [&](std::size_t cell) { put(cell, i); });
        }
    });
}

std::vector<Facet> TerrainGeometry::gatherFacets() const {
    std::vector<Facet> facets;
    for (const Obstacle& obstacle : map.obstacles) {
        const Metres z = obstacle.base;
        if (obstacle.kind == ObstacleKind::Floor) {
            for (const std::array<Vec2, 4>& piece : trapezoidsOf(obstacle.footprint)) {
                addQuad(facets, {{{piece[0], z}, {piece[1], z}, {piece[2], z}, {piece[3], z}}},
                        obstacle.kind);
            }
        } else if (obstacle.kind == ObstacleKind::Stairs) {
            // They are open underneath, so that one flight can stand over another. They reach a hair past
            // the hole that they cut.
            const auto& rect = std::get<RectShape>(obstacle.shape);
            const Vec2 uphill = ai::direction(rect.angle) * (rect.size.x / 2 + 0.005F);
            const Vec2 side = perpendicular(ai::direction(rect.angle)) * (rect.size.y / 2);
            const Vec2 foot = rect.corner + rect.size / 2 - uphill;
            const Vec2 head = foot + uphill * 2;
            const Metres low = obstacle.storey > 0 ? z : groundHeights.groundAt(foot);
            const Metres high = z + obstacle.height;
            addQuad(facets,
                    {{{foot - side, low}, {head - side, high}, {head + side, high}, {foot + side, low}}},
                    obstacle.kind);
        } else if (obstacle.triangles) {
            for (const Triangle& triangle : *obstacle.triangles) {
                facets.push_back({triangle, obstacle.kind});
            }
        }
    }
    return facets;
}

void TerrainGeometry::addEdges(const Obstacle& obstacle, ObstacleId id, Vec2 a, Vec2 b) {
    const auto add = [&](Vec2 from, Vec2 to, std::array<Metres, 2> ground) {
        Edge& edge = edges.emplace_back(Edge{from, to - from, obstacle.height,
                                             obstacle.isPassage() ? -1 : obstacle.sill, obstacle.lintel,
                                             obstacle.kind, ground});
        edge.bottom = obstacle.storey > 0 ? -0.01F : edge.bottom;
        edge.barrier = obstacle.isBarrier() ? id : ObstacleId{};
    };
    if (meshed && !obstacle.raisesGround()) {
        const int pieces = std::min(static_cast<int>(distance(a, b) / drapeStep) + 1, 1024);
        for (int i = 0; i < pieces; ++i) {
            const Vec2 from = mix(a, b, static_cast<float>(i) / static_cast<float>(pieces));
            const Vec2 to = mix(a, b, static_cast<float>(i + 1) / static_cast<float>(pieces));
            add(from, to, {baseOf(obstacle, from), baseOf(obstacle, to)});
        }
    } else if (groundHeights.flat() || obstacle.storey > 0) {
        add(a, b, {obstacle.base, obstacle.base});
    } else {
        for (const GroundHeights::Stretch& stretch : groundHeights.survey(a, b)) {
            obstacle.raisesGround() ? addCliffs(stretch) : add(stretch.from, stretch.to, stretch.inside);
        }
    }
}

void TerrainGeometry::addCliffs(const GroundHeights::Stretch& stretch) {
    // The side of a ramp is a cliff from where it is too high to step onto.
    const std::array<Metres, 2> excess{std::abs(stretch.inside[0] - stretch.outside[0]) - stepHeight,
                                       std::abs(stretch.inside[1] - stretch.outside[1]) - stepHeight};
    const std::array<Metres, 2> top{std::max(stretch.inside[0], stretch.outside[0]),
                                    std::max(stretch.inside[1], stretch.outside[1])};
    const auto add = [&](float from, float to, Metres over) {
        edges.push_back({mix(stretch.from, stretch.to, from),
                         (stretch.to - stretch.from) * (to - from),
                         0,
                         0,
                         0,
                         over > 0 ? ObstacleKind::Platform : ObstacleKind::Ramp,
                         {ai::mix(top[0], top[1], from), ai::mix(top[0], top[1], to)}});
    };
    if ((excess[0] > 0) == (excess[1] > 0)) {
        add(0, 1, excess[0]);
    } else {
        add(0, excess[0] / (excess[0] - excess[1]), excess[0]);
        add(excess[0] / (excess[0] - excess[1]), 1, excess[1]);
    }
}

std::optional<Metres> TerrainGeometry::floorNear(Vec3 guess, Metres lowest, Metres highest) const {
    // Two surfaces this close are one floor, drawn twice.
    constexpr Metres skin = 0.05F;
    constexpr Metres leastRoom = 1.2F;
    struct Layer {
        Metres z = 0;
        bool gentle = true;
    };
    ai::FixedList<Layer, std::size_t{2} * (highestStorey + 1)> layers;
    const auto lower = [](const Layer& a, const Layer& b) { return a.z < b.z; };
    const Metres ground = groundHeights.groundAt(guess.xy());
    if (map.ground || ground > 0) {
        layers.add({ground});
    }
    const Metres from = std::max(lowest, -1.0F);
    const Metres to = std::min(highest + leastRoom, largestMapSide);
    triangles.follow({guess.xy(), from}, {guess.xy(), to}, 1, [&](const TriangleTree::Hit& hit) {
        const bool gentle = hit.facet->kind != ObstacleKind::Mesh || hit.facet->triangle.gentle();
        if (const Metres z = ai::mix(from, to, hit.fraction); z > ground - skin) {
            layers.addSorted({z, gentle}, lower);
        }
        return 1.0F;
    });
    // A guess is more often over its floor than under it.
    const auto error = [&](Metres z) { return z > guess.z ? (z - guess.z) * 1.5F : guess.z - z; };
    std::optional<Metres> best;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const Metres z = layers[i].z;
        const auto* above =
            std::find_if(layers.begin() + i, layers.end(), [&](const Layer& l) { return l.z > z + skin; });
        if (layers[i].gentle && z >= lowest && z <= highest &&
            (above == layers.end() || above->z > z + leastRoom) && (!best || error(z) < error(*best))) {
            best = z;
        }
    }
    return best;
}

Metres TerrainGeometry::baseOf(const Obstacle& obstacle, Vec2 point) const {
    if (!meshed) {
        return obstacle.storey > 0 ? obstacle.base : groundHeights.groundAt(point);
    }
    const Metres reach = obstacle.storey > 0 ? map.storeyHeight / 2 : largestMapSide;
    return floorNear({point, obstacle.base}, obstacle.base - reach, obstacle.base + reach)
        .value_or(obstacle.base);
}

} // namespace sandtable

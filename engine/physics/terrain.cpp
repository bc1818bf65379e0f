#include "engine/physics/terrain.hpp"

namespace sandtable {
namespace {

constexpr Metres pitDepth = 50;
constexpr Metres borderHeight = 1e6F;
/// Cells grow on a map whose index would otherwise pass this many entries.
constexpr float mostEntries = 8e6F;

bool stops(const Edge& edge, Medium medium, Metres height) {
    if (medium == Medium::Walking) {
        return edge.blocksWalking();
    }
    if (height >= edge.top || edge.kind == ObstacleKind::Pit ||
        (height > edge.sill && height < edge.lintel)) {
        return false;
    }
    return medium == Medium::Solid || edge.kind != ObstacleKind::Thin;
}

/// What a line that has the height `z` at a crossing clears the ground by.
Metres heightOver(const Edge& edge, const Crossing& at, Metres z) {
    return z - ai::mix(edge.ground[0], edge.ground[1], at.onEdge);
}

bool screensOff(const Edge& edge, Vec3 eye, Vec3 point) {
    const Vec2 line = point.xy() - eye.xy();
    const Vec2 offset = edge.from - eye.xy();
    const float turn = cross(line, edge.along);
    if (turn == 0) {
        return false;
    }
    const Crossing at{0, cross(offset, edge.along) / turn, cross(offset, line) / turn};
    return at.onLine >= 0 && at.onLine < 1 && at.onEdge >= 0 && at.onEdge <= 1 &&
           stops(edge, Medium::Solid, heightOver(edge, at, ai::mix(eye.z, point.z, at.onLine)));
}

/// A walker is stopped by an edge of any height, as a line far underground would be.
Vec3 asTraced(Vec3 end, Medium medium) {
    return medium == Medium::Walking ? Vec3{end.xy(), -1} : end;
}

template <class Index>
void collect(const Index& grid, const Box& box, std::vector<std::uint32_t>& found) {
    found.clear();
    grid.forEachIn(box, [&](std::uint32_t index) { found.push_back(index); });
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
}

} // namespace

Terrain::Terrain(const Map& map) : size_(map.size), obstacles_(map.obstacles), groundHeights_(map) {
    footprintOf(RectShape{{}, size_}).forEachEdge([&](Vec2 a, Vec2 b) {
        edges_.push_back({b, a - b, borderHeight});
    });

    float area = 0;
    for (const Obstacle& obstacle : obstacles_) {
        const Vec2 extent = obstacle.footprint.bounds.size();
        area += std::min(extent.x, size_.x) * std::min(extent.y, size_.y);
        wet_ = wet_ || obstacle.kind == ObstacleKind::Water;
        if (obstacle.kind != ObstacleKind::Water) {
            obstacle.footprint.forEachEdge([&](Vec2 a, Vec2 b) { addEdges(obstacle, a, b); });
        }
    }

    edgeIndex_ = {size_, edges_};
    obstacleGrid_ = {size_, std::max(4.0F, std::sqrt(area / mostEntries))};
    obstacleGrid_.fill([&](auto put) {
        for (std::uint32_t i = 0; i < obstacles_.size(); ++i) {
            obstacleGrid_.forEachCellIn(obstacles_[i].footprint.bounds,
                                        [&](std::size_t cell) { put(cell, i); });
        }
    });
}

void Terrain::addEdges(const Obstacle& obstacle, Vec2 a, Vec2 b) {
    if (groundHeights_.flat()) {
        edges_.push_back({a, b - a, obstacle.height, obstacle.sill, obstacle.lintel, obstacle.kind});
        return;
    }
    for (const GroundHeights::Stretch& s : groundHeights_.survey(a, b)) {
        if (!obstacle.raisesGround()) {
            edges_.push_back({s.from, s.to - s.from, obstacle.height, obstacle.sill, obstacle.lintel,
                              obstacle.kind, s.inside});
            continue;
        }
        // The side of a ramp is a cliff from where it is too high to step onto.
        const std::array<Metres, 2> excess{std::abs(s.inside[0] - s.outside[0]) - stepHeight,
                                           std::abs(s.inside[1] - s.outside[1]) - stepHeight};
        const std::array<Metres, 2> top{std::max(s.inside[0], s.outside[0]),
                                        std::max(s.inside[1], s.outside[1])};
        const auto add = [&](float from, float to, Metres over) {
            edges_.push_back({mix(s.from, s.to, from),
                              (s.to - s.from) * (to - from),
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
}

RayHit Terrain::cast(Vec3 from, Vec3 to, Medium medium) const {
    const RayHit side = castSides(from, to, medium);
    if (groundHeights_.flat() || medium == Medium::Walking) {
        return side;
    }
    // The line is above the ground at every edge before the one that stops it, so it can dip under only once.
    float low = 0;
    float high = side.hit() ? std::max(side.fraction - 0.1F / groundDistance(from, to), 0.0F) : 1;
    if (!buried(mix(from, to, high))) {
        return side;
    }
    for (int i = 0; i < 14; ++i) {
        (buried(mix(from, to, (low + high) / 2)) ? high : low) = (low + high) / 2;
    }
    return {low, {0, 0, 1}};
}

RayHit Terrain::castSides(Vec3 from, Vec3 to, Medium medium) const {
    const Vec2 line = to.xy() - from.xy();
    float nearest = 1;
    const Edge* struck = nullptr;
    edgeIndex_.follow(asTraced(from, medium), asTraced(to, medium), [&](const Crossing& at) {
        const Edge& edge = edges_[at.edge];
        if (stops(edge, medium, heightOver(edge, at, ai::mix(from.z, to.z, at.onLine)))) {
            nearest = at.onLine;
            struck = &edge;
        }
        return nearest;
    });
    if (struck == nullptr) {
        return {};
    }
    const Vec2 normal = unit(perpendicular(struck->along));
    return {nearest, {dot(normal, line) > 0 ? -normal : normal, 0}};
}

bool Terrain::buried(Vec3 point) const {
    const Metres ground = groundAt(point.xy());
    return ground > 0 && point.z < ground - 1e-3F;
}

bool Terrain::clear(Vec3 from, Vec3 to, Medium medium) const {
    bool stopped = false;
    edgeIndex_.follow(asTraced(from, medium), asTraced(to, medium), [&](const Crossing& at) {
        const Edge& edge = edges_[at.edge];
        stopped = stops(edge, medium, heightOver(edge, at, ai::mix(from.z, to.z, at.onLine)));
        return stopped ? -1.0F : 1.0F;
    });
    return !stopped && (medium == Medium::Walking || !buried(to));
}

std::size_t Terrain::heightsInSight(Vec3 eye, Vec3 feet, std::span<const Metres> heights,
                                    Screens& screens) const {
    for (const std::uint32_t index : screens) {
        if (screensOff(edges_[index], eye, feet.raised(heights[0]))) {
            return 0;
        }
    }
    std::size_t showing = heights.size();
    edgeIndex_.follow(eye, feet.raised(heights.back()), [&](const Crossing& at) {
        const Edge& edge = edges_[at.edge];
        for (std::size_t i = 0; i < showing; ++i) {
            if (stops(edge, Medium::Solid,
                      heightOver(edge, at, ai::mix(eye.z, feet.z + heights[i], at.onLine)))) {
                showing = i;
            }
        }
        if (showing == 0) {
            screens = {at.edge, screens[0], screens[1]};
        }
        return showing == 0 ? -1.0F : 1.0F;
    });
    return showing;
}

const Obstacle* Terrain::solidAt(Vec2 point) const {
    for (const std::uint32_t index : obstacleGrid_.in(obstacleGrid_.cellAt(point))) {
        if (obstacles_[index].blocksWalking() && obstacles_[index].footprint.contains(point)) {
            return &obstacles_[index];
        }
    }
    return nullptr;
}

bool Terrain::waterAt(Vec2 point) const {
    if (!wet_) {
        return false;
    }
    const std::span<const std::uint32_t> nearby = obstacleGrid_.in(obstacleGrid_.cellAt(point));
    return std::any_of(nearby.begin(), nearby.end(), [&](std::uint32_t index) {
        return obstacles_[index].kind == ObstacleKind::Water && obstacles_[index].footprint.contains(point);
    });
}

Metres Terrain::floorUnder(Vec3 point) const {
    const Metres ground = groundAt(point.xy());
    std::optional<Metres> floor;
    for (const std::uint32_t index : obstacleGrid_.in(obstacleGrid_.cellAt(point.xy()))) {
        const Obstacle& obstacle = obstacles_[index];
        if (obstacle.blocksWalking() && obstacle.footprint.contains(point.xy())) {
            const Metres top =
                ground + (point.z - ground < obstacle.lintel ? obstacle.sill : obstacle.height);
            floor = std::max(floor.value_or(-pitDepth), obstacle.kind == ObstacleKind::Pit ? -pitDepth : top);
        }
    }
    return floor.value_or(ground);
}

void Terrain::obstaclesIn(const Box& box, std::vector<std::uint32_t>& found) const {
    collect(obstacleGrid_, box, found);
}

void Terrain::edgesIn(const Box& box, std::vector<std::uint32_t>& found) const {
    collect(edgeIndex_, box, found);
}

} // namespace sandtable

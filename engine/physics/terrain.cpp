#include "engine/physics/terrain.hpp"

namespace sandtable {
namespace {

constexpr Metres pitDepth = 50;

template <class Index>
void collect(const Index& grid, const Box& box, std::vector<std::uint32_t>& found) {
    found.clear();
    grid.forEachIn(box, [&](std::uint32_t index) { found.push_back(index); });
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
}

} // namespace

Terrain::Terrain(const Map& map) : fixed_(std::make_shared<const TerrainGeometry>(map)) {
    if (std::ranges::any_of(map.obstacles, &Obstacle::isBarrier)) {
        for (const Obstacle& obstacle : map.obstacles) {
            states_.push_back(obstacle.state);
        }
    }
}

Terrain Terrain::razed() const {
    Terrain copy = *this;
    for (std::size_t i = 0; i < states_.size(); ++i) {
        copy.states_[i] = obstacles()[i].isBarrier() ? BarrierState::Destroyed : states_[i];
    }
    return copy;
}

bool Terrain::levelWith(const Obstacle& obstacle, Vec3 feet) const {
    return !layered() || inTheWay(obstacle.height, feet.z - fixed_->baseOf(obstacle, feet.xy()));
}

const Obstacle* Terrain::solidAt(Vec3 feet) const {
    for (const std::uint32_t index : fixed_->obstacleGrid.in(fixed_->obstacleGrid.cellAt(feet.xy()))) {
        const Obstacle& obstacle = obstacles()[index];
        if (obstacle.blocksWalking() && stopsWalking(state(ObstacleId::fromIndex(index))) &&
            obstacle.footprint.contains(feet.xy()) && levelWith(obstacle, feet)) {
            return &obstacle;
        }
    }
    return nullptr;
}

bool Terrain::roomAt(Vec3 feet, Metres clearance) const {
    bool room = Box{{}, size()}.contains(feet.xy());
    forEachEdgeIn(around(feet.xy(), clearance), [&](std::uint32_t index) {
        const Edge& edge = edges()[index];
        room = room && !(distance(closestOnSegment(feet.xy(), edge.from, edge.from + edge.along), feet.xy()) <
                             clearance &&
                         stopsFeet(edge, feet.z - std::max(edge.ground[0], edge.ground[1])));
    });
    return room && solidAt(feet) == nullptr;
}

bool Terrain::waterAt(Vec3 feet) const {
    return fixed_->wet && std::ranges::any_of(fixed_->obstacleGrid.in(fixed_->obstacleGrid.cellAt(feet.xy())),
                                              [&](std::uint32_t index) {
                                                  const Obstacle& obstacle = obstacles()[index];
                                                  return obstacle.kind == ObstacleKind::Water &&
                                                         obstacle.footprint.contains(feet.xy()) &&
                                                         levelWith(obstacle, feet);
                                              });
}

Vec3 Terrain::onGround(Vec3 guess) const {
    return {guess.xy(), layered() ? fixed_->floorNear(guess, -pitDepth, largestMapSide).value_or(guess.z)
                                  : groundAt(guess.xy())};
}

Metres Terrain::floorUnder(Vec3 point) const {
    std::optional<Metres> floor;
    for (const std::uint32_t index : fixed_->obstacleGrid.in(fixed_->obstacleGrid.cellAt(point.xy()))) {
        const Obstacle& obstacle = obstacles()[index];
        if (!obstacle.blocksWalking() || obstacle.isPassage() ||
            !stopsWalking(state(ObstacleId::fromIndex(index))) || !obstacle.footprint.contains(point.xy())) {
            continue;
        }
        const Metres base = fixed_->baseOf(obstacle, point.xy());
        if (obstacle.storey == 0 || (point.z >= base && obstacle.kind != ObstacleKind::Pit)) {
            const Metres top = base + (point.z - base < obstacle.lintel ? obstacle.sill : obstacle.height);
            floor = std::max(floor.value_or(-pitDepth), obstacle.kind == ObstacleKind::Pit ? -pitDepth : top);
        }
    }
    const Metres ground = groundAt(point.xy());
    const Metres drawn = floor.value_or(fixed_->map.ground || ground > 0 ? ground : -pitDepth);
    if (triangles().empty() || point.z <= drawn) {
        return drawn;
    }
    return ai::mix(point.z, drawn, triangles().cast(point, {point.xy(), drawn}).fraction);
}

void Terrain::obstaclesIn(const Box& box, std::vector<std::uint32_t>& found) const {
    collect(fixed_->obstacleGrid, box, found);
}

void Terrain::edgesIn(const Box& box, std::vector<std::uint32_t>& found) const {
    collect(fixed_->edgeIndex, box, found);
}

} // namespace sandtable

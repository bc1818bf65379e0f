#include "engine/plan/floor_plan.hpp"

namespace sandtable {

/// The plans of some meshes that have been worked out so far, with all that they depend on.
struct MeshPlans {
    std::vector<std::shared_ptr<const std::vector<Triangle>>> meshes;
    Metres storeyHeight = 0;
    bool ground = false;
    std::map<Storey, MeshPlan> plans{};
};

namespace {

Metres heightOn(const Obstacle& surface, Vec2 point) {
    if (surface.kind != ObstacleKind::Stairs) {
        return surface.base;
    }
    const auto& rect = std::get<RectShape>(surface.shape);
    const float along = dot(point - (rect.corner + rect.size / 2), ai::direction(rect.angle));
    return surface.base + surface.height * ai::clamp01(along / rect.size.x + 0.5F);
}

/// The highest storey in which a mesh has room to stand, as opposed to the tip of a spire.
Storey topStoreyOf(const Map& map, std::span<const Triangle> mesh) {
    constexpr float leastArea = 2;
    std::array<float, highestStorey + 1> areas{};
    for (const Triangle& face : mesh) {
        const auto storey = static_cast<std::size_t>(map.storeyAt((face.a.z + face.b.z + face.c.z) / 3));
        areas[storey] += face.gentle() ? std::abs(face.normal().z) / 2 : 0;
    }
    Storey top = highestStorey;
    while (top > 0 && areas[static_cast<std::size_t>(top)] < leastArea) {
        --top;
    }
    return top;
}

/// The editor reads its map again after every edit, so the last map's plans are used if its meshes were the
/// same.
std::shared_ptr<MeshPlans> plansFor(const Map& map) {
    thread_local std::weak_ptr<MeshPlans> latest;
    MeshPlans wanted{{}, map.storeyHeight, map.ground};
    for (const Obstacle& obstacle : map.obstacles) {
        if (obstacle.triangles) {
            wanted.meshes.push_back(obstacle.triangles);
        }
    }
    const auto sameMesh = [](const auto& one, const auto& other) {
        return std::ranges::equal(*one, *other, [](const Triangle& x, const Triangle& y) {
            return x.a == y.a && x.b == y.b && x.c == y.c;
        });
    };
    std::shared_ptr<MeshPlans> plans = latest.lock();
    if (!plans || plans->storeyHeight != wanted.storeyHeight || plans->ground != wanted.ground ||
        !std::ranges::equal(plans->meshes, wanted.meshes, sameMesh)) {
        plans = std::make_shared<MeshPlans>(std::move(wanted));
        latest = plans;
    }
    return plans;
}

} // namespace

int storeyCount(const Map& map) {
    if (!map.layered()) {
        return 1;
    }
    Storey top = 0;
    for (const Obstacle& obstacle : map.obstacles) {
        top = std::max({top, obstacle.storey, obstacle.raisesGround() ? map.storeyAt(obstacle.height) : 0,
                        obstacle.triangles ? topStoreyOf(map, *obstacle.triangles) : 0});
    }
    for (const MapSquad& squad : map.squads) {
        top = std::max(top, map.storeyAt(squad.at.z));
    }
    return top + 1;
}

FloorPlan::FloorPlan(const Level& level)
    : level_(&level), layered_(level.map.layered()),
      floors_(level.map.size, std::max({level.map.size.x, level.map.size.y, 1.0F}) / 32),
      meshes_(hasMesh(level.map) ? plansFor(level.map) : nullptr) {
    const std::vector<Obstacle>& obstacles = level.map.obstacles;
    floors_.fill([&](auto put) {
        for (std::uint32_t i = 0; i < obstacles.size(); ++i) {
            if (obstacles[i].kind == ObstacleKind::Floor || obstacles[i].kind == ObstacleKind::Stairs) {
                floors_.forEachCellIn(obstacles[i].footprint.bounds, [&](std::size_t cell) { put(cell, i); });
            }
        }
    });
    for (const Obstacle& obstacle : level.map.host ? obstacles : std::span<const Obstacle>()) {
        const Box own = obstacle.footprint.bounds;
        Box& all = guessedFloors_.try_emplace(obstacle.storey, own).first->second;
        all = all.including(own.min).including(own.max);
    }
}

const MeshPlan* FloorPlan::mesh(Storey storey) const {
    if (meshes_ && !meshes_->plans.contains(storey)) {
        meshes_->plans.emplace(storey, planOfMeshes(level_->map, storey));
    }
    return meshes_ ? &meshes_->plans.at(storey) : nullptr;
}

Metres FloorPlan::surfaceAt(Vec2 point, Storey storey) const {
    const Map& map = level_->map;
    Metres height = level_->terrain.groundAt(point);
    if (const MeshPlan* plan = mesh(storey)) {
        height = std::max(height, plan->at(point).height);
    }
    for (const std::uint32_t index : floors_.in(floors_.cellAt(point))) {
        const Obstacle& floor = map.obstacles[index];
        if (floor.storey <= storey && floor.footprint.contains(point)) {
            height = std::max(height, heightOn(floor, point));
        }
    }
    for (const auto& floor : guessedFloors_) {
        height = floor.first <= storey && floor.second.contains(point) ? map.heightOf(floor.first) : height;
    }
    return height;
}

Tier FloorPlan::tierOf(Vec3 feet, Storey storey) const {
    constexpr Metres hidingHeight = 1.5F;
    if (!layered_) {
        return Tier::Shown;
    }
    const Metres rise = feet.z - surfaceAt(feet.xy(), storey);
    if (rise < -hidingHeight) {
        return Tier::Below;
    }
    return rise > 1 && level_->map.storeyAt(feet.z) > storey ? Tier::Above : Tier::Shown;
}

} // namespace sandtable

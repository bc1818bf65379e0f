#include "engine/combat/barriers.hpp"

namespace sandtable {
namespace {

BarrierStatus& statusOf(Battlefield& field, ObstacleId id) {
    const auto place = std::ranges::lower_bound(field.barriers, id, {}, &BarrierStatus::id);
    return place != field.barriers.end() && place->id == id
               ? *place
               : *field.barriers.insert(place, {id, field.terrain.state(id)});
}

bool breakable(const Battlefield& field, ObstacleId id) {
    return id && field.terrain.obstacles()[id.index()].health > 0 && stopsWalking(field.terrain.state(id));
}

Vec3 nearestPartOf(const Terrain& terrain, const Obstacle& obstacle, Vec3 point) {
    Vec2 nearest = point.xy();
    Metres least = obstacle.footprint.contains(nearest) ? 0 : largestMapSide;
    obstacle.footprint.forEachEdge([&](Vec2 a, Vec2 b) {
        if (const Vec2 place = closestOnSegment(point.xy(), a, b); distance(place, point.xy()) < least) {
            least = distance(place, point.xy());
            nearest = place;
        }
    });
    const Metres base = terrain.geometry().baseOf(obstacle, nearest);
    return {nearest, std::clamp(point.z, base + obstacle.height * 0.1F, base + obstacle.height * 0.9F)};
}

} // namespace

void setBarrier(Battlefield& field, ObstacleId id, BarrierState state) {
    statusOf(field, id).state = state;
    field.terrain.setState(id, state);
    field.barriersChanged.push_back(id);
}

void strikeBarrier(Battlefield& field, const Round& round, Vec3 from, Vec3 to) {
    if (!field.terrain.hasBarriers() || from == to) {
        return;
    }
    const ModeDef& mode = field.rules.mode(round.weapon);
    // A line that a barrier has stopped ends on its face, or just short of it.
    const ObstacleId struck =
        field.terrain.cast(from, to + (to - from) * (0.1F / length(to - from)), Medium::Solid).barrier;
    if (breakable(field, struck)) {
        field.breakages.push_back({round, struck, mode.damage + mode.damageRandom / 2});
    }
}

void blastBarriers(Battlefield& field, const Round& round, const Blast& blast) {
    if (!field.terrain.hasBarriers()) {
        return;
    }
    std::vector<std::uint32_t> near;
    field.terrain.obstaclesIn(around(blast.centre.xy(), blast.radius), near);
    const Vec3 from = burstOf(field.terrain, blast.centre);
    for (const std::uint32_t index : near) {
        const ObstacleId id = ObstacleId::fromIndex(index);
        if (!breakable(field, id)) {
            continue;
        }
        const Vec3 part = nearestPartOf(field.terrain, field.terrain.obstacles()[index], from);
        const RayHit hit = field.terrain.cast(from, part, Medium::Solid);
        const float share = length(part - from) / blast.radius;
        if (share < 1 && (hit.barrier == id || (1 - hit.fraction) * length(part - from) < 0.02F)) {
            field.breakages.push_back({round, id, ai::mix(blast.damage, blast.edge, share)});
        }
    }
}

void applyBreakages(Battlefield& field) {
    for (const Breakage& breakage : field.breakages) {
        if (!breakable(field, breakage.barrier)) {
            continue;
        }
        const Obstacle& obstacle = field.terrain.obstacles()[breakage.barrier.index()];
        float& damage = statusOf(field, breakage.barrier).damage;
        damage = std::min(damage + breakage.damage, obstacle.health);
        if (damage >= obstacle.health) {
            setBarrier(field, breakage.barrier, BarrierState::Destroyed);
            const Vec2 middle = obstacle.footprint.bounds.centre();
            field.events.push_back({.type = EventType::Destroyed,
                                    .agent = breakage.round.shooter,
                                    .weapon = breakage.round.weapon,
                                    .from = {middle, field.terrain.geometry().baseOf(obstacle, middle)},
                                    .obstacle = breakage.barrier});
        }
    }
    field.breakages.clear();
}

} // namespace sandtable

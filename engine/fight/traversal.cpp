#include "engine/fight/traversal.hpp"

#include "engine/combat/barriers.hpp"

namespace sandtable {
namespace {

constexpr float fallingSpeed = 6; // m/s

bool someoneIsOn(const Battlefield& field, const Link& link) {
    bool taken = false;
    field.crowd.forEachIn(around(link.middle().xy(), 4), [&](const Presence& presence) {
        taken = taken || field.soldier(presence.id).crossing.link == link.id;
    });
    return taken;
}

void workAtDoor(const Battlefield& field, const Link& door, Combatant& soldier) {
    if (soldier.atDoor.link != door.id) {
        soldier.atDoor = {door.id, field.tick};
    }
    const bool locked = stateOf(door, field.terrain) == ai::LinkState::Locked;
    soldier.lastClatter = field.tick;
    soldier.clatterLoudness =
        locked ? field.mechanicsOf(soldier).breachRange : field.mechanicsOf(soldier).footstepRange;
}

} // namespace

void useLink(Battlefield& field, std::span<const Link> links, Combatant& soldier, LinkId id) {
    if (!id || id.index() >= links.size() || soldier.crossing.link ||
        !reachTo(links[id.index()], soldier.body.position)) {
        soldier.atDoor = {};
        return;
    }
    const Link& link = links[id.index()];
    const ai::LinkState state = stateOf(link, field.terrain);
    if (state == ai::LinkState::Closed || state == ai::LinkState::Locked) {
        workAtDoor(field, link, soldier);
        return;
    }
    soldier.atDoor = {};
    if (link.kind == ai::LinkKind::Door || state == ai::LinkState::Gone || someoneIsOn(field, link)) {
        return;
    }
    const Vec3 feet = soldier.body.position;
    soldier.crossing = {id, field.tick, feet, link.kind != ai::LinkKind::Drop && link.reversedFor(feet)};
    field.events.push_back({.type = link.kind == ai::LinkKind::Vault ? EventType::Vault : EventType::Climb,
                            .agent = soldier.id,
                            .weapon = {},
                            .from = feet,
                            .to = soldier.crossing.reversed ? link.from : link.to,
                            .obstacle = link.obstacle});
}

void openDoors(Battlefield& field, std::span<const Link> links) {
    for (Combatant& soldier : field.soldiers) {
        if (!soldier.atDoor.link) {
            continue;
        }
        const Link& door = links[soldier.atDoor.link.index()];
        const ai::LinkState state = stateOf(door, field.terrain);
        const bool locked = state == ai::LinkState::Locked;
        const Seconds needed =
            locked ? field.mechanicsOf(soldier).breachTime : field.mechanicsOf(soldier).doorTime;
        if (!soldier.alive() || state == ai::LinkState::Open) {
            soldier.atDoor = {};
        } else if (field.tick - soldier.atDoor.since + 1 >= tickAt(needed)) {
            soldier.atDoor = {};
            setBarrier(field, door.obstacle, locked ? BarrierState::Destroyed : BarrierState::Open);
            field.events.push_back({.type = EventType::Door,
                                    .agent = soldier.id,
                                    .weapon = {},
                                    .from = door.middle(),
                                    .obstacle = door.obstacle,
                                    .forced = locked});
        }
    }
}

bool workDoor(Battlefield& field, ObstacleId id, BarrierState state) {
    constexpr Metres swing = 0.7F;
    const Obstacle& door = field.terrain.obstacles()[id.index()];
    const BarrierState before = field.terrain.state(id);
    if (before == state || before == BarrierState::Destroyed) {
        return true;
    }
    const Box doorway = door.footprint.bounds.grown(swing);
    const Vec3 middle{doorway.centre(), field.terrain.geometry().baseOf(door, doorway.centre())};
    bool blocked = false;
    field.crowd.forEachIn(doorway, [&](const Presence& presence) {
        const Combatant& soldier = field.soldier(presence.id);
        blocked = blocked || (soldier.alive() && doorway.contains(soldier.position()) &&
                              std::abs(soldier.body.position.z - middle.z) < headroom);
    });
    if (blocked && stopsWalking(state) && !stopsWalking(before)) {
        return false;
    }
    setBarrier(field, id, state);
    field.events.push_back(
        {.type = EventType::Door, .agent = {}, .weapon = {}, .from = middle, .obstacle = id, .state = state});
    return true;
}

std::optional<Vec3> placeOnLink(const Battlefield& field, const Link& link, const Combatant& soldier) {
    const LinkUse& crossing = soldier.crossing;
    const Mechanics& mechanics = field.mechanicsOf(soldier);
    const Vec3 near = crossing.reversed ? link.to : link.from;
    const Vec3 far = crossing.reversed ? link.from : link.to;
    // He steps to his end, rises to the peak, goes over, and comes down.
    const std::array<Vec3, 5> way{crossing.start, near, {near.xy(), link.peak}, {far.xy(), link.peak}, far};
    const bool vault = link.kind == ai::LinkKind::Vault;
    const float vaulting = ai::pathLength(way) / mechanics.vaultTime;
    const float upright = link.kind == ai::LinkKind::Drop ? fallingSpeed : mechanics.climbSpeed;
    auto left = static_cast<Seconds>(secondsAt(field.tick - crossing.since + 1));
    for (std::size_t i = 1; i < way.size(); ++i) {
        const float speed = i % 2 == 0 ? upright : mechanics.walkSpeed;
        const Seconds takes = length(way[i] - way[i - 1]) / (vault ? vaulting : speed);
        if (left < takes) {
            return mix(way[i - 1], way[i], left / takes);
        }
        left -= takes;
    }
    return std::nullopt;
}

} // namespace sandtable

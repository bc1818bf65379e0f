#pragma once

#include "engine/combat/battlefield.hpp"
#include "engine/physics/links.hpp"

namespace sandtable {

/// Carries out `Intent::use`: he works at a door, or sets out over another link. `links` are by id.
void useLink(Battlefield& field, std::span<const Link> links, Combatant& soldier, LinkId id);

/// Opens the doors whose work is done. Call once a tick, after everyone has acted.
void openDoors(Battlefield& field, std::span<const Link> links);

/// Where a soldier who is crossing a link has got to. Nothing once he is across.
std::optional<Vec3> placeOnLink(const Battlefield& field, const Link& link, const Combatant& soldier);

/// Puts a door in a state, as a trigger does. False if it has to wait for somebody to get out of the doorway.
bool workDoor(Battlefield& field, ObstacleId id, BarrierState state);

} // namespace sandtable

#pragma once

#include "engine/geometry/types.hpp"

#include "engine/content/map/map.hpp"
#include <sandtable/ai/states.hpp>

namespace sandtable {

/// A `Pellet` is each pellet of a shot after the first. It is drawn, but not counted or traced.
enum class EventType : std::uint8_t {
    Shot,
    Hit,
    Death,
    Throw,
    Explosion,
    Switch,
    Reload,
    Pickup,
    Drop,
    Pellet,
    Merge,
    Split,
    Spawn,
    Order,
    Door,
    Vault,
    Destroyed,
    Climb,   ///< Up or down a ladder, or down a drop.
    Trigger, ///< A trigger has fired that spawns or orders nobody.
};

inline std::string_view nameOf(EventType type) {
    constexpr std::array<std::string_view, 19> names{
        "shot",  "hit",   "death", "throw", "explosion", "switch", "reload",    "pickup", "drop",   "pellet",
        "merge", "split", "spawn", "order", "door",      "vault",  "destroyed", "climb",  "trigger"};
    return static_cast<std::size_t>(type) < names.size() ? names[static_cast<std::size_t>(type)] : "unknown";
}

/// Something that happened during one tick.
struct Event {
    EventType type = EventType::Shot;
    SoldierId agent;       ///< Who did it; in a death, who died. None if it was a trigger alone.
    ai::WeaponMode weapon; ///< None for the pickup of an ammunition box.
    Vec3 from;             ///< Where it happened, or where a shot or a throw began.
    Vec3 to{};             ///< Where a shot or a throw ends, unless a soldier stops a projectile.
    SoldierId other{};     ///< Who was hit; in a death, the killer.
    float damage = 0;      ///< Health removed by a hit.
    Metres radius = 0;     ///< Of an explosion.
    ai::BodyPart part = ai::BodyPart::Torso;
    bool scores = false;   ///< Of a hit: it is the first that its round has made on an enemy.
    SquadId left{};        ///< In a merge or a split, the agent and others go from this squad
    SquadId joined{};      ///< to this one.
    TriggerId trigger{};   ///< That has fired, to spawn the agent's squad, to order it, or for anything else.
    ObstacleId obstacle{}; ///< The door, or what was vaulted, climbed or destroyed.
    bool forced = false;   ///< The door was locked.
    BarrierState state = BarrierState::Open; ///< That a door has come to be in.

    /// Of a death. None if a capture does not say, in which case `other` is the dead man and there is no
    /// weapon.
    SoldierId killer() const { return weapon.weapon || other != agent ? other : SoldierId{}; }
};

} // namespace sandtable

#pragma once

#include "engine/combat/arms.hpp"
#include "engine/combat/event.hpp"
#include "engine/fight/summary.hpp"

#include "engine/combat/perception.hpp"
#include "engine/combat/replication.hpp"
#include "engine/combat/smoke.hpp"
#include "engine/fight/change.hpp"
#include "engine/fight/encounter.hpp"
#include "engine/physics/terrain.hpp"
#include <sandtable/ai/decision.hpp>
#include <sandtable/ai/snapshot.hpp>

namespace sandtable {

struct SoldierFrame {
    SoldierId id;
    TeamId team;
    ai::Body body; ///< No health left means dead.
    ArmsStatus arms;
    std::vector<ai::CarriedWeapon> weapons;
    bool removed = false;
    std::vector<SightCheck> sight{}; ///< Nearest first.
    bool waiting = false;            ///< In reserve, and so also `removed`.
    LinkId crossing{};               ///< The ladder, vault or drop that he is on.

    bool alive() const { return body.health > 0; }
    Vec2 position() const { return body.position.xy(); }
    /// All zero when unarmed.
    ai::CarriedWeapon inHand() const;
};

struct ProjectileFrame {
    SoldierId shooter;
    ai::WeaponMode weapon;
    std::vector<Vec3> path; ///< Its position at each tick: for a grenade all of them, else only the last two.
    std::size_t age = 0;    ///< Its place in the path.
};

struct PickupFrame {
    PickupId id;
    Vec3 position;
    WeaponId weapon;     ///< None for a box of ammunition.
    bool placed = false; ///< By the map, not dropped.
    Tick returnsIn = 0;  ///< 0 while it is there.
};

/// A barrier that is not as the map has it.
struct BarrierFrame {
    ObstacleId id;
    BarrierState state = BarrierState::Closed;
    float damage = 0; ///< The share of its health that it has lost.
};

/// The soldier whom a human drives, with his weapons as the client has them.
struct PlayerFrame {
    SoldierId soldier;
    ArmsStatus arms;
    std::vector<ai::CarriedWeapon> weapons;
    bool awaitingOwner = false;
    bool corrected = false; ///< On this tick.
    int shots = 0;          ///< That the client has shown on this tick.
    Attachment observed;
    std::vector<Packet> packets; ///< That left on this tick.
};

/// The whole of a fight at one tick, as a plain value. Everything that shows a fight reads these and nothing
/// else.
struct Frame {
    Tick tick = 0;
    std::uint64_t hash = 0;
    std::optional<Result> result;
    std::vector<SoldierFrame> soldiers; ///< By id, the dead included.
    std::vector<ProjectileFrame> projectiles;
    std::vector<PickupFrame> pickups;
    ai::Snapshot minds;
    std::vector<Event> events;                 ///< Of this tick.
    std::vector<ai::Decision> decisions;       ///< Of this tick.
    std::vector<std::string> scriptErrors;     ///< So far.
    std::vector<ObjectiveStatus> objectives{}; ///< As in the map.
    std::optional<PlayerFrame> player{};
    SetPlayOptions playOptions{};
    std::vector<BarrierFrame> barriers{}; ///< By id.
    std::vector<SmokeCloud> clouds{};
    std::vector<TriggerStatus>
        triggers{}; ///< As in the map, unless the recording is from before they were kept.

    // Each is null if there is no such thing; the dead have no mind.
    const SoldierFrame* soldier(SoldierId id) const;
    const ai::SoldierSnapshot* mind(SoldierId id) const;
    const ai::SquadSnapshot* squad(SquadId id) const;
    /// Null if it is as the map has it.
    const BarrierFrame* barrier(ObstacleId id) const;
};

struct Level;

/// The level's terrain, with its doors and barriers as they are in a frame.
Terrain terrainAt(const Level& level, const Frame& frame);

/// Rounds every number to the step that a replay stores it in.
void quantise(Frame& frame);
void quantise(Event& event);

} // namespace sandtable

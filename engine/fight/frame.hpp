#pragma once

#include "engine/combat/event.hpp"
#include "engine/fight/summary.hpp"

#include <sandtable/ai/decision.hpp>
#include <sandtable/ai/snapshot.hpp>

namespace sandtable {

struct SoldierFrame {
    SoldierId id;
    TeamId team;
    ai::Body body; ///< No health left means dead.
    ai::WeaponState weaponState = ai::WeaponState::Inactive;
    std::vector<ai::CarriedWeapon> weapons;

    bool alive() const { return body.health > 0; }
    Vec2 position() const { return body.position.xy(); }
    /// The rounds and clips of the weapon in hand; all zero when unarmed.
    ai::CarriedWeapon inHand() const;
};

struct GrenadeFrame {
    SoldierId thrower;
    WeaponId weapon;
    std::vector<Vec3> path; ///< Its position at each tick; it goes off at the last.
    std::size_t age = 0;    ///< In ticks.
};

/// The whole of a fight at one tick, as a plain value. Everything that shows a fight reads these and nothing
/// else.
struct Frame {
    Tick tick = 0;
    std::uint64_t hash = 0;
    std::optional<Result> result;
    std::vector<SoldierFrame> soldiers; ///< By id, the dead included.
    std::vector<GrenadeFrame> grenades;
    ai::Snapshot minds;
    std::vector<Event> events;           ///< Of this tick.
    std::vector<ai::Decision> decisions; ///< Of this tick.

    // Each is null if there is no such thing; the dead have no mind.
    const SoldierFrame* soldier(SoldierId id) const;
    const ai::SoldierSnapshot* mind(SoldierId id) const;
    const ai::SquadSnapshot* squad(SquadId id) const;
};

} // namespace sandtable

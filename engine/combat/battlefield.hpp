#pragma once

#include "engine/combat/arms.hpp"
#include "engine/combat/event.hpp"
#include "engine/physics/terrain.hpp"

#include <sandtable/ai/random.hpp>

namespace sandtable {

inline constexpr Tick longAgo = -1'000'000;
inline constexpr ai::Physique physique{};

/// A soldier as the engine knows him.
struct Combatant {
    SoldierId id;
    SquadId squad;
    TeamId team;
    ai::Body body;
    Arms arms;
    ai::Random random;
    float damageTaken = 0;             ///< During the last tick.
    std::vector<SoldierId> shotAtBy{}; ///< Enemies whose rounds came close during the last tick.
    Tick lastShot = longAgo;
    Metres shotLoudness = 0;
    Tick died = longAgo;

    bool alive() const { return body.health > 0; }
    Vec2 position() const { return body.position.xy(); }
    Vec3 eye() const { return physique.eye(body.position, body.stance); }
    Metres height() const { return physique.height(body.stance); }
};

using GrenadeId = ai::Id<struct GrenadeTag>;

struct Grenade {
    GrenadeId id;
    SoldierId thrower;
    WeaponId weapon;
    std::vector<Vec3> path; ///< Its position at each tick; it goes off at the last.
    std::size_t age = 0;    ///< In ticks.

    Vec3 position() const { return path[age]; }
};

/// Damage that has been dealt but not yet applied. All of a tick's wounds land together.
struct Wound {
    SoldierId attacker;
    SoldierId victim;
    WeaponId weapon;
    float damage = 0; ///< Before armour.
};

/// The state that the rules of combat work on.
struct Battlefield {
    const Terrain& terrain;
    const Rules& rules;
    Tick tick = 0;
    std::vector<Combatant> soldiers; ///< By id, the dead included.
    Grid<SoldierId> crowd;           ///< The living and the lately fallen.
    std::vector<Grenade> grenades;
    GrenadeId lastGrenade;
    std::vector<Wound> wounds;
    std::vector<Event> events; ///< Of the latest tick.

    Battlefield(const Terrain& ground, const Rules& rulebook);

    const Mechanics& mechanics() const { return rules.tuning.mechanics; }
    Combatant& soldier(SoldierId id) { return soldiers[id.index()]; }
    const Combatant& soldier(SoldierId id) const { return soldiers[id.index()]; }
    /// Call after soldiers have moved.
    void indexCrowd();
};

} // namespace sandtable

#pragma once

#include "engine/combat/arms.hpp"
#include "engine/combat/event.hpp"
#include "engine/nav/islands.hpp"
#include "engine/physics/terrain.hpp"

#include "engine/combat/smoke.hpp"
#include <sandtable/core/random.hpp>

namespace sandtable {

inline constexpr Tick longAgo = -1'000'000;
inline constexpr ai::Physique physique{};

/// An enemy round that came close.
struct NearMiss {
    SoldierId shooter;
    bool tracer = false;
};

/// A soldier's work at a door, or his way over another link.
struct LinkUse {
    LinkId link;
    Tick since = 0;
    Vec3 start{};
    bool reversed = false; ///< He goes from the link's `to` to its `from`.
};

/// A soldier as the engine knows him.
struct alignas(64) Combatant {
    SoldierId id;
    TeamId team;
    ai::Body body;
    // Those who see him read these with his body.
    Tick died = longAgo;
    bool removed = false; ///< Taken out of the fight, leaving no body.
    Arms arms;
    ai::Random random;
    float damageTaken = 0;            ///< During the last tick.
    std::vector<NearMiss> shotAtBy{}; ///< Likewise.
    Tick lastShot = longAgo;
    Metres shotLoudness = 0;

    bool waiting = false; ///< In reserve; he is also `removed` until he comes.
    bool invulnerable = false;
    bool driven = false; ///< By a human, who is shown more than a bot attends to.

    LinkUse atDoor{};
    LinkUse crossing{};
    Tick lastClatter = longAgo; ///< When he last opened a door, or beat on one.
    Metres clatterLoudness = 0;
    IslandId airspace{}; ///< On a layered map, the ground that no shut door parts from him.
    TeamId side{};       ///< See `Map::sideOf`.
    FactionId faction{};
    std::uint16_t mechanics =
        0; ///< 0 for the map's, and otherwise a position in `ownMechanics`, counted from 1.
    float sideArmour = 0;
    float backArmour = 0;
    bool lurking = false; ///< See `Intent::lurk`.

    bool alive() const { return body.health > 0; }
    bool hostileTo(const Combatant& other) const { return side && other.side && side != other.side; }
    Vec2 position() const { return body.position.xy(); }
    Vec3 eye() const { return physique.eye(body.position, body.stance); }
    Metres height() const { return physique.height(body.stance); }
    /// The point on his axis that is nearest to a height.
    Vec3 nearestTo(Metres z) const {
        return {position(), std::clamp(z, body.position.z, body.position.z + height())};
    }
};

/// As much of a soldier as a search through the crowd needs, kept small so that it can pass over many.
struct Presence {
    Vec2 position;
    SoldierId id;
    TeamId side;
    Metres noise = 0;  ///< How far his steps or shots carry.
    bool body = false; ///< He had fallen before this tick.
};

/// A soldier looks round this often.
inline constexpr Tick lookInterval = 6;

using RoundId = ai::Id<struct RoundTag>;

/// One shot, blow or throw, with all its pellets.
struct Round {
    RoundId id;
    SoldierId shooter;
    ai::WeaponMode weapon;
};

struct Projectile {
    Round round;
    std::vector<Vec3> path; ///< Its position at each tick, if no soldier stops it.
    std::size_t age = 0;    ///< In ticks.

    Vec3 position() const { return path[age]; }
};

/// A dropped weapon, or one of the map's own pickups.
struct Pickup {
    PickupId id;
    Vec3 position;
    ai::CarriedWeapon item; ///< With no id, it is ammunition for every weapon.
    bool placed = false;    ///< By the map, so everyone knows where it is.
    Tick respawn = 0;       ///< 0 if it never comes back.
    Tick returns = 0;
    Tick expires = std::numeric_limits<Tick>::max();

    bool there(Tick tick) const { return returns <= tick && tick < expires; }
};

/// Damage that has been dealt but not yet applied. All of a tick's wounds land together.
struct Wound {
    Round round;
    SoldierId victim;
    float damage = 0;
    ai::BodyPart part = ai::BodyPart::Torso;
};

/// A barrier that is no longer as the map has it.
struct BarrierStatus {
    ObstacleId id;
    BarrierState state = BarrierState::Closed;
    float damage = 0;
};

/// Damage to a barrier, which lands with the tick's wounds.
struct Breakage {
    Round round;
    ObstacleId barrier;
    float damage = 0;
};

/// Gives a soldier the armour of a kit.
void wearArmour(Combatant& soldier, const Kit& kit);
/// Brings a living soldier in line with changed rules. He keeps his share of health, and his weapons unless
/// the kit names others.
void refit(Combatant& soldier, const Kit& before, const Kit& after, const Rules& rules);

/// The part of a battlefield that changes, which a snapshot copies.
struct CombatState {
    Tick tick = 0;
    std::vector<Combatant> soldiers; ///< By id, the dead included.
    Grid<Presence> crowd;            ///< The living and the lately fallen.
    std::vector<Projectile> projectiles;
    std::vector<Mechanics> ownMechanics; ///< Each that differs from the map's, once.
    std::vector<SmokeCloud> clouds;
    RoundId lastRound;
    std::vector<bool> scored;       ///< Whether a recent round has hurt an enemy, by its id, going round.
    std::vector<Pickup> pickups;    ///< By id.
    Grid<std::uint32_t> pickupGrid; ///< Positions in `pickups`, as of the end of the last tick.
    bool pickupsChanged = false;
    std::vector<PickupId> pickupsGone; ///< Taken or expired on the latest tick.
    PickupId lastPickup;
    std::vector<Wound> wounds;
    std::vector<BarrierStatus> barriers; ///< By id.
    std::vector<Breakage> breakages;
    std::vector<ObstacleId> barriersChanged; ///< Opened or destroyed on the latest tick.
    std::vector<Event> events;               ///< Of the latest tick.
};

/// The state that the rules of combat work on.
struct Battlefield : CombatState {
    Terrain terrain; ///< With the states of `barriers`.
    const Rules& rules;
    bool explains = false; ///< Whether to keep what only a frame would show.

    Battlefield(Terrain ground, const Rules& rulebook);

    const Mechanics& mechanics() const { return rules.tuning.mechanics; }
    const Mechanics& mechanicsOf(const Combatant& who) const {
        return who.mechanics == 0 ? mechanics() : ownMechanics[who.mechanics - 1U];
    }
    void setMechanics(Combatant& who, const Mechanics& own);
    Combatant& soldier(SoldierId id) { return soldiers[id.index()]; }
    const Combatant& soldier(SoldierId id) const { return soldiers[id.index()]; }
    /// Null once it is gone for good.
    const Pickup* pickup(PickupId id) const;
    Round newRound(SoldierId shooter, ai::WeaponMode weapon);
    /// Call after soldiers have moved.
    void indexCrowd();
    /// Takes on the state of another battlefield with the same map and equal rules. This one must be fresh.
    void load(const CombatState& saved);

private:
    std::vector<Presence> presences_;
    std::size_t crowdSizedFor_ = 0;
};

} // namespace sandtable

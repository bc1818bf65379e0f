#pragma once

#include <sandtable/ai/weapon.hpp>

namespace sandtable::ai {

enum class Stance : std::uint8_t { Stand, Crouch };

/// The size of a soldier.
struct Physique {
    Metres radius = 0.27F;
    Metres standing = 1.8F;
    Metres crouching = 0.95F;
    Metres eyeDrop = 0.15F; ///< From the top of the head to the eye, where shots start.

    Metres height(Stance stance) const { return stance == Stance::Stand ? standing : crouching; }
    Vec3 eye(Vec3 feet, Stance stance) const { return feet.raised(height(stance) - eyeDrop); }
};

/// A body that differs from the usual one. The host still moves and turns it; this says what to expect.
struct BodyDef {
    Physique physique{};
    float walkSpeed = 3;   ///< In m/s.
    float sprintSpeed = 6; ///< In m/s.
    float turnRate = 3600; ///< In degrees a second. `aim.turn_rate` limits it too.
};

/// What anyone can tell by looking at a soldier.
struct Body {
    Vec3 position{}; ///< Of the feet.
    Vec2 velocity{};
    Degrees facing = 0;
    Stance stance = Stance::Stand;
    float health = 100;    ///< Points; an ordinary unhurt soldier has 100.
    float armour = 0;      ///< Points; 100 halves damage.
    float suppression = 0; ///< 0..1.
    WeaponId weapon{};     ///< In hand. With none he is taken to be unarmed.
    float armourGap = 0;   ///< 0..1: the share of his armour that his back lacks. Squads flank such a man.
};

/// An enemy, never an ally or a neutral, in view on this step. A soldier keeps 16 in mind, the nearest for
/// choice.
struct Sighting {
    SoldierId id{};
    TeamId team{};
    Body body{};          ///< No health left means that he is seen to be dead.
    float visibility = 1; ///< How much of him shows, from the head down: 0..1.
};

/// An enemy who gave himself away by a noise, or by a shot that hit or came close. Without one, a soldier
/// cannot tell where to shelter from. With no id, it only rouses a soldier who is not alert.
struct Sound {
    SoldierId id{};
    TeamId team{};
    Vec3 position{};        ///< As judged by ear.
    Metres uncertainty = 0; ///< How far off that may be.
    bool gunfire = false;   ///< As opposed to footsteps.
};

/// A grenade that the soldier has noticed.
struct Hazard {
    Vec3 position{}; ///< Where it will go off.
    Metres radius = 0;
};

/// Something on the ground that the soldier can see.
struct Loot {
    PickupId id{};
    Vec3 position{};
    CarriedWeapon weapon{}; ///< With no id, it is ammunition for whatever he carries.
};

/// All that one soldier senses on one step. The spans need only last for that step.
struct Senses {
    SoldierId id{};
    Body body{};
    std::span<const CarriedWeapon> weapons{};
    std::size_t carryLimit = maxCarriedWeapons;
    ModeId mode{}; ///< Of the weapon in hand. A game that has no modes leaves it at none.
    /// He pulls the trigger only while it is `Active` or `Firing`, which lasts from a shot until the next is
    /// possible.
    WeaponState weaponState = WeaponState::Active;
    Degrees recoil = 0; ///< Error that the weapon adds to the aim by itself.
    float damage = 0;   ///< Health lost since the last step.
    std::span<const Sighting> sightings{};
    std::span<const Sound> sounds{};
    std::span<const Hazard> hazards{};
    std::span<const Loot> loot{};
    /// The ladder, vault or drop that the host is carrying him over. It ignores his move and his trigger
    /// until it has put him down at the far end.
    LinkId crossing{};
};

/// The buttons that one soldier presses on one step. A human player produces the same.
struct Intent {
    Vec2 move{}; ///< Length 0..1, as a share of the top speed.
    bool sprint = false;
    Degrees heading = 0; ///< Of the aim, error included.
    Degrees pitch = 0;
    Stance stance = Stance::Stand;
    bool trigger = false;       ///< Fires the selected mode. Only an automatic one goes on while it is held.
    bool secondTrigger = false; ///< Fires the other half of a twin weapon. Only a human presses it.
    float power = 1;     ///< Of a throw, as a share of its speed. He holds it, and his aim, for `windUp`.
    bool reload = false; ///< Held, it loads round after round.
    WeaponId weapon{};   ///< To have in hand; none keeps the present one.
    ModeId mode{};       ///< Of that weapon; none keeps the present one.
    int cycle = 0;       ///< 1 for the next weapon, -1 for the previous. Only a human does this.
    WeaponId drop{};
    PickupId pickUp{}; ///< Must be within arm's reach.
    /// Held within about 1 m of a door, it opens or breaches it. Held within about 0.8 m of either end of any
    /// other link, it starts the crossing, once nobody else is on a ladder.
    LinkId use{};
    /// He lies in ambush. Crouched as he is, he should see what he would standing, and be seen only from a
    /// few metres.
    bool lurk = false;

    friend bool operator==(const Intent&, const Intent&) = default;
};

} // namespace sandtable::ai

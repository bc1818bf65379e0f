#pragma once

#include <sandtable/ai/fixed_list.hpp>
#include <sandtable/ai/ids.hpp>
#include <sandtable/ai/math.hpp>

#include <span>
#include <string>

namespace sandtable::ai {

/// The job that a weapon is wanted for. `Scan` is watching far ground for a target.
enum class Usage : std::uint8_t { Direct, Spray, Suppress, Snipe, Scan, Lob };
inline constexpr std::size_t usageCount = 6;

enum class WeaponState : std::uint8_t { Inactive, Equipping, Active, Firing, Reloading, PuttingDown };

enum class FireType : std::uint8_t { Instant, Projectile, Melee, Beam };

/// What one pull of the trigger does.
enum class TriggerKind : std::uint8_t { Auto, Semi, Burst };

enum class ReloadKind : std::uint8_t {
    Clip,  ///< The old clip goes, with whatever is left in it.
    Pool,  ///< The magazine is topped up from the spare rounds.
    Round, ///< One round at a time, for as long as he keeps at it.
};

inline constexpr std::size_t maxCarriedWeapons = 10;
inline constexpr std::size_t maxModes = 6;
/// A twin weapon, such as a rifle with a launcher, has two supplies of ammunition.
inline constexpr std::size_t maxFeeds = 2;

/// One supply of ammunition.
struct FeedFacts {
    int magazine = 30;
    int fullLoad = 30; ///< Rounds that a fresh soldier has in all.
    ReloadKind reloadKind = ReloadKind::Clip;
    Seconds reload = 2; ///< For a clip, a top-up or one round.
};

/// One way to fire a weapon.
struct ModeFacts {
    std::array<float, usageCount> suitability{}; ///< 0..1 for each `Usage`.
    FireType type = FireType::Instant;
    TriggerKind trigger = TriggerKind::Auto;
    std::size_t feed = 0;
    int cost = 1;  ///< Rounds that a shot uses; may be 0.
    int burst = 1; ///< Shots before the trigger is eased, or that one pull fires in burst mode.
    int pellets = 1;
    Metres range = 40;   ///< Fitness falls off beyond this.
    Metres minRange = 0; ///< Fitness falls off inside this.
    Metres reach = 120;  ///< Useless beyond this.
    Seconds refire = 0.1F;
    Seconds windUp = 0;
    float damage = 20;      ///< Of one pellet.
    float dps = 0;          ///< As quoted for voting; 0 works it out from damage and refire.
    float armourEffect = 1; ///< Scales the target's armour.
    Degrees spread = 0;
    Degrees climb = 0;    ///< How far each shot lifts the muzzle.
    float steadiness = 1; ///< Divides the settled aim error.
    float handiness = 1;  ///< Divides the error from tracking and from moving; a laser sight raises it.
    float zoom = 1;
    Metres loudness = 70;
    bool penetrates = false; ///< Thin walls.
    float discharge = 0;     ///< Above 0, firing it in water is suicide.
    // Of a projectile.
    float speed = 0;         ///< At full power, in m/s.
    float gravity = 0;       ///< In m/s^2.
    Degrees launchPitch = 0; ///< It leaves this far above the aim.
    Seconds fuse = 3;        ///< Its longest flight.
    float bounce = 0;        ///< 0 if it stops at the first thing that it strikes.
    bool thrown = false;     ///< Its power can be varied, and a throw that has begun cannot be stopped.
    Metres blastRadius = 0;
    float selfSplash = 1; ///< Share of the blast that the shooter takes.
    std::string name{};   ///< Empty when the weapon has no other mode.
    Metres smokeRadius =
        0; ///< Of the cloud that a projectile leaves. Such a mode is used only when a squad orders it.
    Seconds smokeTime = 0; ///< How long that cloud stops sight.

    float suits(Usage usage) const { return suitability[static_cast<std::size_t>(usage)]; }
    bool flies() const { return type == FireType::Projectile && speed > 0; }
    /// How near to him it must not go off.
    Metres dangerRadius() const { return selfSplash > 0 ? blastRadius : 0; }
    /// It is dropped on a place rather than aimed at a man.
    bool lobbed() const { return flies() && gravity > 0 && suits(Usage::Lob) > 0; }
};

struct Ammo {
    int rounds = 0; ///< In the weapon.
    int spare = 0;  ///< Rounds, whether loose or in clips.

    int total() const { return rounds + spare; }
    friend bool operator==(Ammo, Ammo) = default;
};

struct CarriedWeapon {
    WeaponId id{};
    std::array<Ammo, maxFeeds> ammo{};

    const Ammo& ammoFor(const ModeFacts& mode) const { return ammo[std::min(mode.feed, maxFeeds - 1)]; }
    bool loaded(const ModeFacts& mode) const { return ammoFor(mode).rounds >= mode.cost; }
    /// Whether it can fire in that mode, now or after a reload.
    bool supplied(const ModeFacts& mode) const { return loaded(mode) || ammoFor(mode).spare >= mode.cost; }
};

/// What a soldier knows about a type of weapon.
struct WeaponFacts {
    FixedList<ModeFacts, maxModes> modes{}; ///< Indexed by `ModeId`; at least one.
    FixedList<FeedFacts, maxFeeds> feeds{};
    Seconds equip = 0.33F;
    Seconds putDown = 0.33F;
    float strength = 1; ///< How much it adds to its bearer's confidence; a rifle is 1.
    std::string name{};

    /// The first mode for none.
    const ModeFacts& mode(ModeId id) const { return modes[id && id.index() < modes.size() ? id.index() : 0]; }
    bool spent(const CarriedWeapon& carried) const {
        return std::none_of(modes.begin(), modes.end(),
                            [&](const ModeFacts& m) { return carried.supplied(m); });
    }
};

/// A weapon in one of its modes.
struct WeaponMode {
    WeaponId weapon{};
    ModeId mode{};

    friend bool operator==(WeaponMode, WeaponMode) = default;
};

/// As in "rifle/burst", or just "rifle" for none of its modes or its only one. The weapon must be in the
/// list.
std::string nameOf(WeaponMode option, std::span<const WeaponFacts> weapons);
/// None if no weapon has that name.
WeaponId weaponNamed(std::span<const WeaponFacts> weapons, std::string_view name);
/// A weapon as it is issued: loaded, with all its spare ammunition. It has no id if there is no such weapon.
CarriedWeapon issue(std::span<const WeaponFacts> weapons, WeaponId id);

} // namespace sandtable::ai

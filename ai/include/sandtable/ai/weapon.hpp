#pragma once

#include <sandtable/ai/ids.hpp>
#include <sandtable/ai/math.hpp>

#include <array>

namespace sandtable::ai {

/// The job that a weapon is wanted for.
enum class Usage : std::uint8_t { Direct, Spray, Suppress, Snipe, Lob };
inline constexpr std::size_t usageCount = 5;

enum class WeaponState : std::uint8_t { Inactive, Equipping, Active, Firing, Reloading, PuttingDown };

inline constexpr std::size_t maxCarriedWeapons = 10;

/// What a soldier knows about a type of weapon.
struct WeaponFacts {
    std::array<float, usageCount> suitability{}; ///< 0..1 for each `Usage`.
    Metres range = 40;                           ///< Fitness falls off beyond this.
    Metres minRange = 0;                         ///< Fitness falls off inside this.
    Metres reach = 120;                          ///< Useless beyond this.
    int magazine = 30;
    int burst = 3;         ///< Rounds to fire before easing off the trigger.
    Seconds refire = 0.1F; ///< Between rounds.
    float steadiness = 1;  ///< Divides the aim error: above 1 for a scope.
    float strength = 1;    ///< How much it adds to its bearer's confidence; a rifle is 1.
    float speed = 0;       ///< Of the projectile at full power, in m/s; 0 hits instantly.
    float gravity = 0;     ///< On the projectile, in m/s^2.
    Metres blastRadius = 0;

    float suits(Usage usage) const { return suitability[static_cast<std::size_t>(usage)]; }
    bool lobbed() const { return speed > 0 && gravity > 0; }
};

struct CarriedWeapon {
    WeaponId id;
    int rounds = 0; ///< In the weapon.
    int clips = 0;  ///< Spare, each a full magazine.

    bool spent() const { return rounds <= 0 && clips <= 0; }
};

} // namespace sandtable::ai

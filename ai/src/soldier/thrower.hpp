#pragma once

#include "soldier/self.hpp"
#include "weapons/aim.hpp"
#include "weapons/throw_plan.hpp"

namespace sandtable::ai {

/// Throws a grenade: finds an arc, readies the weapon, checks again, and is committed once the pin is out.
class Thrower {
public:
    /// Looks for a throw from `feet`, and returns why there is none.
    Reason consider(const Context& ctx, const Self& self, WeaponId weapon, Vec3 feet);
    /// Starts on the throw that `consider` has just found.
    void begin(const Context& ctx, const Self& self);
    /// Gives up, unless the pin is out.
    void abandon() { phase_ = phase_ == Phase::Committed ? phase_ : Phase::Idle; }
    void act(const Context& ctx, const Self& self, Aim& aim, Intent& intent);

    bool busy() const { return phase_ != Phase::Idle; }
    bool committed() const { return phase_ == Phase::Committed; }

private:
    enum class Phase : std::uint8_t { Idle, Readying, Committed };

    void pullPin(const Context& ctx, const Self& self, Intent& intent);

    Phase phase_ = Phase::Idle;
    WeaponId weapon_;
    Vec3 mark_;
    ThrowPlan plan_;
    Moment planned_;
    Moment started_;
    int rounds_ = 0; ///< When the pin was pulled.
};

/// How good a mark the soldier's target is for a grenade: one who shelters and stays put, or a group.
float lobChance(const Context& ctx, const Self& self);

} // namespace sandtable::ai

#pragma once

#include "cache.hpp"
#include "soldier/self.hpp"
#include "weapons/aim.hpp"
#include "weapons/arc_plan.hpp"

namespace sandtable::ai {

/// Lobs a grenade, by hand or from a launcher: finds an arc, readies the weapon, checks again, and keeps his
/// aim once the pin is out.
class Thrower {
public:
    /// Looks for a lob from `feet`, and returns why there is none.
    Reason consider(const Context& ctx, const Self& self, WeaponMode weapon, Vec3 feet);
    /// Starts on the lob that `consider` has just found.
    void begin(const Context& ctx, const Self& self);
    /// Gives up, unless the pin is out.
    void abandon() { phase_ = phase_ == Phase::Committed ? phase_ : Phase::Idle; }
    void act(const Context& ctx, const Self& self, Aim& aim, Intent& intent);

    bool busy() const { return phase_ != Phase::Idle; }
    bool committed() const { return phase_ == Phase::Committed; }
    /// The arcs of a recent search.
    std::span<const ArcTrial> trials(const Context& ctx) const;

private:
    enum class Phase : std::uint8_t { Idle, Readying, Committed };

    Reason plan(const Context& ctx, const Self& self, Vec3 feet);
    void pullPin(const Context& ctx, const Self& self, Aim& aim, Intent& intent);

    Phase phase_ = Phase::Idle;
    WeaponMode weapon_;
    ArcPlan plan_;
    Cold<ArcTrials> trials_;
    Moment planned_;
    Moment deadline_;
    int rounds_ = 0; ///< When the pin was pulled.
};

/// How good a mark the soldier's target is for a grenade: one who shelters and stays put, or a group.
float lobChance(const Context& ctx, const Self& self);

} // namespace sandtable::ai

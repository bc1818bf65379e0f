#pragma once

#include "soldier/body/self.hpp"
#include "weapons/arc_plan.hpp"

namespace sandtable::ai {

/// Finds a safe arc for a grenade at a soldier's target, by hand or from a launcher.
class LobPlanner {
public:
    /// Looks for a lob from `feet`, and returns why there is none. It does not search again too soon.
    Reason consider(const Context& ctx, const Self& self, WeaponMode weapon, Vec3 feet);
    /// Searches now, with the weapon that was last considered.
    Reason replan(const Context& ctx, const Self& self, Vec3 feet);

    WeaponMode weapon() const { return weapon_; }
    const ArcPlan& plan() const { return plan_; }
    /// The arcs of a recent search.
    std::span<const ArcTrial> trials(const Context& ctx) const;

    void serialise(auto& w) {
        w("weapon", weapon_);
        w("plan", plan_);
        w("trials", *trials_);
        w("planned", planned_);
    }

private:
    WeaponMode weapon_;
    ArcPlan plan_;
    Cold<ArcTrials> trials_;
    Moment planned_;
};

/// How good a mark the soldier's target is for a grenade: one who shelters and stays put, or a group.
float lobChance(const Context& ctx, const Self& self);

} // namespace sandtable::ai

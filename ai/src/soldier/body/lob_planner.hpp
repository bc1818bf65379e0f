#pragma once

#include "soldier/body/self.hpp"
#include "weapons/arc_plan.hpp"

namespace sandtable::ai {

/// What has come of a `LobOrder`.
struct LobAnswer {
    Moment order;               ///< When that was given.
    Reason veto = Reason::None; ///< Why he has not thrown, if he has not.
    Moment bursts{};

    void serialise(auto& w) {
        w("order", order);
        w("veto", veto);
        w("bursts", bursts);
    }
};

/// Whether an enemy is in plain view so near that he had better keep to his gun.
bool tooNearToThrow(const Self& self);

/// None if he has nothing of the kind to throw by hand.
WeaponMode weaponToLob(const Context& ctx, std::span<const CarriedWeapon> carried, LobKind kind);

/// Finds a safe arc for a grenade at a soldier's target, by hand or from a launcher.
class LobPlanner {
public:
    /// Looks for a lob from `feet`, and returns why there is none. It does not search again too soon.
    Reason consider(const Context& ctx, const Self& self, WeaponMode weapon, Vec3 feet);
    /// Searches now, with the weapon that was last considered.
    Reason replan(const Context& ctx, const Self& self, Vec3 feet);

    /// Searches for the throw that he has been ordered to make.
    Reason planOrder(const Context& ctx, const Self& self, const LobOrder& order, Vec3 feet);
    void setAnswer(const LobAnswer& answer) { answer_ = answer; }
    const LobAnswer& answer() const { return answer_; }

    WeaponMode weapon() const { return weapon_; }
    const ArcPlan& plan() const { return plan_; }
    /// The arcs of a recent search.
    std::span<const ArcTrial> trials(const Context& ctx) const;

    void serialise(auto& w) {
        w("weapon", weapon_);
        w("plan", plan_);
        w("trials", *trials_);
        w("planned", planned_);
        w("answer", answer_);
    }

private:
    WeaponMode weapon_;
    ArcPlan plan_;
    Cold<ArcTrials> trials_;
    Moment planned_;
    LobAnswer answer_;
};

/// How good a mark the soldier's target is for a grenade: one who shelters and stays put, or a group.
float lobChance(const Context& ctx, const Self& self);

} // namespace sandtable::ai

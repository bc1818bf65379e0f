#pragma once

#include "engine/content/weapon_def.hpp"

#include <sandtable/ai/senses.hpp>

namespace sandtable {

/// What a soldier's weapon did during one step.
struct ArmsActivity {
    int rounds = 0; ///< Fired.
    WeaponId fired;
    bool switched = false;  ///< A different weapon came to hand.
    bool reloading = false; ///< A reload began.
};

/// A soldier's weapons and the state of the one in his hand. Timers carry their remainder from step to step,
/// so no rate depends on the length of a step.
class Arms {
public:
    /// The first weapon starts in hand, ready.
    Arms(std::span<const WeaponDef> catalogue, std::vector<ai::CarriedWeapon> carried);

    /// Reads the intent's trigger, reload and weapon.
    ArmsActivity step(Seconds dt, const ai::Intent& intent);

    std::span<const ai::CarriedWeapon> carried() const { return carried_; }
    /// None when unarmed.
    WeaponId inHand() const { return carried_.empty() ? WeaponId{} : carried_[hand_].id; }
    ai::WeaponState state() const { return state_; }
    Degrees recoil() const { return recoil_; }

private:
    const WeaponDef& def() const { return catalogue_[inHand().index()]; }
    void enter(ai::WeaponState state, Seconds duration);
    void finishState(ArmsActivity& activity);
    /// Leaves the active state if there is something to do.
    bool startSomething(const ai::Intent& intent, ArmsActivity& activity);

    std::span<const WeaponDef> catalogue_;
    std::vector<ai::CarriedWeapon> carried_;
    std::size_t hand_ = 0;
    std::size_t pending_ = 0; ///< The weapon that he wants in hand.
    ai::WeaponState state_;
    bool windingUp_ = false;
    Seconds timer_ = 0;
    Degrees recoil_ = 0;
};

} // namespace sandtable

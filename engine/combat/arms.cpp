#include "engine/combat/arms.hpp"

namespace sandtable {
namespace {

using ai::WeaponState;

/// Recoil falls to 37% in this time.
constexpr Seconds recoilRecovery = 0.35F;

} // namespace

Arms::Arms(std::span<const WeaponDef> catalogue, std::vector<ai::CarriedWeapon> carried)
    : catalogue_(catalogue), carried_(std::move(carried)),
      state_(carried_.empty() ? WeaponState::Inactive : WeaponState::Active) {}

ArmsActivity Arms::step(Seconds dt, const ai::Intent& intent) {
    ArmsActivity activity;
    if (carried_.empty()) {
        return activity;
    }
    recoil_ = recoil_ > 0.001F ? recoil_ * std::exp(-dt / recoilRecovery) : 0;
    for (std::size_t i = 0; i < carried_.size(); ++i) {
        pending_ = carried_[i].id == intent.weapon ? i : pending_;
    }
    if (state_ == WeaponState::Reloading && pending_ != hand_) {
        enter(WeaponState::Active, 0);
    }
    while (state_ != WeaponState::Active || startSomething(intent, activity)) {
        if (timer_ >= dt) {
            timer_ -= dt;
            break;
        }
        dt -= timer_;
        finishState(activity);
    }
    return activity;
}

void Arms::enter(WeaponState state, Seconds duration) {
    state_ = state;
    timer_ = duration;
}

bool Arms::startSomething(const ai::Intent& intent, ArmsActivity& activity) {
    const ai::CarriedWeapon& weapon = carried_[hand_];
    if (pending_ != hand_) {
        enter(WeaponState::PuttingDown, def().putDown);
    } else if (intent.reload && weapon.clips > 0 && weapon.rounds < def().magazine) {
        enter(WeaponState::Reloading, def().reload);
        activity.reloading = true;
    } else if (intent.trigger && weapon.rounds > 0 && (!activity.fired || activity.fired == weapon.id)) {
        enter(WeaponState::Firing, def().windUp);
        windingUp_ = true;
    }
    return state_ != WeaponState::Active;
}

void Arms::finishState(ArmsActivity& activity) {
    ai::CarriedWeapon& weapon = carried_[hand_];
    if (state_ == WeaponState::PuttingDown) {
        activity.switched = hand_ != pending_;
        hand_ = pending_;
        enter(WeaponState::Equipping, def().equip);
        return;
    }
    if (windingUp_) {
        windingUp_ = false;
        --weapon.rounds;
        ++activity.rounds;
        activity.fired = weapon.id;
        recoil_ += def().recoil;
        enter(WeaponState::Firing, def().refire);
        return;
    }
    if (state_ == WeaponState::Reloading) {
        --weapon.clips;
        weapon.rounds = def().magazine;
    }
    enter(WeaponState::Active, 0);
}

} // namespace sandtable

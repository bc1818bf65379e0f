#include "engine/combat/arms.hpp"

#include <utility>

namespace sandtable {
namespace {

using ai::WeaponState;

/// Recoil and climb fall to 37% in this time.
constexpr Seconds recoilRecovery = 0.35F;
constexpr ModeId firstMode{1};

Degrees recovered(Degrees kick, Seconds dt) {
    return kick > 0.001F ? kick * std::exp(-dt / recoilRecovery) : 0;
}

} // namespace

Arms::Arms(const Inventory& inventory) : inventory_(inventory) {
    if (!inventory_.carried().empty()) {
        status_.state = WeaponState::Active;
        status_.hand = {inventory_.carried()[0].id, firstMode};
        announced_ = status_.hand.weapon;
    }
}

void Arms::press(const ai::Intent& intent) {
    const WeaponId coming = status_.pendingWeapon ? status_.pendingWeapon : status_.hand.weapon;
    const WeaponId asked = intent.cycle != 0 ? inventory_.neighbour(coming, intent.cycle) : intent.weapon;
    if (asked && asked != coming) {
        select(asked);
    }
    if (intent.mode) {
        selectMode({asked ? asked : coming, intent.mode});
    }
    for (const Trigger trigger : {Trigger::First, Trigger::Second}) {
        const bool down = trigger == Trigger::First ? intent.trigger : intent.secondTrigger;
        if (std::exchange(triggersHeld_[static_cast<std::size_t>(trigger)], down) != down) {
            down ? startFire(trigger) : stopFire(trigger);
        }
    }
    reloadHeld_ = intent.reload;
}

bool Arms::select(WeaponId weapon) {
    if (!inventory_.usable(weapon) || pinOut()) {
        return false;
    }
    if (weapon == status_.hand.weapon && status_.state != WeaponState::PuttingDown) {
        status_.pendingWeapon = {};
        status_.putDownDeferred = false;
        return true;
    }
    status_.pendingWeapon = weapon;
    switch (status_.state) {
    case WeaponState::Inactive: equip(weapon); break;
    case WeaponState::Active:
    case WeaponState::Reloading: putDown(); break;
    case WeaponState::Equipping:
    case WeaponState::Firing: status_.putDownDeferred = true; break;
    case WeaponState::PuttingDown: break;
    }
    return true;
}

void Arms::selectMode(ai::WeaponMode option) {
    if (inventory_.find(option.weapon) != nullptr && option.mode &&
        option.mode.index() < inventory_.def(option.weapon).modes.size()) {
        wantedMode_ = option;
    }
}

bool Arms::give(ai::CarriedWeapon& item) {
    const WeaponId id = item.id;
    const bool took = inventory_.give(item);
    if (took && !status_.hand.weapon) {
        equip(id);
    }
    return took;
}

std::optional<ai::CarriedWeapon> Arms::drop(WeaponId weapon) {
    const bool inHand = weapon == status_.hand.weapon;
    const std::optional<ai::CarriedWeapon> dropped =
        inHand && pinOut() ? std::nullopt : inventory_.remove(weapon);
    if (dropped && weapon == status_.pendingWeapon) {
        status_.pendingWeapon = {};
        status_.putDownDeferred = false;
    }
    if (dropped && inHand) {
        const WeaponId next = status_.pendingWeapon ? status_.pendingWeapon : inventory_.strongest();
        status_ = {};
        if (!inventory_.carried().empty()) {
            equip(next ? next : inventory_.carried()[0].id);
        }
    }
    return dropped;
}

int Arms::dump(ai::WeaponMode option) {
    ai::CarriedWeapon* weapon = inventory_.find(option.weapon);
    const std::size_t feed = weapon != nullptr ? inventory_.def(option.weapon).mode(option.mode).feed : 0;
    return weapon != nullptr ? std::exchange(weapon->ammo[feed].rounds, 0) : 0;
}

std::optional<Shot> Arms::fumble() {
    return pinOut() ? std::optional(fire()) : std::nullopt;
}

float Arms::zoom() const {
    const bool up = status_.state == WeaponState::Active || status_.state == WeaponState::Firing;
    return up ? def().mode(status_.hand.mode).zoom : 1;
}

ArmsActivity Arms::step(Seconds dt) {
    ArmsActivity activity;
    recoil_ = recovered(recoil_, dt);
    climb_ = recovered(climb_, dt);
    if (status_.windingUp && !pinOut() && (!pending(firingBy_) || status_.putDownDeferred)) {
        enter(WeaponState::Active, 0);
    }
    while (status_.state != WeaponState::Inactive && !activity.shots.full() &&
           (status_.state != WeaponState::Active || startSomething(activity))) {
        if (timer_ >= dt) {
            timer_ -= dt;
            break;
        }
        dt -= timer_;
        finishState(activity);
    }
    activity.switched = std::exchange(announced_, status_.hand.weapon) != status_.hand.weapon && announced_;
    return activity;
}

ModeId Arms::modeOf(Trigger trigger) const {
    return trigger == Trigger::First ? status_.hand.mode : def().otherHalf(status_.hand.mode);
}

void Arms::enter(WeaponState state, Seconds duration) {
    loadingSeries_ = status_.state == WeaponState::Reloading && state == WeaponState::Active;
    status_.state = state;
    status_.windingUp = false;
    status_.shotsFired = state == WeaponState::Firing ? status_.shotsFired : 0;
    timer_ = duration;
}

void Arms::putDown() {
    status_.putDownDeferred = false;
    status_.pendingFire = {};
    enter(WeaponState::PuttingDown, def().putDown);
}

void Arms::equip(WeaponId weapon) {
    status_.hand = {weapon, wantedMode_.weapon == weapon ? wantedMode_.mode : firstMode};
    status_.pendingWeapon = {};
    enter(WeaponState::Equipping, def().equip);
}

bool Arms::startSomething(ArmsActivity& activity) {
    status_.hand = wantedMode_.weapon == status_.hand.weapon ? wantedMode_ : status_.hand;
    if (status_.putDownDeferred) {
        putDown();
        return true;
    }
    if (def().spent(held())) {
        return select(inventory_.strongest());
    }
    for (const Trigger trigger : {Trigger::First, Trigger::Second}) {
        if (!pending(trigger) || !modeOf(trigger)) {
            continue;
        }
        const ModeDef& mode = def().mode(modeOf(trigger));
        if (held().loaded(mode)) {
            firingBy_ = trigger;
            firing_ = modeOf(trigger);
            enter(WeaponState::Firing, mode.windUp);
            status_.windingUp = true;
            return true;
        }
        if (startReload(mode.feed, activity)) {
            return true;
        }
    }
    const std::size_t feed = def().mode(status_.hand.mode).feed;
    if (reloadHeld_ &&
        (startReload(feed, activity) || (!loadingSeries_ && startReload(1 - feed, activity)))) {
        return true;
    }
    loadingSeries_ = false;
    return false;
}

bool Arms::startReload(std::size_t feed, ArmsActivity& activity) {
    if (feed >= def().feeds.size()) {
        return false;
    }
    const FeedDef& supply = def().feeds[feed];
    const ai::Ammo& ammo = held().ammo[feed];
    if (ammo.rounds >= supply.magazine ||
        ammo.spare <= (supply.reloadKind == ai::ReloadKind::Clip ? ammo.rounds : 0)) {
        return false;
    }
    activity.reloading = activity.reloading || !loadingSeries_;
    reloadingFeed_ = feed;
    enter(WeaponState::Reloading, supply.reload);
    return true;
}

void Arms::finishState(ArmsActivity& activity) {
    if (status_.state == WeaponState::PuttingDown) {
        equip(status_.pendingWeapon ? status_.pendingWeapon : status_.hand.weapon);
    } else if (status_.state == WeaponState::Firing && shouldRefire()) {
        activity.shots.add(fire());
    } else {
        if (status_.state == WeaponState::Reloading) {
            finishReload(activity);
        }
        enter(WeaponState::Active, 0);
    }
}

void Arms::finishReload(ArmsActivity& activity) {
    const FeedDef& feed = def().feeds[reloadingFeed_];
    ai::Ammo& ammo = held().ammo[reloadingFeed_];
    if (feed.reloadKind == ai::ReloadKind::Clip) {
        activity.discarded += std::exchange(ammo.rounds, 0);
    }
    const int moved = std::min(
        {feed.magazine - ammo.rounds, ammo.spare, feed.reloadKind == ai::ReloadKind::Round ? 1 : ammo.spare});
    ammo = {ammo.rounds + moved, ammo.spare - moved};
}

bool Arms::shouldRefire() {
    const ModeDef& mode = def().mode(firing_);
    if (!held().loaded(mode) || status_.windingUp) {
        return held().loaded(mode);
    }
    if (mode.trigger == ai::TriggerKind::Burst) {
        return status_.shotsFired < mode.burst;
    }
    const bool modeChanging = wantedMode_.weapon == status_.hand.weapon && wantedMode_ != status_.hand;
    return mode.trigger == ai::TriggerKind::Auto && !mode.thrown && pending(firingBy_) &&
           !status_.putDownDeferred && !modeChanging;
}

Shot Arms::fire() {
    const ModeDef& mode = def().mode(firing_);
    const Shot shot{{status_.hand.weapon, firing_}, recoil_, climb_};
    held().ammo[mode.feed].rounds -= mode.cost;
    recoil_ += mode.recoil;
    climb_ += mode.climb;
    if (status_.shotsFired++ == 0 && mode.trigger != ai::TriggerKind::Auto) {
        stopFire(firingBy_);
    }
    enter(WeaponState::Firing, mode.refire);
    return shot;
}

} // namespace sandtable

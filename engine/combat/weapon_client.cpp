#include "engine/combat/weapon_client.hpp"

#include <utility>

namespace sandtable {

ai::Intent weaponButtons(const ai::Intent& intent) {
    return {.move = {},
            .trigger = intent.trigger,
            .secondTrigger = intent.secondTrigger,
            .reload = intent.reload,
            .weapon = intent.weapon,
            .mode = intent.mode,
            .cycle = intent.cycle,
            .drop = intent.drop,
            .pickUp = intent.pickUp};
}

ai::Intent stillHeld(ai::Intent intent) {
    intent.weapon = intent.drop = {};
    intent.mode = {};
    intent.pickUp = {};
    intent.cycle = 0;
    return intent;
}

bool sameWeapons(const Arms& a, const Arms& b) {
    const std::span<const ai::CarriedWeapon> one = a.inventory().carried();
    const std::span<const ai::CarriedWeapon> other = b.inventory().carried();
    return a.status() == b.status() &&
           std::equal(one.begin(), one.end(), other.begin(), other.end(),
                      [](const auto& x, const auto& y) { return x.id == y.id && x.ammo == y.ammo; });
}

WeaponClient::WeaponClient(const Arms& arms, const ai::Intent& held, Tick now)
    : arms_(arms), base_{arms}, commands_{{now - 1, stillHeld(weaponButtons(held))}}, now_(now) {
    for (const ai::CarriedWeapon& weapon : arms.inventory().carried()) {
        owned_.push_back(weapon.id);
    }
}

std::size_t WeaponClient::advance(const ai::Intent& buttons) {
    // Whether a pickup is in reach is for the authority to say, and so is the drop that makes room for it.
    if (buttons.drop && !buttons.pickUp) {
        arms_.drop(buttons.drop);
    }
    arms_.press(buttons);
    return awaitingOwner() ? 0 : arms_.step(tickLength).shots.size();
}

std::optional<ai::Intent> WeaponClient::step(const ai::Intent& intent) {
    ai::Intent buttons = weaponButtons(intent);
    if (const ArmsStatus& status = arms_.status(); buttons.cycle != 0) {
        // The authority is told which weapon he meant, as its own next one may differ.
        buttons.weapon =
            arms_.inventory().neighbour(status.pendingWeapon ? status.pendingWeapon : status.hand.weapon,
                                        std::exchange(buttons.cycle, 0));
    }
    const bool changed = buttons != stillHeld(commands_.back().buttons);
    if (changed) {
        commands_.push_back({now_, buttons});
    }
    shots_ = advance(buttons);
    ++now_;
    return changed ? std::optional(buttons) : std::nullopt;
}

bool WeaponClient::correct(const Correction& correction) {
    commands_.erase(commands_.begin(),
                    commands_.begin() + static_cast<std::ptrdiff_t>(correction.taken - base_.taken));
    base_ = correction;
    std::erase_if(owned_, [&](WeaponId id) { return base_.arms.inventory().find(id) == nullptr; });
    return replay();
}

bool WeaponClient::learnOwner(WeaponId weapon) {
    owned_.push_back(weapon);
    return replay();
}

bool WeaponClient::replay() {
    const Arms predicted = std::exchange(arms_, base_.arms);
    auto next = commands_.begin() + 1;
    for (Tick tick = commands_.front().tick + base_.age + 1; tick < now_ || next != commands_.end(); ++tick) {
        if (next != commands_.end() && next->tick <= tick) {
            advance((next++)->buttons);
        } else {
            advance(stillHeld((next - 1)->buttons));
        }
    }
    return !sameWeapons(predicted, arms_);
}

} // namespace sandtable

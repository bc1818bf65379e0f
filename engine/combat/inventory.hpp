#pragma once

#include "engine/content/assets/weapon_def.hpp"

namespace sandtable {

/// The weapons that one soldier carries, in the order that he got them, with their ammunition.
class Inventory {
public:
    Inventory(std::span<const WeaponDef> catalogue, std::span<const ai::CarriedWeapon> carried,
              std::size_t limit);

    /// Points a copy at the catalogue of the fight that it has been loaded into.
    void rebind(std::span<const WeaponDef> catalogue) { catalogue_ = catalogue; }

    std::span<const ai::CarriedWeapon> carried() const { return carried_; }
    std::size_t limit() const { return limit_; }
    const WeaponDef& def(WeaponId id) const { return catalogue_[id.index()]; }
    /// Null if he does not have it.
    const ai::CarriedWeapon* find(WeaponId id) const;
    ai::CarriedWeapon* find(WeaponId id);
    /// Whether he has it, and it can fire now or after a reload.
    bool usable(WeaponId id) const { return find(id) != nullptr && !def(id).spent(*find(id)); }
    /// The strongest usable weapon, a grenade last; none if all are spent.
    WeaponId strongest() const;
    /// The usable weapon after `from`, or before it for a negative `step`, going round.
    WeaponId neighbour(WeaponId from, int step) const;

    /// Takes a weapon that he lacks, if he has room, and clears `item`. From one that he has, he takes as
    /// much ammunition as he can hold and leaves the rest. Returns whether he took anything.
    bool give(ai::CarriedWeapon& item);
    /// Brings every weapon up to a full load, and returns the rounds that this took.
    int resupply();
    /// Takes a new limit, and moves the rounds that a magazine no longer holds to the spare ones.
    void refit(std::size_t limit);
    /// Nothing if he does not have it.
    std::optional<ai::CarriedWeapon> remove(WeaponId id);

private:
    std::span<const WeaponDef> catalogue_;
    ai::FixedList<ai::CarriedWeapon, ai::maxCarriedWeapons> carried_;
    std::size_t limit_;
};

} // namespace sandtable

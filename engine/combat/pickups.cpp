#include "engine/combat/pickups.hpp"

namespace sandtable {
namespace {

void add(Battlefield& field, Pickup pickup, Vec3 at) {
    ++field.lastPickup.value;
    pickup.id = field.lastPickup;
    pickup.position = field.terrain.onGround(at);
    field.pickups.push_back(pickup);
    field.pickupsChanged = true;
}

void drop(Battlefield& field, Combatant& soldier, WeaponId weapon) {
    if (weapon && weapon.index() < field.rules.weapons.size() && field.rules.weapon(weapon).natural) {
        return;
    }
    if (const std::optional<ai::CarriedWeapon> item = soldier.arms.drop(weapon)) {
        field.events.push_back({EventType::Drop, soldier.id, {weapon, {}}, soldier.body.position});
        leave(field, *item, soldier.body.position);
    }
}

bool withinReach(const Battlefield& field, const Combatant& soldier, PickupId id) {
    const Pickup* pickup = field.pickup(id);
    return pickup != nullptr && pickup->there(field.tick) &&
           length(pickup->position - soldier.body.position) <= armsReach &&
           field.terrain.clear(soldier.eye(), pickup->position.raised(0.3F), Medium::Solid);
}

void take(Battlefield& field, Combatant& soldier, Pickup& pickup) {
    ai::CarriedWeapon rest = pickup.item;
    if (pickup.item.id ? !soldier.arms.give(rest) : soldier.arms.resupply() == 0) {
        return;
    }
    field.events.push_back({EventType::Pickup, soldier.id, {pickup.item.id, {}}, pickup.position});

    if (pickup.respawn > 0) {
        pickup.returns = field.tick + pickup.respawn;
        field.pickupsGone.push_back(pickup.id);
    } else if (rest.ammo[0].total() + rest.ammo[1].total() > 0) {
        pickup.item = rest;
    } else {
        pickup.expires = field.tick;
    }
}

} // namespace

void placePickups(Battlefield& field, std::span<const MapPickup> pickups) {
    for (const MapPickup& placed : pickups) {
        Pickup pickup;
        pickup.item = placed.item;
        pickup.placed = true;
        pickup.respawn = placed.respawn > 0 ? std::max(tickAt(placed.respawn), 1) : 0;
        add(field, pickup, placed.at);
    }
    field.pickupsChanged = true;
    tidyPickups(field);
}

void leave(Battlefield& field, const ai::CarriedWeapon& item, Vec3 at) {
    if (!field.rules.weapon(item.id).spent(item)) {
        Pickup pickup;
        pickup.item = item;
        pickup.expires = field.tick + tickAt(field.mechanics().dropLifetime);
        add(field, pickup, at);
    }
}

void handleItems(Battlefield& field, Combatant& soldier, const ai::Intent& intent) {
    const bool taking = intent.pickUp && withinReach(field, soldier, intent.pickUp);
    if (intent.drop && (taking || !intent.pickUp)) {
        drop(field, soldier, intent.drop);
    }
    if (taking) {
        take(field, soldier,
             field.pickups[static_cast<std::size_t>(field.pickup(intent.pickUp) - field.pickups.data())]);
    }
}

void dropOnDeath(Battlefield& field, Combatant& fallen) {
    const Inventory& inventory = fallen.arms.inventory();
    const WeaponId held = fallen.arms.status().hand.weapon;
    drop(field, fallen,
         inventory.usable(held) && !inventory.def(held).modes[0].thrown ? held : inventory.strongest());
}

void tidyPickups(Battlefield& field) {
    const auto expired = [&](const Pickup& pickup) { return pickup.expires <= field.tick; };
    for (const Pickup& pickup : field.pickups) {
        if (expired(pickup)) {
            field.pickupsGone.push_back(pickup.id);
        }
    }
    if (std::erase_if(field.pickups, expired) > 0 || field.pickupsChanged) {
        field.pickupsChanged = false;
        field.pickupGrid.fill([&](auto put) {
            for (std::uint32_t i = 0; i < field.pickups.size(); ++i) {
                put(field.pickupGrid.cellAt(field.pickups[i].position.xy()), i);
            }
        });
    }
}

} // namespace sandtable

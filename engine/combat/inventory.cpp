#include "engine/combat/inventory.hpp"

#include <utility>

namespace sandtable {
namespace {

/// A soldier has room for this many times the ammunition that he is issued.
constexpr int mostLoads = 2;

/// Stows up to `offered` rounds, short of a total of `most`, and returns how many. A weapon that is issued
/// with no spare ammunition takes them straight in.
int stow(const FeedDef& feed, ai::Ammo& ammo, int offered, int most) {
    const int taken =
        std::clamp(std::min(most, feed.clips > 0 ? most : feed.magazine) - ammo.total(), 0, offered);
    (feed.clips > 0 ? ammo.spare : ammo.rounds) += taken;
    return taken;
}

} // namespace

Inventory::Inventory(std::span<const WeaponDef> catalogue, std::span<const ai::CarriedWeapon> carried,
                     std::size_t limit)
    : catalogue_(catalogue), limit_(std::min(limit, ai::maxCarriedWeapons)) {
    for (const ai::CarriedWeapon& weapon : carried) {
        carried_.add(weapon);
    }
}

const ai::CarriedWeapon* Inventory::find(WeaponId id) const {
    const auto* found = std::find_if(carried_.begin(), carried_.end(),
                                     [&](const ai::CarriedWeapon& w) { return w.id == id; });
    return found == carried_.end() ? nullptr : found;
}

ai::CarriedWeapon* Inventory::find(WeaponId id) {
    const ai::CarriedWeapon* found = std::as_const(*this).find(id);
    return found == nullptr ? nullptr : carried_.data() + (found - carried_.data());
}

WeaponId Inventory::strongest() const {
    WeaponId best;
    float most = 0;
    for (const ai::CarriedWeapon& weapon : carried_) {
        const float worth = def(weapon.id).strength * (def(weapon.id).modes[0].lobbed() ? 1e-5F : 1);
        if (worth > most && usable(weapon.id)) {
            most = worth;
            best = weapon.id;
        }
    }
    return best;
}

WeaponId Inventory::neighbour(WeaponId from, int step) const {
    const std::size_t count = carried_.size();
    std::size_t at = find(from) != nullptr ? static_cast<std::size_t>(find(from) - carried_.data()) : 0;
    for (std::size_t tried = 0; tried < count; ++tried) {
        at = (at + (step < 0 ? count - 1 : 1)) % count;
        if (usable(carried_[at].id)) {
            return carried_[at].id;
        }
    }
    return from;
}

bool Inventory::give(ai::CarriedWeapon& item) {
    ai::CarriedWeapon* own = find(item.id);
    if (own == nullptr) {
        return item.id && carried_.size() < limit_ && carried_.add(std::exchange(item, {}));
    }
    int total = 0;
    const std::vector<FeedDef>& feeds = def(item.id).feeds;
    for (std::size_t i = 0; i < feeds.size(); ++i) {
        ai::Ammo& offer = item.ammo[i];
        const int taken = stow(feeds[i], own->ammo[i], offer.total(), mostLoads * feeds[i].fullLoad);
        offer = {offer.rounds - std::max(taken - offer.spare, 0), std::max(offer.spare - taken, 0)};
        total += taken;
    }
    return total > 0;
}

int Inventory::resupply() {
    int total = 0;
    for (ai::CarriedWeapon& weapon : carried_) {
        const std::vector<FeedDef>& feeds = def(weapon.id).feeds;
        for (std::size_t i = 0; i < feeds.size(); ++i) {
            total += stow(feeds[i], weapon.ammo[i], feeds[i].fullLoad, feeds[i].fullLoad);
        }
    }
    return total;
}

std::optional<ai::CarriedWeapon> Inventory::remove(WeaponId id) {
    if (find(id) == nullptr) {
        return std::nullopt;
    }
    const ai::CarriedWeapon weapon = *find(id);
    carried_.removeIf([&](const ai::CarriedWeapon& w) { return w.id == id; });
    return weapon;
}

void Inventory::refit(std::size_t limit) {
    limit_ = std::clamp(limit, carried_.size(), ai::maxCarriedWeapons);
    for (ai::CarriedWeapon& weapon : carried_) {
        const std::vector<FeedDef>& feeds = def(weapon.id).feeds;
        for (std::size_t i = 0; i < feeds.size(); ++i) {
            const int rounds = std::min(weapon.ammo[i].rounds, feeds[i].magazine);
            weapon.ammo[i] = {rounds, weapon.ammo[i].total() - rounds};
        }
    }
}

} // namespace sandtable

#include "soldier/body/reloading.hpp"

namespace sandtable::ai {
namespace {

constexpr float nearlyDry = 0.2F;

float loadedShare(const FeedFacts& feed, const Ammo& ammo) {
    return static_cast<float>(ammo.rounds) / static_cast<float>(feed.magazine);
}

bool canGain(const FeedFacts& feed, const Ammo& ammo) {
    return ammo.rounds < feed.magazine &&
           ammo.spare > (feed.reloadKind == ReloadKind::Clip ? ammo.rounds : 0);
}

/// A clip's leftover rounds are lost, so it is changed early only when half empty and not the last.
bool worthToppingUp(const FeedFacts& feed, const Ammo& ammo) {
    const bool wasteful = feed.reloadKind == ReloadKind::Clip && ammo.rounds > 0 &&
                          (loadedShare(feed, ammo) > 0.6F || ammo.spare <= feed.magazine);
    return canGain(feed, ammo) && !wasteful;
}

std::optional<WeaponMode> needyMode(const Context& ctx, const CarriedWeapon& weapon) {
    const WeaponFacts* facts = ctx.facts(weapon.id);
    for (std::size_t i = 0; facts != nullptr && i < facts->modes.size(); ++i) {
        const ModeFacts& mode = facts->modes[i];
        if (mode.cost > 0 && worthToppingUp(facts->feeds[mode.feed], weapon.ammoFor(mode))) {
            return WeaponMode{weapon.id, ModeId::fromIndex(i)};
        }
    }
    return std::nullopt;
}

} // namespace

bool wantsReload(const Context& ctx, const Self& self, bool sheltered, bool lull) {
    const CarriedWeapon* weapon = self.carried(self.body().weapon);
    const WeaponFacts* facts = ctx.facts(self.body().weapon);
    if (weapon == nullptr || facts == nullptr) {
        return false;
    }
    const ModeFacts& mode = facts->mode(self.senses.mode);
    const FeedFacts& feed = facts->feeds[mode.feed];
    const Ammo& ammo = weapon->ammoFor(mode);
    if (mode.cost == 0 || !canGain(feed, ammo)) {
        return false;
    }
    const bool threatened = self.target != nullptr && self.target->inView() && !sheltered;
    if (feed.reloadKind == ReloadKind::Round) {
        // The round that is going in now is the one that he needs.
        const int coming = self.senses.weaponState == WeaponState::Reloading ? 1 : 0;
        const bool quiet = sheltered || self.target == nullptr || ctx.since(self.target->lastSeen) > 1.5F;
        return ammo.rounds + coming < mode.cost || (quiet && !threatened);
    }
    return !weapon->loaded(mode) || (sheltered && loadedShare(feed, ammo) < nearlyDry) ||
           (lull && worthToppingUp(feed, ammo));
}

std::optional<WeaponMode> weaponToTopUp(const Context& ctx, const Self& self) {
    std::optional<WeaponMode> found;
    for (const CarriedWeapon& weapon : self.senses.weapons) {
        if (const std::optional<WeaponMode> needy = needyMode(ctx, weapon);
            needy && (!found || weapon.id == self.body().weapon)) {
            found = needy;
        }
    }
    return found;
}

} // namespace sandtable::ai

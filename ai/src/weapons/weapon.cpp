#include <sandtable/core/weapon_rating.hpp>

namespace sandtable::ai {

WeaponId weaponNamed(std::span<const WeaponFacts> weapons, std::string_view name) {
    const auto found =
        std::find_if(weapons.begin(), weapons.end(), [&](const WeaponFacts& w) { return w.name == name; });
    return found != weapons.end() ? WeaponId::fromIndex(static_cast<std::size_t>(found - weapons.begin()))
                                  : WeaponId{};
}

CarriedWeapon issue(std::span<const WeaponFacts> weapons, WeaponId id) {
    if (id.index() >= weapons.size()) {
        return {};
    }
    CarriedWeapon carried{id};
    for (std::size_t i = 0; i < weapons[id.index()].feeds.size(); ++i) {
        const FeedFacts& feed = weapons[id.index()].feeds[i];
        const int loaded = std::min(feed.magazine, feed.fullLoad);
        carried.ammo[i] = {loaded, feed.fullLoad - loaded};
    }
    return carried;
}

float supplyOf(const WeaponFacts& facts, const CarriedWeapon& carried, const ModeFacts& mode) {
    const int full = mode.feed < facts.feeds.size() ? std::max(facts.feeds[mode.feed].fullLoad, 1) : 1;
    return mode.cost == 0
               ? 1
               : clamp01(static_cast<float>(carried.ammoFor(mode).total()) / static_cast<float>(full));
}

std::string nameOf(WeaponMode option, std::span<const WeaponFacts> weapons) {
    const WeaponFacts& facts = weapons[option.weapon.index()];
    const std::string& mode = facts.mode(option.mode).name;
    return option.mode && facts.modes.size() > 1
               ? facts.name + "/" + (mode.empty() ? std::to_string(option.mode.value) : mode)
               : facts.name;
}

} // namespace sandtable::ai

#include "app/session/weapon_comparison.hpp"

#include <sandtable/core/weapon_rating.hpp>

namespace sandtable {

std::vector<ai::WeaponRating> WeaponComparison::rate(std::span<const WeaponId> loadout,
                                                     ai::WeaponSituation situation, SelectorId selector) {
    std::vector<ai::CarriedWeapon> carried;
    for (const WeaponId id : loadout) {
        carried.push_back(rules_.weapon(id).fresh(id));
    }
    // A target in the open is half as good a mark for a lob as one who shelters.
    situation.lobChance = situation.usage == ai::Usage::Lob ? 1 : 0.5F;
    setDistanceFeatures(situation, rules_.tuning.ai.shortDistance, rules_.tuning.ai.longDistance);
    const ai::Belief target{{2}, {situation.distance, 0, 0}, 0, 0, ai::BeliefSource::Seen, situation.visible};

    std::vector<ai::WeaponRating> all;
    rateWeapons({catalogue_, carried, situation, {1}, {}, ai::Confidence::Neutral, target.id, {&target, 1}},
                selectors_.get(selector), all);
    selectors_.takeErrors(errors_);
    std::vector<ai::WeaponRating> best;
    for (const WeaponId id : loadout) {
        best.push_back(*bestModeOf(all, id));
    }
    return best;
}

SelectorId votingSelector(const Rules& rules) {
    const auto found = std::find_if(rules.selectors.begin(), rules.selectors.end(),
                                    [](const SelectorDef& s) { return s.name == "voting"; });
    return found == rules.selectors.end()
               ? SelectorId{}
               : SelectorId::fromIndex(static_cast<std::size_t>(found - rules.selectors.begin()));
}

std::string_view selectorName(const Rules& rules, SelectorId id) {
    return id ? std::string_view(rules.selectors[id.index()].name) : "fitness";
}

} // namespace sandtable

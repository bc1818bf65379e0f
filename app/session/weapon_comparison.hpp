#pragma once

#include "engine/script/selectors.hpp"

namespace sandtable {

/// Rates fresh weapons outside any fight, for the Armoury and the `weapons` command.
class WeaponComparison {
public:
    /// `rules` must outlive the comparison.
    explicit WeaponComparison(const Rules& rules)
        : rules_(rules), catalogue_(rules.catalogue()), selectors_(rules, 1) {}

    /// The best mode of each weapon of the loadout, in its order. The distance features and the chance for a
    /// lob follow from the distance and the usage.
    std::vector<ai::WeaponRating> rate(std::span<const WeaponId> loadout, ai::WeaponSituation situation,
                                       SelectorId selector);
    /// Of the scripts that have failed so far.
    const std::vector<std::string>& errors() const { return errors_; }

private:
    const Rules& rules_;
    std::vector<ai::WeaponFacts> catalogue_;
    Selectors selectors_;
    std::vector<std::string> errors_;
};

/// The default vote table, or none if the rules lack it.
SelectorId votingSelector(const Rules& rules);
std::string_view selectorName(const Rules& rules, SelectorId id);

} // namespace sandtable

#pragma once

#include "engine/content/assets/rules.hpp"

namespace sandtable {

class ScriptSelector;

/// The live selectors of one fight, each made when it is first asked for.
class Selectors {
public:
    /// `rules` must outlive them.
    Selectors(const Rules& rules, std::uint64_t seed);

    /// Null for none, which is fitness.
    ai::WeaponSelector* get(SelectorId id);
    /// Scales their properties over the weapons as they are now.
    void weaponsChanged();
    /// Appends the errors of scripts that have failed since the last call.
    void takeErrors(std::vector<std::string>& errors);

private:
    const Rules& rules_;
    std::uint64_t seed_;
    std::vector<std::unique_ptr<ai::WeaponSelector>> selectors_; ///< By id.
    std::vector<const ScriptSelector*> sound_;
};

/// The errors of the scripts that fail as they load, or on a trial with each weapon.
std::vector<Diagnostic> scriptErrors(const Rules& rules);

} // namespace sandtable

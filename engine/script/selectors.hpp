#pragma once

#include "engine/script/script_selector.hpp"

namespace sandtable {

/// What the selectors of a fight remember. Only scripts remember anything.
struct SavedSelectors {
    struct Entry {
        SelectorId id;
        SavedScript script;
    };

    std::vector<Entry> scripts;
    std::vector<SelectorId> sound; ///< The scripts that have had no error reported.
};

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

    /// Nothing if a script keeps something that cannot be saved.
    std::optional<SavedSelectors> save();
    /// Call before any selector is asked for.
    void load(const SavedSelectors& saved);

private:
    /// Null unless it is a script that has been asked for.
    ScriptSelector* scriptSelector(SelectorId id);

    const Rules& rules_;
    std::uint64_t seed_;
    std::vector<std::unique_ptr<ai::WeaponSelector>> selectors_; ///< By id.
    std::vector<SelectorId> sound_; ///< The scripts that have had no error reported, oldest first.
};

/// The errors of the scripts that fail as they load, or on a trial with each weapon.
std::vector<Diagnostic> scriptErrors(const Rules& rules);

} // namespace sandtable

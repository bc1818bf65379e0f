#pragma once

#include "engine/content/assets/rules.hpp"
#include "engine/script/sandbox.hpp"

#include <sandtable/core/weapon_rating.hpp>

namespace sandtable {

/// A script's selector between two choices.
struct SavedScript {
    SavedSandbox sandbox; ///< Empty after an error, since the script is never called again.
    ai::SwitchRules switchRules;
    std::optional<Diagnostic> error;
};

/// Chooses weapons by a Lua script's `score` function. After its first error it always falls back to fitness.
class ScriptSelector final : public ai::WeaponSelector {
public:
    /// `script` and `rules` must outlive the selector.
    ScriptSelector(const Script& script, const Rules& rules, ai::Random random);
    ScriptSelector(const Script& script, const Rules& rules, const SavedScript& saved);

    /// Nothing if the script keeps something that cannot be saved.
    std::optional<SavedScript> save();

    bool score(const ai::SelectorInput& input, std::span<ai::WeaponRating> ratings) override;
    ai::SwitchRules switchRules() const override { return switchRules_; }

    const std::optional<Diagnostic>& error() const { return error_; }

    void weaponsChanged() { largest_ = ai::largestProperties(rules_.catalogue()); }

private:
    const Rules& rules_;
    ai::Properties largest_;
    Sandbox sandbox_;
    ai::SwitchRules switchRules_;
    std::optional<Diagnostic> error_;
};

} // namespace sandtable

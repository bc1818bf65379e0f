#pragma once

#include <sandtable/ai/belief.hpp>
#include <sandtable/ai/fitness.hpp>

#include <vector>

namespace sandtable::ai {

/// All that a selector may know.
struct SelectorInput {
    std::span<const WeaponFacts> catalogue{}; ///< Indexed by `WeaponId`.
    std::span<const CarriedWeapon> carried{};
    WeaponSituation situation{};
    SoldierId soldier{};
    Body body{};
    Confidence confidence = Confidence::Neutral;
    SoldierId target{};
    std::span<const Belief> beliefs{};
};

/// When a soldier may act on a new choice. An empty or unsafe weapon overrides both rules.
struct SwitchRules {
    Seconds minInterval = 3;     ///< Between switches.
    bool holdWhileFiring = true; ///< No switch while firing a weapon that still has ammunition.
};

/// A way to choose weapons other than by fitness.
class WeaponSelector {
public:
    virtual ~WeaponSelector() = default;

    /// Replaces the score and terms of each rating that has no veto. They arrive holding fitness. Returning
    /// false, or a score that is not finite, falls back to fitness.
    virtual bool score(const SelectorInput& input, std::span<WeaponRating> ratings) = 0;
    virtual SwitchRules switchRules() const = 0;
    /// Why the last call scored as it did, in words for the debugger, if the terms do not say.
    virtual std::string_view grounds() const { return {}; }
};

/// Replaces `ratings` with one for each mode of each carried weapon: the weapons in the order carried, each
/// one's modes fittest first. A null selector rates by fitness. Returns whether the selector's scores were
/// used.
bool rateWeapons(const SelectorInput& input, WeaponSelector* selector, std::vector<WeaponRating>& ratings);
/// The highest finite score with no veto, the first in a tie; null if there is none.
const WeaponRating* bestOf(std::span<const WeaponRating> ratings);

} // namespace sandtable::ai

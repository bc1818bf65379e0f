#pragma once

#include <sandtable/ai/selector.hpp>

namespace sandtable::ai {

/// What features vote for. The last three depend on the distance to the target.
enum class Property : std::uint8_t {
    Rate,
    Damage,
    Dps,
    Speed,
    Spread,
    Precision,
    Splash,
    Potential,
    Reach,
    TimeToHit,
    SelfSplash
};
inline constexpr std::size_t propertyCount = 11;

/// A number for each `Property`.
using Properties = std::array<float, propertyCount>;

struct VoteTable {
    std::array<Properties, featureCount> votes{}; ///< For each `Feature`.
    float ammoVote = 0; ///< For `Potential`, with a full load; it shrinks with the ammunition.
    SwitchRules rules{};
    std::string name{};
};

/// Each feature of the situation casts its votes, and a weapon scores the sum of votes times properties.
class VotingSelector final : public WeaponSelector {
public:
    /// Each property is scaled to 0..1 over the catalogue, so that no one of them swamps the rest.
    VotingSelector(VoteTable table, std::span<const WeaponFacts> catalogue);

    bool score(const SelectorInput& input, std::span<WeaponRating> ratings) override;
    SwitchRules switchRules() const override { return table_.rules; }

private:
    VoteTable table_;
    Properties largest_;
};

std::string_view nameOf(Property value);
std::string_view nameOf(Feature value);

} // namespace sandtable::ai

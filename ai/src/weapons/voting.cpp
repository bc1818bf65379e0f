#include <sandtable/core/weapon_rating.hpp>

namespace sandtable::ai {
namespace {

/// A shot that takes this long to arrive has the worst time to hit.
constexpr Seconds slowestHit = 1.5F;

float& at(Properties& properties, Property which) {
    return properties[static_cast<std::size_t>(which)];
}

/// The properties that the catalogue has a largest value of.
Properties unscaled(const ModeFacts& mode) {
    Properties raw{};
    const float perShot = mode.damage * static_cast<float>(mode.pellets);
    at(raw, Property::Rate) = mode.refire;
    at(raw, Property::Damage) = perShot;
    at(raw, Property::Potential) = perShot;
    at(raw, Property::Dps) = mode.dps > 0 ? mode.dps : perShot / std::max(mode.refire, 1e-3F);
    at(raw, Property::Speed) = mode.flies() ? mode.speed : 0;
    at(raw, Property::Spread) = mode.spread;
    return raw;
}

} // namespace

TermId termOf(Property property) {
    return static_cast<TermId>(static_cast<int>(TermId::Rate) + static_cast<int>(property));
}

Properties largestProperties(std::span<const WeaponFacts> catalogue) {
    Properties largest{};
    for (const WeaponFacts& weapon : catalogue) {
        for (const ModeFacts& mode : weapon.modes) {
            const Properties raw = unscaled(mode);
            for (std::size_t i = 0; i < propertyCount; ++i) {
                largest[i] = std::max(largest[i], raw[i]);
            }
        }
    }
    return largest;
}

Properties propertiesOf(const ModeFacts& mode, const WeaponSituation& situation, const Properties& largest) {
    const Metres distance = situation.distance;
    Properties scaled = unscaled(mode);
    for (std::size_t i = 0; i < propertyCount; ++i) {
        scaled[i] = largest[i] > 0 ? scaled[i] / largest[i] : 0;
    }
    // Measured against an ordinary round, so that armour does not take the worth out of every vote for
    // damage.
    const float bite = shareThrough(mode, situation.targetArmour) * (1 + situation.targetArmour / 100);
    for (const Property harm : {Property::Damage, Property::Dps, Property::Potential}) {
        at(scaled, harm) = clamp01(at(scaled, harm) * bite);
    }
    at(scaled, Property::Speed) = mode.flies() ? at(scaled, Property::Speed) : 1;
    at(scaled, Property::Precision) = 1 - at(scaled, Property::Spread);
    at(scaled, Property::Splash) = mode.blastRadius > 0 ? 1 : 0;
    at(scaled, Property::Reach) = rangeFit(mode, distance);
    at(scaled, Property::TimeToHit) =
        clamp01((mode.windUp + (mode.flies() ? distance / mode.speed : 0)) / slowestHit);
    at(scaled, Property::SelfSplash) = mode.dangerRadius() > 0 ? clamp01(2 - distance / mode.blastRadius) : 0;
    return scaled;
}

VotingSelector::VotingSelector(VoteTable table, std::span<const WeaponFacts> catalogue)
    : table_(std::move(table)), largest_(largestProperties(catalogue)) {}

bool VotingSelector::score(const SelectorInput& input, std::span<WeaponRating> ratings) {
    Properties cast{};
    for (std::size_t feature = 0; feature < featureCount; ++feature) {
        for (std::size_t i = 0; i < propertyCount && input.situation.has(static_cast<Feature>(feature));
             ++i) {
            cast[i] += table_.votes[feature][i];
        }
    }
    for (WeaponRating& rating : ratings) {
        if (rating.veto != Reason::None) {
            continue;
        }
        const WeaponFacts& facts = input.catalogue[rating.option.weapon.index()];
        const ModeFacts& mode = facts.mode(rating.option.mode);
        const auto carried =
            std::find_if(input.carried.begin(), input.carried.end(),
                         [&](const CarriedWeapon& w) { return w.id == rating.option.weapon; });
        Properties votes = cast;
        at(votes, Property::Potential) += table_.ammoVote * supplyOf(facts, *carried, mode);
        const Properties properties = propertiesOf(mode, input.situation, largest_);
        rating.terms.clear();
        for (std::size_t i = 0; i < propertyCount; ++i) {
            if (votes[i] * properties[i] != 0) {
                rating.terms.add({termOf(static_cast<Property>(i)), votes[i] * properties[i]});
            }
        }
        rating.score = sum(rating.terms);
    }
    return true;
}

} // namespace sandtable::ai

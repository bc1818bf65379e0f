#include <sandtable/ai/confidence.hpp>
#include <sandtable/core/geometry.hpp>

namespace sandtable::ai {
namespace {

int stepsOffNeutral(Confidence level) {
    return static_cast<int>(level) - static_cast<int>(Confidence::Neutral);
}

float apparentStrength(const Fighter& fighter, const Tuning& tuning) {
    return fighter.strength *
           (1 + tuning.confidenceContagion * static_cast<float>(stepsOffNeutral(fighter.confidence)));
}

/// Adds each fighter to his own side, or to the other if he has panicked.
void count(std::span<const Fighter> fighters, const Tuning& tuning, float& side, float& otherSide) {
    for (const Fighter& fighter : fighters) {
        (fighter.confidence == Confidence::Panicked ? otherSide : side) += apparentStrength(fighter, tuning);
    }
}

Terms weighPlayer(const PlayerConduct& player, float match, const Tuning& tuning) {
    return {{TermId::PlayerStill, match * tuning.playerStill * player.still},
            {TermId::PlayerHiding, match * tuning.playerHiding * player.hiding},
            {TermId::PlayerHit, match * tuning.playerHit * player.hit},
            {TermId::PlayerMatch, match},
            {TermId::CoverBlown, match * tuning.playerCoverBlown * player.coverBlown},
            {TermId::Targeted, match * tuning.playerTargeted * player.targeted},
            {TermId::Melee, match * tuning.playerMelee * player.melee}};
}

Confidence plainLevel(float ratio, const Tuning& tuning) {
    if (ratio < tuning.worriedBelow) {
        return ratio < tuning.panickedBelow ? Confidence::Panicked : Confidence::Worried;
    }
    if (ratio > tuning.confidentAbove) {
        return ratio > tuning.heroicAbove ? Confidence::Heroic : Confidence::Confident;
    }
    return Confidence::Neutral;
}

} // namespace

float strengthOf(const Body& body, float weaponStrength) {
    const float wounds = 0.5F + body.health / 200;
    return weaponStrength * wounds * (1 + body.armour / 200) * (1 - 0.2F * body.suppression);
}

ConfidenceRatio weighOdds(const Odds& odds, const Tuning& tuning) {
    float friends = 0;
    float enemies = 0;
    count(odds.friends, tuning, friends, enemies);
    count(odds.enemies, tuning, enemies, friends);
    const float own = apparentStrength({odds.own, odds.confidence}, tuning);
    ConfidenceRatio ratio{1, {{TermId::Own, own}, {TermId::Friends, friends}, {TermId::Kills, odds.kills}}};
    if (odds.enemies.empty() && odds.player.share <= 0) {
        return ratio;
    }
    float passive = 0;
    float pressure = 0;
    if (odds.player.share > 0) {
        ratio.playerTerms = weighPlayer(odds.player, (own + friends) * odds.player.share, tuning);
        for (const Term& term : ratio.playerTerms) {
            (term.id < TermId::PlayerMatch ? passive : pressure) += term.value;
        }
    }
    const float plain = own + friends + odds.kills;
    const float inFavour = (plain + passive) * odds.courage;
    ratio.terms.add({TermId::Courage, inFavour - (plain + passive)});
    if (odds.player.share > 0) {
        ratio.terms.add({TermId::PassivePlayer, passive});
    }
    // Wariness discounts an advantage in strength. Courage is not one, so it is left whole.
    const float unseen = odds.wariness * std::max(plain - enemies - odds.losses - pressure, 0.0F);
    const float worrying = inFavour / std::max(tuning.worriedBelow * 0.8F, 0.01F);
    const float helplessness = odds.unarmed ? std::max(worrying - enemies - unseen - odds.losses, 0.0F) : 0;
    const float against = enemies + unseen + odds.losses + helplessness + pressure;
    ratio.terms.add({TermId::Enemies, enemies});
    ratio.terms.add({TermId::Unseen, unseen});
    ratio.terms.add({TermId::Losses, odds.losses});
    ratio.terms.add({TermId::Unarmed, helplessness});
    ratio.terms.add({TermId::AwayFromZone, against * odds.zoneDoubt});
    if (odds.player.share > 0) {
        ratio.terms.add({TermId::Player, pressure});
    }
    constexpr float highest = 99;
    ratio.value = inFavour / std::max({against * (1 + odds.zoneDoubt), inFavour / highest, 1e-6F});
    return std::isfinite(inFavour + against * odds.zoneDoubt) ? ratio : ConfidenceRatio{};
}

Confidence confidenceLevel(float ratio, Confidence previous, const Tuning& tuning) {
    const Confidence plain = plainLevel(ratio, tuning);
    const float lean = 1 + tuning.confidenceHysteresis;
    if (previous > Confidence::Neutral && plain < previous) {
        return std::max(plain, std::min(previous, ratio >= 1 ? plainLevel(ratio * lean, tuning) : plain));
    }
    if (previous < Confidence::Neutral && plain > previous) {
        return std::min(plain, std::max(previous, ratio <= 1 ? plainLevel(ratio / lean, tuning) : plain));
    }
    return plain;
}

Confidence squadConfidence(std::span<const Confidence> members) {
    int total = 0;
    for (const Confidence level : members) {
        total += stepsOffNeutral(level);
    }
    const int count = std::max(static_cast<int>(members.size()), 1);
    const int steps = (2 * std::abs(total) + count - 1) / (2 * count);
    return static_cast<Confidence>(static_cast<int>(Confidence::Neutral) + (total < 0 ? -steps : steps));
}

} // namespace sandtable::ai

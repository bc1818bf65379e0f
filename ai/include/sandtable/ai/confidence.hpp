#pragma once

#include <sandtable/ai/explain.hpp>
#include <sandtable/ai/states.hpp>
#include <sandtable/ai/tuning.hpp>

namespace sandtable::ai {

/// Another soldier, as he appears.
struct Fighter {
    float strength = 1;
    Confidence confidence = Confidence::Neutral;
};

/// What a soldier has seen the players among his enemies do. Each is 0..1.
struct PlayerConduct {
    float share = 0; ///< Of the known enemies that they are.
    float still = 0;
    float hiding = 0;
    float hit = 0;
    float coverBlown = 0;
    float targeted = 0;
    float melee = 0;
};

/// What one soldier weighs, in units of strength.
struct Odds {
    float own = 1;
    std::span<const Fighter> friends{};
    std::span<const Fighter> enemies{}; ///< Other than players.

    float kills = 0;
    float losses = 0;
    float wariness = 0;   ///< 0..1: how much of any advantage he puts down to enemies not yet seen.
    float zoneDoubt = 0;  ///< Adds this share to the odds against him.
    bool unarmed = false; ///< If so, an enemy leaves him worried at best.
    float courage = 1;    ///< Multiplies the whole ratio.
    PlayerConduct player{};
    Confidence confidence = Confidence::Neutral; ///< His own, which scales his own strength.
};

struct ConfidenceRatio {
    float value = 1; ///< 1 when no enemy is known, or a number is not finite.
    Terms terms{};
    Terms playerTerms{}; ///< What the two terms for a player are made of.
};

/// An unhurt, unarmoured, calm soldier with a weapon of strength 1 has strength 1.
float strengthOf(const Body& body, float weaponStrength);
/// (own + friends + kills) / (enemies + losses). A panicked soldier counts for the other side. A player
/// counts as a match for his share of them all, and then by what he does.
ConfidenceRatio weighOdds(const Odds& odds, const Tuning& tuning);
/// The level for a ratio, leaning toward the previous level near a threshold.
Confidence confidenceLevel(float ratio, Confidence previous, const Tuning& tuning);
/// The level nearest to the members' mean. A tie goes toward neutral.
Confidence squadConfidence(std::span<const Confidence> members);

} // namespace sandtable::ai

#pragma once

#include "engine/fight/frame.hpp"
#include "engine/fight/roster.hpp"

namespace sandtable {

/// One line of an explanation.
struct Answer {
    std::string topic;
    std::string text;
};

/// What a soldier is doing at one tick, and why he is not firing, moving or seeing each enemy near him.
std::vector<Answer> answersAbout(const Roster& roster, const Frame& frame, SoldierId id);
/// His actions, his squad's manoeuvres and the places that it has weighed, each with its reason or its terms.
std::vector<Answer> behaviourOf(const Frame& frame, const ai::SoldierSnapshot& mind);
/// The terms behind his confidence, weapons, aim and cover.
std::vector<Answer> scoresOf(const Roster& roster, const ai::SoldierSnapshot& mind);

/// Each tunable that is not stock for a living soldier, with what set it. `roster` is that of the frame's
/// tick.
TuningLayer settingsOf(const Roster& roster, const Frame& frame, SoldierId id);

std::string_view describe(SightResult result);
/// For each alternative of `ai::Subject`.
inline constexpr std::array<const char*, std::variant_size_v<ai::Subject>> decisionKinds{
    "target", "cover", "weapon", "action", "confidence", "state", "role", "alertness"};

} // namespace sandtable

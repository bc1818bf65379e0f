#pragma once

#include "engine/combat/battlefield.hpp"
#include "engine/fight/summary.hpp"

#include <functional>
#include <sandtable/ai/director.hpp>

namespace sandtable {

/// Adds the latest tick's events to the teams' tallies.
void tally(const Battlefield& field, std::vector<TeamTally>& teams);
/// `previous` with the state of the latest tick folded in.
std::uint64_t chainHash(std::uint64_t previous, const Battlefield& field);
/// How the fight has ended, if it has. Objectives and time limits are the caller's affair. A soldier in
/// reserve keeps his team in the fight if he is `expected`.
std::optional<Result> verdict(const Battlefield& field, const ai::Director& director,
                              std::span<const TeamTally> teams,
                              const std::function<bool(const Combatant&)>& expected);

} // namespace sandtable

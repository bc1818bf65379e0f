#pragma once

#include "engine/combat/battlefield.hpp"
#include "engine/fight/summary.hpp"

#include <sandtable/ai/director.hpp>

namespace sandtable {

/// Adds the latest tick's events to the teams' tallies.
void tally(const Battlefield& field, std::vector<TeamTally>& teams);
/// `previous` with the state of the latest tick folded in.
std::uint64_t chainHash(std::uint64_t previous, const Battlefield& field);
/// How the fight has ended, if it has. Time limits are the caller's affair.
std::optional<Result> verdict(const Battlefield& field, const ai::Director& director,
                              std::span<const TeamTally> teams);

} // namespace sandtable

#pragma once

#include "engine/geometry/types.hpp"

#include "engine/fight/measures.hpp"
#include <optional>
#include <string>
#include <vector>

namespace sandtable {

enum class Outcome : std::uint8_t { Eliminated, Routed, Timeout, Objective };

struct Result {
    Outcome outcome = Outcome::Timeout;
    TeamId winner; ///< The first in the file of the teams that have won together. It may be none.
};

struct TeamTally {
    int start = 0;
    int alive = 0;
    int shots = 0; ///< Rounds fired.
    int hits = 0;  ///< Rounds that hurt an enemy.
    int throws = 0;
    int grenades = 0;          ///< That have gone off, whether thrown or launched.
    double damage = 0;         ///< Enemy health removed.
    double friendlyDamage = 0; ///< Health removed from its own, its allies' and neutrals.
    TeamId side;               ///< See `Map::sideOf`.
};

/// A fight so far.
struct Summary {
    std::uint64_t seed = 0;
    Tick ticks = 0;
    std::uint64_t agentTicks = 0;
    std::uint64_t hash = 0; ///< Chains the state of every tick.
    std::optional<Result> result;
    std::vector<TeamTally> teams;          ///< By id.
    std::vector<Measures> measures;        ///< By team.
    std::vector<std::string> scriptErrors; ///< Each as "file:line:column: message".
    int stuck = 0;                         ///< See `Movement::timesStuck`.
    SoldierId lastStuck;

    /// Whether a team has won, alone or with its allies. The fight must be over. None stands for nobody.
    bool wonBy(TeamId team) const {
        return result->winner == team ||
               (team && result->winner && teams[team.index()].side == result->winner);
    }
};

std::string_view nameOf(Outcome outcome);
/// One line, as `sim --json` prints it. The fight must be over.
std::string summaryJson(const Summary& summary, std::span<const std::string> teams);

} // namespace sandtable

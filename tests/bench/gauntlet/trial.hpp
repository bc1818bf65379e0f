#pragma once

#include "engine/lab/run.hpp"
#include "tests/bench/gauntlet/families.hpp"

#include <map>

namespace sandtable::gauntlet {

/// A position in the squads of a generated map, and in its teams.
enum class Side : std::uint8_t { West, East };

constexpr std::size_t indexOf(Side side) {
    return static_cast<std::size_t>(side);
}

/// One fight of a squad against the baseline.
struct Bout {
    Scenario scenario = Scenario::Meeting;
    Side side = Side::West; ///< The squad's.
    Summary summary{};
    std::vector<BlunderTally> blunders{}; ///< By side.
    /// The squad's `score` in the same fight with one manoeuvre turned off, for each that it ran. To turn off
    /// any other would change nothing.
    std::map<std::string, double> without{};
};

/// All that was played on one map.
struct Trial {
    std::uint64_t seed = 0;
    std::vector<Bout> bouts{};
    /// Meetings of two squads, with the west one listed first and then second. There are two, or none.
    std::vector<Summary> mirrors{};
    bool ablated = false; ///< Whether manoeuvres were turned off.
};

struct Plan {
    std::uint64_t firstSeed = 1;
    std::size_t maps = 0;                  ///< Of each family.
    std::size_t ablatedMaps = 0;           ///< On the first so many, manoeuvres are turned off in turn.
    std::vector<std::string> manoeuvres{}; ///< Those to turn off; none means all.
    std::vector<std::string> overrides{};  ///< As `--set` takes them.
    bool mirrors = true;                   ///< Whether to play squad against squad too.
};

/// 1 for a win, 0 for a loss, and a half for a fight that nobody won.
double score(const Summary& fight, Side side);

/// The trials of each family, in order of seed. It uses every core, and gives the same on any number of them.
std::vector<std::vector<Trial>> playTrials(std::span<const Family> families, const Plan& plan);

/// What makes a map unfit to measure on: a design warning, or a fight in which the sides never hurt each
/// other.
std::vector<std::string> faultsOf(const Family& family, std::uint64_t seed);

} // namespace sandtable::gauntlet

#pragma once

#include "engine/lab/findings.hpp"

namespace sandtable {

struct BalanceGoal {
    std::string key; ///< As `--set` takes.
    Range range;
    std::string team; ///< Empty is the first.
    double target = 0.5;
    std::uint64_t fights = 200; ///< For each value that is tried; the confirmation has twice as many.
    Tick timeLimit = 300 * ticksPerSecond;
};

struct Balance {
    struct Trial {
        double value = 0;
        Seeds seeds;
        Estimate rate;
    };

    std::string team;
    std::vector<Trial> trials;
    std::optional<Trial> confirmation; ///< Of the value found; nothing if the target is out of the range's
                                       ///< reach, or it was cancelled.
    bool confirmed = false;            ///< The target lies within the confirmation's interval.
    Plan plan;                         ///< Of the last value that was run,
    std::optional<Results> results;    ///< and its fights.
};

/// Runs the fights of one trial, as `runPlan` does with the search's `LabProgress`.
using TrialRunner = std::function<Results(const Plan&)>;

/// Bisects, taking the win rate to move one way over the range. No two trials share a seed. Throws
/// `InputError`.
Balance findBalance(const Node& map, const Assets& assets, const BalanceGoal& goal,
                    const TrialRunner& runTrial, LabProgress& progress);
/// One or two sentences.
std::string conclusionOf(const Balance& balance, const BalanceGoal& goal);

} // namespace sandtable

#pragma once

#include "engine/lab/statistics.hpp"
#include "engine/lab/study.hpp"

namespace sandtable {

/// Not a number if there was nothing to measure.
double measure(const MetricQuery& query, std::span<const Run> runs);
Estimate winRate(std::span<const Run> runs, TeamId team);
/// As in "win_rate of red".
std::string describe(const MetricQuery& query, const Study& study);

/// A variant against the first, on the seeds that both have run.
struct Difference {
    std::size_t variant = 0;
    TeamId team; ///< Whose win rate; none for the length of a fight, in seconds.
    std::size_t pairs = 0;
    Estimate change;
    bool real = false; ///< Beyond noise, allowing for the number of variants.
};

std::vector<Difference> differencesOf(const Results& results);

struct Verdict {
    std::size_t variant = 0;
    Expectation expectation;
    double value = 0;
    bool met = false;
    std::string_view whyNoValue{}; ///< Empty unless there was nothing to measure.

    /// "is 0.25", or "has no value, since no shot was fired"
    std::string valueInWords() const;
};

std::vector<Verdict> verdictsOf(const Results& results);

/// A fight that is typical or odd, and the moment to open it at.
struct NotableFight {
    std::string kind;
    std::string text;
    std::uint64_t seed = 0;
    Tick tick = 0;
    SoldierId soldier;
};

std::vector<NotableFight> notablesOf(const Results& results, std::size_t variant);

struct SeededBlunder {
    std::uint64_t seed = 0;
    const Blunder* blunder = nullptr; ///< In the results.
};

/// Those that the runs have kept, the worst first.
std::vector<SeededBlunder> blundersOf(const Results& results, std::size_t variant);
/// Just before it begins.
NotableFight momentOf(const SeededBlunder& found);

} // namespace sandtable

#pragma once

#include "engine/lab/statistics.hpp"
#include "engine/lab/study.hpp"
#include "engine/lab/tune/free_key.hpp"

namespace sandtable {

struct TuneGoal {
    static constexpr std::size_t mostKeys = 8;

    std::vector<FreeKey> keys;
    std::uint64_t fights =
        50; ///< For each first try. Later ones have four times as many, and the confirmation eight.
    Tick timeLimit = 300 * ticksPerSecond;
    unsigned jobs = 0;
};

/// The fights at one set of values.
struct TuneTrial {
    std::vector<double> values; ///< By key.
    Seeds seeds;
    std::vector<Estimate> measures; ///< By expectation.
    bool met = false;
};

struct Tuned {
    std::vector<Dial> dials;
    std::vector<Expectation> wishes;
    std::vector<TuneTrial> trials; ///< In the order that they were run. The first is at the present values.
    /// The answer, on fresh seeds. If the search was cancelled, it is the best of the trials.
    std::optional<TuneTrial> answer;
    bool confirmed = false;
    /// By key: the answer with that one alone put back, on the same seeds. Nothing for one that has not
    /// changed.
    std::vector<std::optional<TuneTrial>> without;
    Plan plan;                      ///< Of the answer,
    std::optional<Results> results; ///< and its fights.

    bool met() const { return answer && answer->met; }
    /// Each `KEY=VALUE` of the answer that differs from the present value.
    std::vector<std::string> changes() const;
};

/// Looks for the smallest change to some keys that meets a map's expectations with room to spare. Throws
/// `InputError`.
Tuned tune(const Node& map, const Assets& assets, const TuneGoal& goal, LabProgress& progress);

/// The answer and its evidence, a sentence each.
std::vector<std::string> conclusionOf(const Tuned& tuned);

} // namespace sandtable

#pragma once

#include "engine/lab/distil/learner.hpp"
#include "engine/lab/statistics.hpp"

namespace sandtable {

struct DistilGoal {
    std::string selector; ///< As a map names one.
    std::uint64_t fights =
        60; ///< To learn from. Half as many more test the tree, and twice as many pairs its wins.
    std::size_t mostLeaves = 40;
    Tick timeLimit = 300 * ticksPerSecond;
    unsigned jobs = 0;
};

/// A tree, and how it did in fights that it did not learn from.
struct Distilled {
    LearntTree learnt;
    std::string text;           ///< Its file.
    std::size_t learntFrom = 0; ///< Choices.
    std::size_t testedOn = 0;
    Agreement agreement;
    std::string commonest;
    Agreement ofCommonest; ///< Of always choosing that.
    std::string team;      ///< That had the tree, against the teacher.
    std::size_t pairs = 0;
    Estimate winsWithTeacher;
    Estimate winsWithTree;
    Estimate change; ///< In the win rate, on the same seeds.
};

/// Learns a tree from a selector's choices on a map. Nothing if it is cancelled. Throws `InputError`.
std::optional<Distilled> distil(Map map, const DistilGoal& goal, LabProgress& progress);

} // namespace sandtable

#pragma once

#include "engine/lab/distil/lessons.hpp"

namespace sandtable {

struct LearntTree {
    ai::DecisionTree tree;
    std::vector<std::string>
        remarks; ///< By node: for a leaf, how many of the lessons came to it and how it did.
    std::size_t leaves = 0;
    std::size_t depth = 0;
};

/// Grows a tree a leaf at a time, always where that puts most right, until it agrees with nearly all the
/// lessons or has `mostLeaves`. There must be a lesson.
LearntTree learnTree(const Lessons& lessons, std::size_t mostLeaves);

/// How often a tree chooses as the teacher did. Each is a share, and not a number if there was no such
/// lesson.
struct Agreement {
    double overall = 0;
    double onSwitches = 0; ///< Where the teacher chose another weapon than the one in hand.
    std::size_t switches = 0;
};

/// The tree must have been learnt from lessons on the same level.
Agreement agreementOf(const ai::DecisionTree& tree, std::span<const ai::WeaponFacts> weapons,
                      const Lessons& lessons);

/// The option that the teacher chose most often.
ai::WeaponMode commonestChoice(const Lessons& lessons);

} // namespace sandtable

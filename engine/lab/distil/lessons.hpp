#pragma once

#include "engine/fight/level.hpp"
#include "engine/lab/study.hpp"
#include <sandtable/ai/tree.hpp>

namespace sandtable {

/// A set of `Lessons::options`, with a bit for each.
using OptionSet = std::uint64_t;

/// One of a teacher's choices.
struct Lesson {
    OptionSet usable = 0;
    std::uint8_t chosen = 0;
    std::uint8_t fallback =
        0; ///< What he takes if the chosen is a lob that has no arc. Otherwise it is the chosen.
    bool switches = false;      ///< The chosen is of another weapon than the one in hand.
    std::vector<float> answers; ///< One for each of `Lessons::questions`.
};

/// The choices that a selector has made in many fights, wherever it had more than one option.
struct Lessons {
    static constexpr std::size_t mostOptions = 64;

    std::vector<ai::WeaponMode> options; ///< Every mode of every weapon that the map has in use.
    std::vector<ai::TreeTest> questions; ///< Without their thresholds.
    ai::SwitchRules rules;
    std::vector<Lesson> all; ///< In order of seed and time.
};

/// Has every soldier of the level choose by the teacher; none is fitness. Throws `InputError` if a script
/// fails, or the map has too many weapons.
Lessons watchTeacher(const LevelPtr& level, SelectorId teacher, Seeds seeds, Tick timeLimit, unsigned jobs,
                     LabProgress& progress);

} // namespace sandtable

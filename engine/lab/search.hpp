#pragma once

#include "engine/blunders/blunder.hpp"
#include "engine/lab/study.hpp"
#include "engine/replay/recording.hpp"

namespace sandtable {

/// A blunder, or a moment that matches a user's condition.
struct FoundMoment {
    std::uint64_t seed = 0;
    std::optional<BlunderKind> kind; ///< None for a match.
    Tick tick = 0;
    SoldierId soldier; ///< By the id that the user knows.
    TeamId team;
    Vec3 place;
    Seconds lasted = 0;
    float severity = 0;
    std::string text;
};

/// What `sandtable find` has found.
struct SearchResult {
    static constexpr std::size_t mostKept = 200'000;

    std::size_t runs = 0;
    double soldierMinutes = 0;
    /// Blunders come worst first, and matches in order of seed and time.
    std::vector<FoundMoment> found;
    std::size_t leftOut = 0; ///< Those past `mostKept`.
    /// The kinds that a file has not the data for, each with the reason.
    std::vector<std::pair<BlunderKind, std::string_view>> lacking;
};

// With a condition in `where`, each finds its matches in place of blunders, and throws `InputError` if it is
// wrong.

/// The result is the same for any number of jobs; 0 takes one for each core. If it is cancelled, it is that
/// of the fights that were finished.
SearchResult searchFights(const LevelPtr& level, Seeds seeds, Tick timeLimit,
                          const std::optional<std::string>& where, unsigned jobs, LabProgress& progress);
SearchResult searchRecording(const Recording& recording, const std::optional<std::string>& where);

} // namespace sandtable

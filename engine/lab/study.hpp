#pragma once

#include "engine/lab/run.hpp"

namespace sandtable {

inline constexpr std::size_t mostVariants = 256;
inline constexpr std::uint64_t mostRuns = 1'000'000;

/// One version of a map, as far as a report needs it.
struct Variant {
    std::string label;                 ///< Empty if there is no other.
    std::vector<std::string> settings; ///< Each `KEY=VALUE` that tells it from the others.
    Vec2 size;
    std::vector<Expectation> expectations;
    std::vector<std::string> overrides; ///< All that `--set` must be given to make it of the map's file.
    std::vector<TeamId>
        sides{}; ///< Of each team, as `Map::sideOf` has it. It is empty if every team stands alone.
};

struct Seeds {
    std::uint64_t first = 1;
    std::uint64_t last = 1;

    std::uint64_t count() const { return last - first + 1; }
};

/// What a set of fights is of.
struct Study {
    std::string name;
    std::string fingerprint; ///< Of the build, the maps, the assets, the scripts and the time limit.
    std::vector<std::string> teams;
    std::vector<Variant> variants;
    Seeds seeds;
    Tick timeLimit = 0;
    std::string outline; ///< The first variant's largest obstacles, as an SVG path.
    std::string edits{}; ///< A sentence on how the map differs from its file; may be empty.
    std::vector<std::string> upperOutlines{}; ///< As `outline`, for each storey from 1 up.

    /// Notes that these overrides were applied to the map before it was varied.
    void startFrom(std::span<const std::string> overrides);
};

/// A hash of the parts, as text.
std::string fingerprintOf(std::initializer_list<std::string_view> parts);

struct Results {
    Study study;
    std::vector<Run> runs;  ///< By variant, then seed.
    std::vector<Heat> heat; ///< By variant.

    explicit Results(Study of);
    std::span<const Run> of(std::size_t variant) const;
    void sort();
};

/// A study with its levels, ready to run.
struct Plan {
    Study study;
    std::vector<LevelPtr> levels; ///< By variant.

    /// Throws `InputError` if the map has other teams than those before it.
    void add(Map map, std::string label, const std::vector<std::string>& settings = {});
};

/// Every combination of the axes, the last varying fastest. Each is `KEY=V1,V2,...`. Throws `InputError`.
Plan planSweep(const Node& map, const Assets& assets, std::span<const std::string> axes, Seeds seeds,
               Tick timeLimit);

/// One of `count` parts of the seeds, from 0.
struct Shard {
    std::uint64_t index = 0;
    std::uint64_t count = 1;

    std::uint64_t seedCount(Seeds seeds) const { return (seeds.count() + count - 1 - index) / count; }
    bool holds(Seeds seeds, std::uint64_t seed) const {
        return seed >= seeds.first && seed <= seeds.last && (seed - seeds.first) % count == index;
    }
};

/// Shared with whoever watches the work from another thread.
struct LabProgress {
    std::atomic<std::size_t> done = 0;
    std::atomic<std::size_t> resumed = 0; ///< Those of `done` that an earlier run had finished.
    std::atomic<std::size_t> total = 0;
    std::atomic<bool> cancelled = false;
};

/// The results are the same for any number of jobs; 0 takes one for each core. If it is cancelled, they are
/// those finished.
Results runPlan(const Plan& plan, unsigned jobs, Shard shard, LabProgress& progress);
/// As `runPlan`, but runs only the fights that `results` lacks, all of whose own must be of this shard. Each
/// is added to `results` and then given to `finished`, on one thread at a time.
void continuePlan(const Plan& plan, unsigned jobs, Shard shard, LabProgress& progress, Results& results,
                  const std::function<void(const Run&, const Heat&)>& finished);

} // namespace sandtable

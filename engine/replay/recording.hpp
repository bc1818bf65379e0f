#pragma once

#include "engine/fight/fight.hpp"
#include "engine/fight/roster.hpp"
#include "engine/replay/fight_history.hpp"
#include "engine/replay/frame_block.hpp"
#include "engine/replay/snapshot_store.hpp"

#include <future>

namespace sandtable {

struct Bookmark {
    Tick tick = 0;
    std::string note;

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

struct AimSample {
    Tick tick = -1;
    SoldierId soldier{};
    bool active = false;
    Degrees error = 0;
    Degrees firesBelow = 0;
};

/// Tells one build of Sandtable from another.
const std::string& buildId();

/// A fight's frames, compressed as they come, with all that it takes to run the fight again.
class Recording {
public:
    static constexpr std::size_t defaultBudget = std::size_t{400} << 20U;

    /// The oldest frames go once the compressed ones pass `budget` bytes.
    Recording(LevelPtr level, const FightOptions& options, std::string build = buildId(),
              std::size_t budget = defaultBudget);

    /// Frames come in order of tick, with none left out.
    void add(Frame frame);
    /// Throws `CorruptData`, and changes nothing, if the block does not follow on or cannot be read.
    void add(FrameBlockPtr block);
    /// Changes come in order of tick, each before the frame that shows it.
    void add(const Change& change);
    /// The same fight up to a tick, with none of the changes or bookmarks from then on.
    Recording until(Tick tick, const FightOptions& options) const;

    bool empty() const { return blocks_.empty() && !packing_.frames && loose_.empty(); }
    Tick first() const;
    Tick last() const { return history_.last(); }
    /// The nearest frame that is kept; an empty one if its block is unsound. It lasts until `add` or `tidy`.
    /// It has at least the detail that is asked for.
    const Frame& at(Tick tick, Detail detail = Detail::Whole) const;
    /// A soldier's aim at a tick. The latest few hundred answers are kept, since a plot asks for them on each
    /// frame.
    const AimSample& aimAt(Tick tick, SoldierId soldier) const;
    /// Lets go of the unpacked frames that have not been asked for lately.
    void tidy() const;

    const Roster& roster() const { return roster_; }
    const Level& level() const { return roster_.level(); }
    const FightOptions& options() const { return options_; }
    const std::string& build() const { return build_; }
    const FightHistory& history() const { return history_; }
    std::span<const Change> changes() const { return changes_; }
    /// With the rules as the changes before that tick have left them. It may lack later recruits.
    const Roster& rosterAt(Tick tick) const;
    const std::deque<FrameBlockPtr>& blocks() const { return blocks_; }
    /// The newest frames, which are not among those yet.
    std::vector<FrameBlockPtr> lastBlocks() const;
    /// A cache, which whoever simulates the fight may add to. No file holds it.
    SnapshotStore& snapshots() const { return snapshots_; }

    std::vector<Bookmark> bookmarks; ///< In order of tick.

private:
    struct Unpacked {
        FrameBlockPtr block;
        Detail detail;
        std::vector<Frame> frames;
        std::uint64_t used = 0;
    };

    /// Frames that another thread is compressing, since that takes longer than to simulate them.
    struct Packing {
        std::shared_ptr<std::vector<Frame>> frames;
        std::shared_future<std::vector<FrameBlockPtr>> blocks;
    };

    void finishPacking();
    /// The newest `kept` blocks stay whatever the budget, since a writer may not have seen them yet.
    void shelve(FrameBlockPtr block, std::size_t kept = 1);

    Roster roster_;
    std::vector<std::pair<Tick, Roster>> earlier_; ///< As it was before each change of a rule.
    FightOptions options_;
    std::string build_;
    std::size_t budget_;
    std::size_t bytes_ = 0;
    FightHistory history_;
    std::vector<Change> changes_;
    std::deque<FrameBlockPtr> blocks_;
    Packing packing_;
    std::vector<Frame> loose_;
    mutable std::vector<Unpacked> unpacked_;
    mutable std::uint64_t uses_ = 0;
    mutable std::vector<AimSample> aims_;
    mutable SnapshotStore snapshots_;
};

} // namespace sandtable

#pragma once

#include "engine/replay/replay_file.hpp"
#include "engine/replay/rerun.hpp"

namespace sandtable {

/// One version of a fight: its recording, the simulation that adds to it if it is live, and the original that
/// it branched from.
class Branch {
public:
    Branch(const LevelPtr& level, std::uint64_t seed);
    /// For playback alone, until it is branched.
    explicit Branch(Recording replay) : line_{std::move(replay), std::nullopt, {}} {}

    const Recording& recording() const { return line_.recording; }
    std::vector<Bookmark>& bookmarks() { return line_.recording.bookmarks; }
    /// For adding the frames of a game that is being followed.
    Recording& growingCapture() { return line_.recording; }
    /// At the recording's last tick; null unless it is live.
    const Fight* fight() const { return line_.fight ? &*line_.fight : nullptr; }
    bool growing() const { return line_.fight && !line_.fight->over(); }
    /// The cost of each tick of the last ten seconds that were simulated, oldest first.
    std::span<const TickTimes> times() const { return line_.times; }
    /// Simulates one more tick. It must be growing.
    void grow();

    /// Makes a change before the next tick. It must be growing, and not repeating.
    void queue(Change::What change);
    /// Whether it still has changes of its original to make.
    bool repeating() const { return !line_.toRepeat.empty(); }
    /// Goes on live from a tick, with a change or without. From the live end that is done at once; from
    /// anywhere else it takes calls to `work`. With no change of its own, a branch repeats the original's
    /// later ones.
    void branchOff(Tick tick, std::optional<Change::What> change);
    /// Re-simulates one tick toward the branch.
    void work();
    /// 0..1 while it is branching.
    std::optional<float> progress() const;
    /// Null unless it is a branch.
    const Recording* original() const { return original_ ? &original_->recording : nullptr; }
    Tick branchedAt() const { return branchedAt_; }
    /// Throws the branch away.
    void returnToOriginal();

    /// Writes all so far, and whatever follows. Throws `InputError`.
    void startRecording(const std::filesystem::path& path);
    void stopRecording();
    bool recordingToFile() const { return writer_ != nullptr; }
    bool recordingTo(const std::filesystem::path& path) const {
        std::error_code ignored;
        return writer_ && std::filesystem::equivalent(path, writerPath_, ignored);
    }

    /// The tick that shows the latest change or branch, once.
    std::optional<Tick> takeArrival() { return std::exchange(arrival_, std::nullopt); }
    /// What has gone wrong since the last call.
    std::string takeTrouble() { return std::exchange(trouble_, {}); }

private:
    struct Line {
        Recording recording;
        std::optional<Fight> fight;
        std::deque<Change> toRepeat;

        std::vector<TickTimes> times{};

        void grow();
    };
    struct Branching {
        Rerun rerun;
        Tick tick;
        std::optional<Change::What> change;
    };

    void goOn(const std::optional<Change::What>& change);

    Line line_;
    std::optional<Line> original_;
    Tick branchedAt_ = 0;
    std::optional<Branching> branching_;
    std::unique_ptr<ReplayWriter> writer_;
    std::filesystem::path writerPath_;
    std::optional<Tick> arrival_;
    std::string trouble_;
};

/// "This build ... differs at tick 412".
std::string cannotReproduce(const Recording& recording, Tick tick);

} // namespace sandtable

#pragma once

#include "engine/blunders/finder.hpp"
#include "engine/replay/recording.hpp"

namespace sandtable {

/// Looks through one recording for blunders, a frame at a time, and keeps up with it as it grows.
class BlunderScan {
public:
    explicit BlunderScan(const Recording& recording)
        : level_(recording.roster().sharedLevel()), finder_(*level_) {}

    /// Whether the recording has frames that have not been looked at.
    bool behind(const Recording& recording) const { return next_ <= recording.last(); }
    /// Looks at the next frame. It must be behind.
    void step(const Recording& recording);

    /// In the order that they were found.
    std::span<const Blunder> found() const { return finder_.found(); }

private:
    LevelPtr level_;
    BlunderFinder finder_;
    Tick next_ = 0;
    std::size_t changesNoted_ = 0;
};

} // namespace sandtable

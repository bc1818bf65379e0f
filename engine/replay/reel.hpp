#pragma once

#include "engine/fight/cast.hpp"
#include "engine/replay/columns.hpp"

namespace sandtable {

/// A few seconds of frames, compressed. It needs no other reel to be read.
struct Reel {
    Tick first = 0;
    Tick count = 0;
    std::string packed;
    std::shared_ptr<const Vocabulary> vocabulary;

    Tick end() const { return first + count; }
};
using ReelPtr = std::shared_ptr<const Reel>;

inline constexpr Tick longestReel = 2 * ticksPerSecond;
/// Some build may have written longer ones, but none so long as this.
inline constexpr Tick longestStoredReel = 10 * ticksPerSecond;

/// Takes frames in order of tick, and hands them back as reels.
class ReelWinder {
public:
    /// Null until the reel is full.
    ReelPtr add(const Frame& frame);
    /// The frames since the last reel; null if there are none.
    ReelPtr finish();

private:
    std::unique_ptr<ColumnWriter> columns_;
    Tick first_ = 0;
    Tick count_ = 0;
};

enum class Detail : std::uint8_t {
    Outline, ///< Hashes, squads, events and decisions: many times quicker.
    Aims,    ///< Each soldier's aim error alone, for plotting.
    Whole
};

/// Throws `Unsound` unless every id in the frame names something.
void checkFrame(const Frame& frame, const Cast& cast);
/// Frames that are safe to show: every id in them names something. Throws `Unsound`.
std::vector<Frame> unwind(const Reel& reel, const Cast& cast, Detail detail);

} // namespace sandtable

#pragma once

#include "engine/fight/roster.hpp"
#include "engine/replay/columns.hpp"

namespace sandtable {

/// A few seconds of frames, compressed. It needs no other block to be read.
struct FrameBlock {
    Tick first = 0;
    Tick count = 0;
    std::string packed;
    std::shared_ptr<const Vocabulary> vocabulary;

    Tick end() const { return first + count; }
};
using FrameBlockPtr = std::shared_ptr<const FrameBlock>;

inline constexpr Tick longestBlock = 2 * ticksPerSecond;
/// Some build may have written longer ones, but none so long as this.
inline constexpr Tick longestStoredBlock = 10 * ticksPerSecond;

/// Takes frames in order of tick, and hands them back as blocks.
class FrameBlockWriter {
public:
    /// Null until the block is full.
    FrameBlockPtr add(const Frame& frame);
    /// The frames since the last block; null if there are none.
    FrameBlockPtr finish();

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

/// Throws `CorruptData` unless every id in the frame names something.
void checkFrame(const Frame& frame, const Roster& roster);
/// Frames that are safe to show: every id in them names something. Throws `CorruptData`.
std::vector<Frame> unpackFrames(const FrameBlock& block, const Roster& roster, Detail detail);

} // namespace sandtable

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

/// Takes frames in order of tick. Heavy ones make several blocks.
std::vector<FrameBlockPtr> packFrames(std::span<const Frame> frames);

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

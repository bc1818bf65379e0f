#pragma once

#include "engine/fight/frame.hpp"
#include "engine/fight/roster.hpp"

namespace sandtable {

enum class SoundKind : std::uint8_t { Shot, HeavyShot, QuietShot, Blast, Hurt, Click, Thud, Crash };
inline constexpr std::size_t soundKindCount = 8;

struct SoundCue {
    SoundKind kind = SoundKind::Shot;
    float gain = 1; ///< 0..1.
    float pan = 0;  ///< From -1 on the left to 1 on the right.
};

/// What the player hears on a tick; nothing if the frame has no player. His own shots sound as his client
/// predicts them.
std::vector<SoundCue> cuesOf(const Rules& rules, const Frame& frame);
/// Samples from -1 to 1: filtered noise over a falling tone.
std::vector<float> synthesise(SoundKind kind, int samplesPerSecond);

} // namespace sandtable

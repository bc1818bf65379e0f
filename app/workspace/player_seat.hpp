#pragma once

#include "app/session/session.hpp"
#include "app/session/sounds.hpp"
#include <chrono>

namespace sandtable {

/// Puts a human in control of a map's `player`, and remembers what carries over from one fight to the next.
class PlayerSeat {
public:
    /// From now on, a map that has a `player` starts with him under a human's control.
    void enable() { enabled_ = true; }
    void keepOptions(const SetPlayOptions& options) { options_ = options; }
    /// Call as a live fight begins. True if a human now controls a soldier.
    bool seat(Session& session) const;
    /// Call on each frame on which a human is playing.
    void notePlaying(const Session& session);
    /// Whether the player was killed a moment ago, and so may still be pressing his keys.
    bool justDied(const Session& session) const;
    /// The sounds of the ticks that have been played since the last call.
    std::vector<SoundCue> takeCues(const Session& session, bool muted);

private:
    bool enabled_ = false;
    SetPlayOptions options_;
    SoldierId lastPlayed_;
    std::chrono::steady_clock::time_point lastPlayedAt_;
    Tick heard_ = 0;
};

} // namespace sandtable

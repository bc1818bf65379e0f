#pragma once

#include "engine/replay/recording.hpp"

#include <sandtable/core/capture_format.hpp>

namespace sandtable {

/// Turns a capture's steps, which come at the game's own rate, into a frame for each tick. Between two steps
/// the soldiers glide, and their minds stay as they were.
class CaptureFrames {
public:
    explicit CaptureFrames(Recording& recording);

    /// Takes steps in order, once `CaptureSurvey` has translated them. Throws `CorruptData`.
    void add(ai::CapturedStep step);
    /// Writes the last frame, if there is one.
    void finish();
    /// Call if the recording has been moved.
    void rebind(Recording& recording) { recording_ = &recording; }

private:
    void placeSoldiers(const ai::CapturedStep& step, Frame& frame) const;
    void placeOutsiders(Frame& frame) const;
    void addEvents(const ai::CapturedStep& step, Frame& frame);
    void runUpTo(const Frame& next);

    Recording* recording_;
    const Map& map_;
    std::vector<SoldierFrame> soldiers_; ///< As they last were.
    std::vector<Event> lastHits_;        ///< By victim.
    std::optional<Frame> pending_;
};

} // namespace sandtable

#pragma once

#include "context.hpp"
#include <sandtable/ai/frontline.hpp>

namespace sandtable::ai {

/// Steadies a frontline. It averages over a sliding window, then all but ignores a small difference from that
/// mean, hurries after one that lasts, and jumps to a large one.
class Smoothing {
public:
    /// `pivot` is the squad's centre, about which the line turns.
    /// It may trail the raw line by `leeway` of the usual drift.
    Frontline add(const Context& ctx, const Frontline& raw, Vec2 pivot, float leeway);
    void clear() { window_.clear(); }

    void serialise(auto& w) {
        w("window", window_);
        w("shown", shown_);
        w("turn", turn_);
        w("shift", shift_);
        w("stretch", stretch_);
    }

private:
    struct Sample {
        Frontline line;
        Vec2 pivot;
        Moment time;

        void serialise(auto& w) {
            w("line", line);
            w("pivot", pivot);
            w("time", time);
        }
    };

    /// Tracks how far one number has lately lagged behind its mean.
    struct Drift {
        /// How much of `error` to make up now.
        float step(float error, float slack);

        float lag = 0;
        bool hurrying = false;

        void serialise(auto& w) {
            w("lag", lag);
            w("hurrying", hurrying);
        }
    };

    Sample mean() const;

    FixedList<Sample, 32> window_; ///< Newest first.
    Sample shown_;
    Drift turn_;
    Drift shift_;
    Drift stretch_;
};

} // namespace sandtable::ai

#pragma once

#include "context.hpp"
#include <sandtable/ai/frontline.hpp>

namespace sandtable::ai {

/// Steadies a frontline. It averages over a sliding window, then all but ignores a small difference from that
/// mean, hurries after one that lasts, and jumps to a large one.
class Smoothing {
public:
    /// `pivot` is the squad's centre, about which the line turns.
    Frontline add(const Context& ctx, const Frontline& raw, Vec2 pivot);
    void clear() { window_.clear(); }

private:
    struct Sample {
        Frontline line;
        Vec2 pivot;
        Moment time;
    };

    /// Tracks how far one number has lately lagged behind its mean.
    struct Drift {
        /// How much of `error` to make up now.
        float step(float error, float slack);

        float lag = 0;
        bool hurrying = false;
    };

    Sample mean() const;

    FixedList<Sample, 32> window_; ///< Newest first.
    Sample shown_;
    Drift turn_;
    Drift shift_;
    Drift stretch_;
};

} // namespace sandtable::ai

#pragma once

#include "context.hpp"

#include <sandtable/ai/frontline.hpp>

namespace sandtable::ai {

/// Averages a frontline over a sliding window, and follows a large turn at once.
class Smoothing {
public:
    Frontline add(const Context& ctx, const Frontline& raw);
    void clear() { window_.clear(); }

private:
    struct Sample {
        Frontline line;
        Moment time;
    };

    Frontline mean() const;

    FixedList<Sample, 32> window_; ///< Newest first.
};

} // namespace sandtable::ai

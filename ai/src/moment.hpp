#pragma once

#include <compare>
#include <sandtable/ai/math.hpp>

namespace sandtable::ai {

/// A point on the director's clock. The default is long ago.
struct Moment {
    double seconds = -1e6;

    friend Seconds operator-(Moment a, Moment b) { return static_cast<Seconds>(a.seconds - b.seconds); }
    friend Moment operator+(Moment a, Seconds later) { return {a.seconds + static_cast<double>(later)}; }
    friend auto operator<=>(Moment, Moment) = default;

    void serialise(auto& w) { w("seconds", seconds); }
};

} // namespace sandtable::ai

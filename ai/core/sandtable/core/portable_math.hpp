#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sandtable::ai {

// These use only arithmetic that IEEE 754 fixes to the last bit, so that a fight is the same on every
// platform.

inline float exponential(float power) {
    const float bounded = std::clamp(power, -80.0F, 80.0F);
    const float doublings = std::floor(bounded / std::numbers::ln2_v<float> + 0.5F);
    const float t = bounded - doublings * std::numbers::ln2_v<float>;
    const float series =
        1 + t * (1 + t * (1 / 2.0F + t * (1 / 6.0F + t * (1 / 24.0F + t * (1 / 120.0F + t / 720)))));
    return std::ldexp(series, std::isnan(power) ? 0 : static_cast<int>(doublings));
}

/// The natural logarithm of a number above 0.
inline float logarithm(float value) {
    int doublings = 0;
    const float scaled = std::frexp(value, &doublings) * std::numbers::sqrt2_v<float>;
    const float t = (scaled - 1) / (scaled + 1);
    const float s = t * t;
    return 2 * t * (1 + s * (1 / 3.0F + s * (1 / 5.0F + s / 7))) +
           (static_cast<float>(doublings) - 0.5F) * std::numbers::ln2_v<float>;
}

} // namespace sandtable::ai

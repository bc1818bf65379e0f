#pragma once

#include <cstdint>

namespace sandtable::ai {

/// A seeded generator (SplitMix64) with its own distributions, since the standard library's differ
/// between implementations. Different streams of one seed are independent.
class Random {
public:
    Random() = default;
    Random(std::uint64_t seed, std::uint64_t stream) : state_(scramble(scramble(seed + step) ^ stream)) {}

    std::uint64_t next() { return scramble(state_ += step); }
    /// In [0, 1).
    float uniform() { return static_cast<float>(next() >> 40U) / 16777216.0F; }
    float between(float low, float high) { return low + (high - low) * uniform(); }
    /// Bell-shaped with mean 0 and deviation 1, never beyond 3.
    float bell() {
        float total = 0;
        for (int i = 0; i < 3; ++i) {
            total += uniform();
        }
        return total * 2 - 3;
    }

    void serialise(auto& w) { w("state", state_); }

private:
    static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;

    static constexpr std::uint64_t scramble(std::uint64_t v) {
        v = (v ^ (v >> 30U)) * 0xbf58476d1ce4e5b9;
        v = (v ^ (v >> 27U)) * 0x94d049bb133111eb;
        return v ^ (v >> 31U);
    }

    std::uint64_t state_ = 0;
};

} // namespace sandtable::ai

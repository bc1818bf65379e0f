#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace sandtable {

/// A place in a box whose every side runs from 0 to 1.
using UnitPoint = std::vector<double>;

enum class Optimiser : std::uint8_t {
    Global, ///< NLopt's DIRECT-L, which covers the box and then narrows in. It ignores the start.
    Local,  ///< NLopt's Subplex, which goes downhill from the start.
};

/// Where `cost` was least, in so many calls. What it throws is thrown from here.
UnitPoint minimise(Optimiser optimiser, UnitPoint start, int calls,
                   const std::function<double(const UnitPoint&)>& cost);

/// A value that was measured at a place, with noise.
struct NoisySample {
    UnitPoint at;
    double value = 0;
    double weight = 1; ///< The number of fights behind it.
};

/// The plane that best fits the samples near a place. It averages their noise away.
class LocalTrend {
public:
    /// A sample counts for less the farther it is from `centre`, and for little beyond twice `reach`.
    LocalTrend(std::span<const NoisySample> samples, UnitPoint centre, double reach);

    double at(const UnitPoint& point) const;

private:
    UnitPoint centre_;
    std::vector<double> terms_; ///< The value at the centre, and then the slope along each side.
};

double squaredGap(const UnitPoint& a, const UnitPoint& b);

} // namespace sandtable

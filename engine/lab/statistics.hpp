#pragma once

#include <cstddef>
#include <optional>
#include <span>

namespace sandtable {

/// A value with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 1;
};

/// Wilson's score interval.
Estimate rateOf(std::size_t successes, std::size_t trials);
/// Student's interval; unbounded for fewer than two samples. `tail` is the chance left outside it.
Estimate meanOf(std::span<const double> samples, double tail = 0.05);
/// The two-sided chance that a fair coin splits at least this unevenly. On the pairs that disagree, this is
/// McNemar's exact test.
double signTest(std::size_t one, std::size_t other);
/// The value that Student's t is farther from zero than with this chance.
double studentQuantile(double tail, std::size_t degrees);

struct RateSample {
    double x = 0;
    std::size_t successes = 0;
    std::size_t trials = 0;
};

/// Where a logistic curve through the samples has this rate; nothing if the curve is flat.
std::optional<double> crossingOf(std::span<const RateSample> samples, double rate);

} // namespace sandtable

#include "engine/lab/statistics.hpp"

// With long doubles, which Valgrind lacks, Boost throws before `main` and no profile can be taken.
#define BOOST_MATH_PROMOTE_DOUBLE_POLICY false

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace sandtable {
namespace {

double logit(double rate) {
    return std::log(rate / (1 - rate));
}

} // namespace

Estimate rateOf(std::size_t successes, std::size_t trials) {
    if (trials == 0) {
        return {std::numeric_limits<double>::quiet_NaN()};
    }
    const double z = quantile(boost::math::normal(), 0.975);
    const auto n = static_cast<double>(trials);
    const double rate = static_cast<double>(successes) / n;
    const double centre = (rate + z * z / (2 * n)) / (1 + z * z / n);
    const double half = z * std::sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {rate, successes == 0 ? 0 : centre - half, successes == trials ? 1 : centre + half};
}

double studentQuantile(double tail, std::size_t degrees) {
    return quantile(complement(boost::math::students_t(static_cast<double>(degrees)), tail / 2));
}

Estimate meanOf(std::span<const double> samples, double tail) {
    const auto n = static_cast<double>(samples.size());
    const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / n;
    const double squares = std::accumulate(samples.begin(), samples.end(), 0.0, [&](double sum, double x) {
        return sum + (x - mean) * (x - mean);
    });
    const double half = samples.size() < 2
                            ? std::numeric_limits<double>::infinity()
                            : studentQuantile(tail, samples.size() - 1) * std::sqrt(squares / (n - 1) / n);
    return {mean, mean - half, mean + half};
}

double signTest(std::size_t one, std::size_t other) {
    const boost::math::binomial tosses(static_cast<double>(one + other), 0.5);
    return std::min(2 * cdf(tosses, static_cast<double>(std::min(one, other))), 1.0);
}

std::optional<double> crossingOf(std::span<const RateSample> samples, double rate) {
    // Berkson's fit: a line through the logits, each weighted by how sure it is.
    double weights = 0;
    double x = 0;
    double y = 0;
    double xx = 0;
    double xy = 0;
    for (const RateSample& sample : samples) {
        const double seen =
            (static_cast<double>(sample.successes) + 0.5) / (static_cast<double>(sample.trials) + 1);
        const double weight = static_cast<double>(sample.trials) * seen * (1 - seen);
        const double offset = sample.x - samples[0].x;
        weights += weight;
        x += weight * offset;
        y += weight * logit(seen);
        xx += weight * offset * offset;
        xy += weight * offset * logit(seen);
    }
    const double slope = (weights * xy - x * y) / (weights * xx - x * x);
    const double crossing =
        samples.empty() ? NAN : samples[0].x + (x + (weights * logit(rate) - y) / slope) / weights;
    return std::isfinite(crossing) ? std::optional(crossing) : std::nullopt;
}

} // namespace sandtable

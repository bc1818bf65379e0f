#include "engine/lab/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace sandtable {
namespace {

/// The chance that Student's t is within `t` of zero, by the finite series for whole degrees of freedom.
double studentMass(double t, std::size_t degrees) {
    const double angle = std::atan(t / std::sqrt(static_cast<double>(degrees)));
    const bool odd = degrees % 2 == 1;
    double term = odd ? std::cos(angle) : 1;
    double sum = 0;
    for (std::size_t k = odd ? 3 : 2; k <= degrees; k += 2) {
        sum += term;
        term *= std::cos(angle) * std::cos(angle) * static_cast<double>(k - 1) / static_cast<double>(k);
    }
    return odd ? 2 / std::numbers::pi * (angle + std::sin(angle) * sum) : std::sin(angle) * sum;
}

double logit(double rate) {
    return std::log(rate / (1 - rate));
}

} // namespace

Estimate rateOf(std::size_t successes, std::size_t trials) {
    if (trials == 0) {
        return {std::numeric_limits<double>::quiet_NaN()};
    }
    constexpr double z = 1.959963984540054;
    const auto n = static_cast<double>(trials);
    const double rate = static_cast<double>(successes) / n;
    const double centre = (rate + z * z / (2 * n)) / (1 + z * z / n);
    const double half = z * std::sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {rate, successes == 0 ? 0 : centre - half, successes == trials ? 1 : centre + half};
}

double studentQuantile(double tail, std::size_t degrees) {
    constexpr std::size_t asGoodAsNormal = 20'000;
    double low = 0;
    double high = 1e6;
    for (int i = 0; i < 50; ++i) {
        (studentMass((low + high) / 2, std::min(degrees, asGoodAsNormal)) < 1 - tail ? low : high) =
            (low + high) / 2;
    }
    return low;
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
    const auto n = static_cast<double>(one + other);
    double logChance = -n * std::numbers::ln2;
    double tail = 0;
    for (std::size_t k = 0; k <= std::min(one, other); ++k) {
        tail += std::exp(logChance);
        logChance += std::log((n - static_cast<double>(k)) / static_cast<double>(k + 1));
    }
    return std::min(2 * tail, 1.0);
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

#include "engine/lab/tune/optimiser.hpp"
#include <algorithm>
#include <cmath>
#include <exception>
#include <memory>
#include <nlopt.h>
#include <valarray>

namespace sandtable {

UnitPoint minimise(Optimiser optimiser, UnitPoint start, int calls,
                   const std::function<double(const UnitPoint&)>& cost) {
    const std::unique_ptr<nlopt_opt_s, void (*)(nlopt_opt)> search(
        nlopt_create(optimiser == Optimiser::Global ? NLOPT_GN_DIRECT_L : NLOPT_LN_SBPLX,
                     static_cast<unsigned>(start.size())),
        nlopt_destroy);
    struct Objective {
        const std::function<double(const UnitPoint&)>& cost;
        nlopt_opt search;
        std::exception_ptr thrown{};
    } objective{cost, search.get()};
    const auto call = [](unsigned count, const double* at, double* /*gradient*/, void* data) {
        Objective& own = *static_cast<Objective*>(data);
        try {
            return own.cost(UnitPoint(at, at + count));
        } catch (...) {
            own.thrown = std::current_exception();
            nlopt_force_stop(own.search);
            return 0.0;
        }
    };
    nlopt_set_lower_bounds1(search.get(), 0);
    nlopt_set_upper_bounds1(search.get(), 1);
    nlopt_set_initial_step1(search.get(), 0.1);
    nlopt_set_xtol_abs1(search.get(), 1e-4);
    nlopt_set_maxeval(search.get(), calls);
    nlopt_set_min_objective(search.get(), call, &objective);
    double least = 0;
    nlopt_optimize(search.get(), start.data(), &least);
    if (objective.thrown) {
        std::rethrow_exception(objective.thrown);
    }
    return start;
}

double squaredGap(const UnitPoint& a, const UnitPoint& b) {
    double total = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        total += (a[i] - b[i]) * (a[i] - b[i]);
    }
    return total;
}

LocalTrend::LocalTrend(std::span<const NoisySample> samples, UnitPoint centre, double reach)
    : centre_(std::move(centre)) {
    // Each row is one of the normal equations of least squares, with its right-hand side last.
    const std::size_t size = centre_.size() + 1;
    std::vector<std::valarray<double>> rows(size, std::valarray<double>(size + 1));
    for (const NoisySample& sample : samples) {
        std::valarray<double> terms(1, size + 1);
        std::ranges::transform(sample.at, centre_, &terms[1], std::minus());
        terms[size] = sample.value;
        const double weight =
            sample.weight / std::pow(1 + squaredGap(sample.at, centre_) / (reach * reach), 3);
        for (std::size_t i = 0; i < size && std::isfinite(sample.value); ++i) {
            rows[i] += terms * (weight * terms[i]);
        }
    }
    for (std::size_t i = 0; i < size; ++i) {
        rows[i][i] += 1e-3; // This keeps a slope at 0 where the samples say nothing of it.
        rows[i] /= double{rows[i][i]};
        for (std::size_t other = 0; other < size; ++other) {
            rows[other] -= rows[i] * (other != i ? rows[other][i] : 0.0);
        }
    }
    std::ranges::transform(rows, std::back_inserter(terms_),
                           [&](const std::valarray<double>& row) { return row[size]; });
}

double LocalTrend::at(const UnitPoint& point) const {
    double value = terms_[0];
    for (std::size_t i = 0; i < point.size(); ++i) {
        value += terms_[i + 1] * (point[i] - centre_[i]);
    }
    return value;
}

} // namespace sandtable

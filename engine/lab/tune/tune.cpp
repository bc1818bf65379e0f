#include "engine/lab/tune/tune.hpp"
#include "engine/content/io/text.hpp"
#include "engine/lab/findings.hpp"
#include "engine/lab/tune/optimiser.hpp"
#include <fmt/format.h>

namespace sandtable {

namespace {

constexpr int refinements = 4;
constexpr int mostRetries = 2;
constexpr std::uint64_t refiningShare = 4;
constexpr std::uint64_t confirmingShare = 8;

struct Cancelled : std::exception {};

bool holds(const Expectation& wish, double value) {
    return static_cast<float>(value) >= wish.min.value_or(-1e9F) &&
           static_cast<float>(value) <= wish.max.value_or(1e9F);
}

/// Any measure but a win rate is a ratio of sums, so its interval comes from its spread between batches of
/// fights.
Estimate estimateOf(const MetricQuery& query, std::span<const Run> runs) {
    if (query.metric == Metric::WinRate && query.team) {
        return winRate(runs, query.team);
    }
    const std::size_t batches = std::min<std::size_t>(runs.size(), 20);
    std::vector<double> values;
    for (std::size_t i = 0; i < batches; ++i) {
        const std::size_t first = runs.size() * i / batches;
        values.push_back(measure(query, runs.subspan(first, runs.size() * (i + 1) / batches - first)));
    }
    std::erase_if(values, [](double value) { return std::isnan(value); });
    const double value = measure(query, runs);
    const double half = values.size() > 1 ? (meanOf(values).high - meanOf(values).low) / 2 : 0;
    return {value, std::max(value - half, 0.0), value + half};
}

/// The part of a wish's bounds to aim for, so that the answer still holds in another 200 fights.
struct Target {
    double low = 0;
    double high = 0;
    double noise = 1; ///< The standard error of the measure over those 200.

    Target(const Expectation& wish, double standardError) {
        const double min = wish.min.value_or(-1e9F);
        const double max = wish.max.value_or(1e9F);
        noise =
            std::max(standardError, 0.002 * std::max<double>(wish.max.value_or(wish.min.value_or(0)), 0.1));
        const double margin = std::min(3 * noise, 0.45 * (max - std::max(min, 0.0)));
        const bool share =
            min <= 1 && (wish.query.metric == Metric::WinRate || wish.query.metric == Metric::Decided);
        low = min + (share ? std::min(margin, (1 - min) / 2) : margin);
        high = max - margin;
    }
    double miss(double value) const {
        return std::isnan(value) ? 30 : std::max({low - value, value - high, 0.0}) / noise;
    }
};

class TuneSearch {
public:
    TuneSearch(const Node& map, const Assets& assets, const TuneGoal& goal, LabProgress& progress)
        : map_(map), assets_(assets), goal_(goal), progress_(progress) {
        tuned_.wishes = readMap(map, assets).expectations;
        if (tuned_.wishes.empty()) {
            throw InputError(map.place,
                             "the map has no 'expect', so there is nothing to tune for; add one, as in "
                             "'expect: [{metric: win_rate, team: blue, min: 0.7, max: 0.85}]'");
        }
        for (const FreeKey& free : goal.keys) {
            if (std::ranges::count(goal.keys, free.key, &FreeKey::key) > 1) {
                throw InputError(Place::startOf("--free"),
                                 fmt::format("{} is given twice", inQuotes(free.key)));
            }
            home_.push_back(tuned_.dials.emplace_back(dialFor(map, assets, free)).home());
        }
        tuned_.without.resize(home_.size());
    }

    Tuned run() {
        const int firstTries = 7 * static_cast<int>(home_.size()) + 3;
        progress_.total =
            goal_.fights *
            (static_cast<std::uint64_t>(firstTries) +
             refiningShare * (refinements + 1 + (home_.size() > 1 ? home_.size() : 0)) + confirmingShare);
        try {
            UnitPoint best = home_;
            std::ranges::for_each(best, [](double& share) { share = std::clamp(share, 0.0, 1.0); });
            tryAt(best, refiningShare);
            if (missOf(tuned_.trials[0]) > 0) {
                minimise(Optimiser::Global, best, firstTries,
                         [&](const UnitPoint& point) { return costOf(tryAt(point, 1)); });
                best = refine(placeOf(bestTrial()), 0.4, refinements);
            }
            confirm(best);
            for (int retry = 0; retry < mostRetries && nearMiss(*tuned_.answer); ++retry) {
                tryAgain();
            }
            weighKeys();
        } catch (const Cancelled&) {
            if (!tuned_.answer && !tuned_.trials.empty()) {
                tuned_.answer = bestTrial();
            }
        }
        return std::move(tuned_);
    }

private:
    TuneTrial runAt(const std::vector<double>& values, Seeds seeds, bool keep) {
        std::vector<std::string> settings;
        std::ranges::transform(tuned_.dials, values, std::back_inserter(settings), &Dial::setting);
        Plan plan = planSweep(map_, assets_, settings, seeds, goal_.timeLimit);
        Results results = runPlan(plan, goal_.jobs, {}, progress_);
        if (progress_.cancelled) {
            throw Cancelled();
        }
        TuneTrial trial{values, seeds, {}, true};
        for (const Expectation& wish : tuned_.wishes) {
            trial.met =
                holds(wish, trial.measures.emplace_back(estimateOf(wish.query, results.runs)).value) &&
                trial.met;
        }
        if (keep) {
            tuned_.plan = std::move(plan);
            tuned_.results = std::move(results);
        }
        return trial;
    }

    std::vector<double> valuesAt(const UnitPoint& point) const {
        std::vector<double> values;
        std::ranges::transform(tuned_.dials, point, std::back_inserter(values), &Dial::valueAt);
        return values;
    }

    UnitPoint placeOf(const TuneTrial& trial) const {
        UnitPoint point;
        std::ranges::transform(tuned_.dials, trial.values, std::back_inserter(point), &Dial::shareAt);
        return point;
    }

    /// Every try is on the same seeds, unless it is at values that have had those already.
    const TuneTrial& tryAt(const UnitPoint& point, std::uint64_t share) {
        const std::vector<double> values = valuesAt(point);
        std::uint64_t used = 0;
        for (const TuneTrial& trial : tuned_.trials) {
            used = trial.values == values ? std::max(used, trial.seeds.last) : used;
        }
        lastSeed_ = std::max(lastSeed_, used + share * goal_.fights);
        return tuned_.trials.emplace_back(runAt(values, {used + 1, used + share * goal_.fights}, true));
    }

    /// The noise is that of the trials which came nearest to the wish.
    Target targetFor(std::size_t wish) const {
        const Expectation& wanted = tuned_.wishes[wish];
        const double edge =
            (wanted.min.value_or(wanted.max.value_or(0)) + wanted.max.value_or(wanted.min.value_or(0))) / 2;
        const TuneTrial& nearest = *std::ranges::min_element(tuned_.trials, {}, [&](const TuneTrial& trial) {
            return std::isnan(trial.measures[wish].value) ? 1e18
                                                          : std::abs(trial.measures[wish].value - edge);
        });
        const double error = (nearest.measures[wish].high - nearest.measures[wish].low) / 4 *
                             std::sqrt(static_cast<double>(nearest.seeds.count()) / 200);
        return {wanted, std::isnan(error) ? 0 : error};
    }

    double missOf(const TuneTrial& trial) const {
        double total = 0;
        for (std::size_t i = 0; i < trial.measures.size(); ++i) {
            total += std::pow(targetFor(i).miss(trial.measures[i].value), 2);
        }
        return total;
    }

    /// To move a key over its whole range costs as much as to miss by two standard errors.
    double changeCost(const UnitPoint& point) const { return 4 * squaredGap(point, home_); }
    double costOf(const TuneTrial& trial) const { return missOf(trial) + changeCost(placeOf(trial)); }
    TuneTrial bestTrial() const {
        return *std::ranges::min_element(tuned_.trials, {},
                                         [&](const TuneTrial& trial) { return costOf(trial); });
    }

    /// One try is too noisy to steer by, so each step goes by the trend of all the tries round it.
    UnitPoint refine(UnitPoint point, double firstReach, int steps) {
        for (int step = 0; step <= steps; ++step) {
            const double reach = firstReach * std::pow(0.75, step);
            std::vector<std::pair<Target, LocalTrend>> trends;
            for (std::size_t i = 0; i < tuned_.wishes.size(); ++i) {
                std::vector<NoisySample> samples;
                std::ranges::transform(tuned_.trials, std::back_inserter(samples),
                                       [&](const TuneTrial& trial) {
                                           return NoisySample{placeOf(trial), trial.measures[i].value,
                                                              static_cast<double>(trial.seeds.count())};
                                       });
                trends.emplace_back(targetFor(i), LocalTrend(samples, point, reach));
            }
            point = minimise(Optimiser::Local, point, 2000, [&](const UnitPoint& next) {
                // The trend is not to be trusted far from where it was fitted.
                double cost =
                    changeCost(next) +
                    1e4 * std::pow(std::max(std::sqrt(squaredGap(next, point)) - reach * 0.6, 0.0), 2);
                for (const auto& [target, trend] : trends) {
                    cost += std::pow(target.miss(trend.at(next)), 2);
                }
                return cost;
            });
            point = step < steps ? placeOf(tryAt(point, refiningShare)) : point;
        }
        return point;
    }

    void confirm(const UnitPoint& point) {
        const std::vector<double> values = valuesAt(point);
        tuned_.answer = runAt(values, {lastSeed_ + 1, lastSeed_ + confirmingShare * goal_.fights}, true);
        tuned_.confirmed = true;
    }

    /// Whether an answer has too little room to spare, but is close enough that another round may mend it.
    bool nearMiss(const TuneTrial& answer) const { return missOf(answer) > 2.5 && missOf(answer) < 50; }

    /// The failed confirmation becomes a try like any other, so the next one is again on fresh seeds.
    void tryAgain() {
        progress_.total += goal_.fights * (refiningShare + confirmingShare);
        const TuneTrial failed = *std::exchange(tuned_.answer, std::nullopt);
        tuned_.confirmed = false;
        tuned_.trials.push_back(failed);
        lastSeed_ = failed.seeds.last;
        confirm(refine(placeOf(failed), 0.12, 1));
    }

    void weighKeys() {
        const std::vector<double>& values = tuned_.answer->values;
        const bool several = tuned_.changes().size() > 1;
        for (std::size_t i = 0; i < values.size(); ++i) {
            std::vector<double> back = values;
            back[i] = tuned_.dials[i].present.value_or(values[i]);
            if (back != values) {
                const bool tried = !several && tuned_.trials[0].values == back;
                tuned_.without[i] =
                    tried ? tuned_.trials[0]
                          : runAt(back, {lastSeed_ + 1, lastSeed_ + refiningShare * goal_.fights}, false);
            }
        }
    }

    const Node& map_;
    const Assets& assets_;
    const TuneGoal& goal_;
    LabProgress& progress_;
    Tuned tuned_;
    UnitPoint home_;
    std::uint64_t lastSeed_ = 0;
};

std::string boundsText(const Expectation& wish) {
    if (wish.min && wish.max) {
        return fmt::format("{:g} to {:g}", *wish.min, *wish.max);
    }
    return wish.min ? fmt::format("at least {:g}", *wish.min)
                    : fmt::format("at most {:g}", wish.max.value_or(0));
}

std::string effectOfPuttingBack(const Tuned& tuned, const TuneTrial& back) {
    std::vector<std::string> missed;
    for (std::size_t i = 0; i < tuned.wishes.size(); ++i) {
        if (!holds(tuned.wishes[i], back.measures[i].value)) {
            missed.push_back(fmt::format("{} is {:.3g}", describe(tuned.wishes[i].query, tuned.plan.study),
                                         back.measures[i].value));
        }
    }
    return missed.empty()
               ? "It matters little: with it alone put back, every expectation still holds."
               : fmt::format("It matters: with it alone put back, {}.", fmt::join(missed, " and "));
}

} // namespace

std::vector<std::string> Tuned::changes() const {
    std::vector<std::string> settings;
    for (std::size_t i = 0; answer && i < dials.size(); ++i) {
        if (dials[i].present != answer->values[i]) {
            settings.push_back(dials[i].setting(answer->values[i]));
        }
    }
    return settings;
}

Tuned tune(const Node& map, const Assets& assets, const TuneGoal& goal, LabProgress& progress) {
    if (goal.keys.empty() || goal.keys.size() > TuneGoal::mostKeys) {
        throw InputError(Place::startOf("--free"), fmt::format("free from 1 to {} keys", TuneGoal::mostKeys));
    }
    return TuneSearch(map, assets, goal, progress).run();
}

std::vector<std::string> conclusionOf(const Tuned& tuned) {
    if (!tuned.answer) {
        return {"The search was stopped before it had tried any values."};
    }
    const TuneTrial& answer = *tuned.answer;
    const std::string fights =
        fmt::format("{} {}fights", answer.seeds.count(), tuned.confirmed ? "fresh " : "");
    std::vector<std::string> lines;
    if (!tuned.confirmed) {
        lines.push_back(fmt::format(
            "The search was stopped. These are its best values so far, from {}, and are not confirmed.",
            fights));
    } else if (answer.met) {
        lines.push_back(fmt::format("{} meet every expectation, on {}.",
                                    tuned.changes().empty() ? "The present values" : "These values", fights));
    } else {
        lines.push_back(fmt::format("No values were found that meet every expectation. This is the nearest "
                                    "miss, on {}. Widen a range, or free another key.",
                                    fights));
    }
    for (std::size_t i = 0; i < tuned.dials.size(); ++i) {
        const Dial& dial = tuned.dials[i];
        const std::optional<TuneTrial>& back = tuned.without[i];
        const std::string from = dial.present ? fmt::format(" from {:g}", *dial.present) : "";
        lines.push_back(dial.present == answer.values[i]
                            ? fmt::format("{} stays at {:g}.", dial.free.key, answer.values[i])
                            : fmt::format("{} goes{} to {:g}.{}", dial.free.key, from, answer.values[i],
                                          back ? " " + effectOfPuttingBack(tuned, *back) : ""));
    }
    for (std::size_t i = 0; i < tuned.wishes.size(); ++i) {
        const Estimate& found = answer.measures[i];
        lines.push_back(fmt::format("{}: {} is {:.3g} ({:.3g} to {:.3g}), and should be {}.",
                                    holds(tuned.wishes[i], found.value) ? "Met" : "Missed",
                                    describe(tuned.wishes[i].query, tuned.plan.study), found.value, found.low,
                                    found.high, boundsText(tuned.wishes[i])));
    }
    return lines;
}

} // namespace sandtable

#include "engine/lab/balance.hpp"

#include <fmt/format.h>

#include "engine/content/io/text.hpp"
#include "engine/lab/report.hpp"

namespace sandtable {
namespace {

constexpr int bisections = 6;

class BalanceSearch {
public:
    BalanceSearch(const Node& map, const Assets& assets, const BalanceGoal& goal, const TrialRunner& runTrial,
                  LabProgress& progress)
        : map_(map), assets_(assets), goal_(goal), runTrial_(runTrial), progress_(progress) {}

    Balance run() {
        const std::vector<std::string> teams = planFor(goal_.range.min, {}).study.teams;
        planFor(goal_.range.max, {});
        const auto team =
            goal_.team.empty() ? teams.begin() : std::find(teams.begin(), teams.end(), goal_.team);
        if (team == teams.end()) {
            throw InputError(map_.place,
                             fmt::format("unknown team {}; {}", inQuotes(goal_.team),
                                         suggestion(goal_.team, std::vector<std::string_view>(teams.begin(),
                                                                                              teams.end()))));
        }
        balance_.team = *team;
        team_ = TeamId::fromIndex(static_cast<std::size_t>(team - teams.begin()));
        whole_ = !takesFractions();
        progress_.total = (bisections + 4) * goal_.fights;
        if (const std::optional<double> value = search(); value && !progress_.cancelled) {
            const Balance::Trial trial = tryValue(*value, 2 * goal_.fights);
            balance_.confirmation = progress_.cancelled ? std::nullopt : std::optional(trial);
            balance_.confirmed =
                !progress_.cancelled && trial.rate.low <= goal_.target && goal_.target <= trial.rate.high;
        }
        return std::move(balance_);
    }

private:
    Plan planFor(double value, Seeds seeds) const {
        return planSweep(map_, assets_, std::array{fmt::format("{}={:g}", goal_.key, value)}, seeds,
                         goal_.timeLimit);
    }

    bool takesFractions() const {
        try {
            planFor(ai::mix(goal_.range.min, goal_.range.max, 0.3183F), {});
            return true;
        } catch (const InputError&) {
            return false;
        }
    }

    /// To what a designer would type: about a thousandth of the range.
    double rounded(double value) const {
        const double step =
            whole_ ? 1 : std::pow(10.0, std::floor(std::log10(goal_.range.max - goal_.range.min)) - 2);
        return std::clamp(std::round(value / step) * step, goal_.range.min, goal_.range.max);
    }

    Balance::Trial tryValue(double value, std::uint64_t fights) {
        const Seeds seeds{lastSeed_ + 1, lastSeed_ + fights};
        lastSeed_ = seeds.last;
        balance_.plan = planFor(value, seeds);
        balance_.results = runTrial_(balance_.plan);
        return {value, seeds, winRate(balance_.results->runs, team_)};
    }

    Estimate probe(double value) {
        const Balance::Trial trial = tryValue(value, goal_.fights);
        if (!progress_.cancelled) {
            balance_.trials.push_back(trial);
        }
        return trial.rate;
    }

    std::optional<double> search() {
        Range bracket = goal_.range;
        const Estimate atLow = probe(bracket.min);
        const Estimate atHigh = probe(bracket.max);
        if (goal_.target < std::min(atLow.low, atHigh.low) ||
            goal_.target > std::max(atLow.high, atHigh.high)) {
            return std::nullopt;
        }
        for (int i = 0; i < bisections && !progress_.cancelled && !(whole_ && bracket.max - bracket.min <= 1);
             ++i) {
            const double middle = rounded((bracket.min + bracket.max) / 2);
            ((probe(middle).value < goal_.target) == (atLow.value < atHigh.value) ? bracket.min
                                                                                  : bracket.max) = middle;
        }
        // The last steps of a bisection follow noise, so a curve through all the trials near the target has
        // the last word.
        std::vector<RateSample> near;
        for (const Balance::Trial& trial : balance_.trials) {
            if (std::abs(trial.rate.value - goal_.target) < 0.15) {
                near.push_back({trial.value,
                                static_cast<std::size_t>(
                                    std::lround(trial.rate.value * static_cast<double>(goal_.fights))),
                                goal_.fights});
            }
        }
        const auto span = std::minmax_element(
            near.begin(), near.end(), [](const RateSample& a, const RateSample& b) { return a.x < b.x; });
        const std::optional<double> fitted = crossingOf(near, goal_.target);
        return rounded(fitted && *fitted >= span.first->x && *fitted <= span.second->x
                           ? *fitted
                           : (bracket.min + bracket.max) / 2);
    }

    const Node& map_;
    const Assets& assets_;
    const BalanceGoal& goal_;
    const TrialRunner& runTrial_;
    LabProgress& progress_;
    Balance balance_;
    TeamId team_;
    bool whole_ = false;
    std::uint64_t lastSeed_ = 0;
};

} // namespace

Balance findBalance(const Node& map, const Assets& assets, const BalanceGoal& goal,
                    const TrialRunner& runTrial, LabProgress& progress) {
    if (!(goal.range.min < goal.range.max)) {
        throw InputError(Place::startOf("--range"), "the range must run from a lower value to a higher one");
    }
    return BalanceSearch(map, assets, goal, runTrial, progress).run();
}

std::string conclusionOf(const Balance& balance, const BalanceGoal& goal) {
    if (const std::optional<Balance::Trial>& found = balance.confirmation) {
        return fmt::format("{}={:g}: {} wins {} of {} fresh fights, which {} {:g}%.", goal.key, found->value,
                           balance.team, percentWithInterval(found->rate), found->seeds.count(),
                           balance.confirmed ? "confirms" : "does NOT confirm", goal.target * 100);
    }
    const bool unreachable = balance.trials.size() == 2 && (balance.trials[0].rate.value < goal.target) ==
                                                               (balance.trials[1].rate.value < goal.target);
    return unreachable ? fmt::format("{} wins {:.0f}% and {:.0f}% at the ends of the range, so {:g}% is out "
                                     "of its reach. Widen it, or try another key.",
                                     balance.team, balance.trials[0].rate.value * 100,
                                     balance.trials[1].rate.value * 100, goal.target * 100)
                       : "The search was stopped before it had a value.";
}

} // namespace sandtable

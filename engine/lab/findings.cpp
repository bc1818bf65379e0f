#include "engine/lab/findings.hpp"

#include <fmt/format.h>
#include <numeric>

namespace sandtable {
namespace {

Ratio ofTeam(const MetricQuery& query, const TeamTally& team, const Measures& measures) {
    switch (query.metric) {
    case Metric::Casualties: return {static_cast<double>(team.start - team.alive)};
    case Metric::Accuracy: return {static_cast<double>(team.hits), static_cast<double>(team.shots)};
    case Metric::Damage: return {team.damage};
    case Metric::FriendlyShare: return {team.friendlyDamage, team.damage + team.friendlyDamage};
    case Metric::Grenades: return {static_cast<double>(team.grenades)};
    case Metric::StateShare:
        return {measures.stateTime[static_cast<std::size_t>(query.state)],
                std::accumulate(measures.stateTime.begin(), measures.stateTime.end(), 0.0)};
    case Metric::CoverChanges: return measures.coverChanges;
    case Metric::InLane: return measures.inLane;
    case Metric::Apart: return measures.apart;
    case Metric::Jitter: return measures.jitter;
    case Metric::Presses: return {static_cast<double>(measures.presses)};
    case Metric::Retreats: return {static_cast<double>(measures.retreats)};
    case Metric::Flanks: return {static_cast<double>(measures.flanks)};
    default: return measures.undone;
    }
}

bool isPerFight(Metric metric) {
    constexpr std::array counts{Metric::Casualties, Metric::Damage,   Metric::Grenades,
                                Metric::Presses,    Metric::Retreats, Metric::Flanks};
    return std::find(counts.begin(), counts.end(), metric) != counts.end();
}

Ratio blunderRateOf(const MetricQuery& query, const Run& run) {
    Ratio sum;
    for (std::size_t i = 0; i < run.blunderTallies.size(); ++i) {
        const BlunderTally& team = run.blunderTallies[i];
        if (!query.team || query.team.index() == i) {
            sum.add(query.kind ? team.counts[static_cast<std::size_t>(*query.kind)]
                               : std::accumulate(team.counts.begin(), team.counts.end(), 0),
                    team.soldierMinutes);
        }
    }
    return sum;
}

Ratio ofRun(const MetricQuery& query, const Run& run) {
    const Summary& summary = run.summary;
    switch (query.metric) {
    case Metric::WinRate: return {summary.wonBy(query.team) ? 1.0 : 0.0, 1};
    case Metric::Decided: return {summary.result->outcome != Outcome::Timeout ? 1.0 : 0.0, 1};
    case Metric::Duration: return {secondsAt(summary.ticks), 1};
    case Metric::Stuck: return {static_cast<double>(summary.stuck), 1};
    case Metric::Blunders: return blunderRateOf(query, run);
    default: break;
    }
    if (!query.weapon.empty()) {
        const WeaponTally weapon =
            run.weapons.contains(query.weapon) ? run.weapons.at(query.weapon) : WeaponTally{};
        return query.metric == Metric::Damage
                   ? Ratio{weapon.damage, 1}
                   : Ratio{static_cast<double>(weapon.hits), static_cast<double>(weapon.shots)};
    }
    Ratio sum{0, isPerFight(query.metric) ? 1.0 : 0.0};
    for (std::size_t i = 0; i < summary.teams.size(); ++i) {
        if (!query.team || query.team.index() == i) {
            const Ratio own = ofTeam(query, summary.teams[i], summary.measures[i]);
            sum.add(own.part, own.whole);
        }
    }
    return sum;
}

std::vector<double> pairedChanges(const MetricQuery& query, std::span<const Run> before,
                                  std::span<const Run> after) {
    std::vector<double> changes;
    auto other = before.begin();
    for (const Run& run : after) {
        other = std::find_if(other, before.end(),
                             [&](const Run& r) { return r.summary.seed >= run.summary.seed; });
        if (other != before.end() && other->summary.seed == run.summary.seed) {
            changes.push_back(ofRun(query, run).part - ofRun(query, *other).part);
        }
    }
    return changes;
}

/// What must have been missing from the fights, if a share or a rate has nothing to be divided by.
std::string_view whyUnmeasured(Metric metric) {
    switch (metric) {
    case Metric::Accuracy: return "no shot was fired";
    case Metric::FriendlyShare: return "no damage was done";
    case Metric::StateShare: return "no squad used the squad layer";
    case Metric::CoverChanges: return "no soldier was in contact";
    case Metric::InLane: return "no soldier had a lane in combat";
    case Metric::Apart:
    case Metric::Jitter: return "no squad held a frontline";
    case Metric::Blunders: return "no soldier was watched for blunders";
    default: return "no squad changed its state";
    }
}

template <class Key>
const Run& greatest(std::span<const Run> runs, Key key) {
    return *std::max_element(runs.begin(), runs.end(),
                             [&](const Run& a, const Run& b) { return key(a) < key(b); });
}

} // namespace

double measure(const MetricQuery& query, std::span<const Run> runs) {
    Ratio sum;
    for (const Run& run : runs) {
        const Ratio own = ofRun(query, run);
        sum.add(own.part, own.whole);
    }
    return sum.value();
}

Estimate winRate(std::span<const Run> runs, TeamId team) {
    return rateOf(static_cast<std::size_t>(std::count_if(
                      runs.begin(), runs.end(), [&](const Run& run) { return run.summary.wonBy(team); })),
                  runs.size());
}

std::string describe(const MetricQuery& query, const Study& study) {
    const std::string whose = query.team ? study.teams[query.team.index()] : query.weapon;
    return fmt::format("{}{}{}{}", metricNames[static_cast<std::size_t>(query.metric)],
                       query.kind ? fmt::format(" ({})", nameOf(*query.kind)) : "",
                       query.metric == Metric::StateShare ? fmt::format(" ({})", nameOf(query.state)) : "",
                       whose.empty() ? "" : " of " + whose);
}

std::vector<Difference> differencesOf(const Results& results) {
    const Study& study = results.study;
    // Bonferroni's bound: with many variants, some would differ by chance alone.
    const double tail = 0.05 / static_cast<double>(std::max<std::size_t>(study.variants.size(), 2) - 1);
    std::vector<Difference> differences;
    for (std::size_t variant = 1; variant < study.variants.size(); ++variant) {
        for (std::size_t i = 0; i <= study.teams.size(); ++i) {
            const TeamId team = i < study.teams.size() ? TeamId::fromIndex(i) : TeamId{};
            const std::vector<double> changes = pairedChanges(
                {team ? Metric::WinRate : Metric::Duration, team}, results.of(0), results.of(variant));
            const auto count = [&](double change) {
                return static_cast<std::size_t>(std::count(changes.begin(), changes.end(), change));
            };
            const Estimate strict = meanOf(changes, tail);
            if (!changes.empty()) {
                differences.push_back(
                    {variant, team, changes.size(), strict,
                     team ? signTest(count(1), count(-1)) < tail : strict.low > 0 || strict.high < 0});
            }
        }
    }
    return differences;
}

std::string Verdict::valueInWords() const {
    return whyNoValue.empty() ? fmt::format("is {:.4g}", value)
                              : fmt::format("has no value, since {}", whyNoValue);
}

std::vector<Verdict> verdictsOf(const Results& results) {
    std::vector<Verdict> verdicts;
    for (std::size_t variant = 0; variant < results.study.variants.size(); ++variant) {
        for (const Expectation& expectation : results.study.variants[variant].expectations) {
            const double value = measure(expectation.query, results.of(variant));
            // As floats, which the bounds are: 3 of 10 meets a bound of 0.3 from either side.
            const auto rounded = static_cast<float>(value);
            verdicts.push_back({variant, expectation, value,
                                rounded >= expectation.min.value_or(rounded) &&
                                    rounded <= expectation.max.value_or(rounded)});
            if (std::isnan(value)) {
                verdicts.back().whyNoValue = results.of(variant).empty()
                                                 ? "no fight finished"
                                                 : whyUnmeasured(expectation.query.metric);
            }
        }
    }
    return verdicts;
}

std::vector<SeededBlunder> blundersOf(const Results& results, std::size_t variant) {
    std::vector<SeededBlunder> all;
    for (const Run& run : results.of(variant)) {
        for (const Blunder& blunder : run.blunders) {
            all.push_back({run.summary.seed, &blunder});
        }
    }
    std::ranges::stable_sort(all, std::greater<>(),
                             [](const SeededBlunder& each) { return each.blunder->severity(); });
    return all;
}

NotableFight momentOf(const SeededBlunder& found) {
    const Blunder& blunder = *found.blunder;
    return {std::string(titleOf(blunder.kind)), describe(blunder), found.seed, blunder.leadIn(),
            blunder.soldier};
}

std::vector<NotableFight> notablesOf(const Results& results, std::size_t variant) {
    constexpr Tick leadIn = 3 * ticksPerSecond;
    const std::span<const Run> runs = results.of(variant);
    std::vector<NotableFight> notables;
    if (runs.empty()) {
        return notables;
    }
    const auto add = [&](const char* kind, const Run& run, const Incident& moment, const std::string& more) {
        const TeamId winner = run.summary.result->winner;
        notables.push_back({kind,
                            fmt::format("{} in {:.0f} s{}",
                                        winner ? results.study.teams[winner.index()] + " wins" : "no winner",
                                        secondsAt(run.summary.ticks), more),
                            run.summary.seed, std::max(moment.tick - leadIn, 0), moment.soldier});
    };
    std::map<TeamId, double> rates;
    for (const Run& run : runs) {
        rates[run.summary.result->winner] += 1 / static_cast<double>(runs.size());
    }
    const auto rate = [&](const Run& run) { return rates[run.summary.result->winner]; };
    const double mean = measure({Metric::Duration}, runs);
    const Run& typical = greatest(runs, [&](const Run& run) {
        return std::pair{rate(run), -std::abs(secondsAt(run.summary.ticks) - mean)};
    });
    const Run& longest = greatest(runs, [](const Run& run) { return run.summary.ticks; });
    const Run& shortest = greatest(runs, [](const Run& run) { return -run.summary.ticks; });
    add("Typical", typical, typical.firstShot, "");
    add("Longest", longest, {longest.summary.ticks / 2, {}}, "");
    add("Shortest", shortest, shortest.firstShot, "");
    const Run& upset = greatest(runs, [&](const Run& run) {
        return std::tuple{bool(run.summary.result->winner), -rate(run), run.comeback.size};
    });
    if (upset.summary.result->winner && (upset.comeback.size > 0 || rate(upset) < 0.4)) {
        add("Upset", upset, upset.comeback.size > 0 ? upset.comeback : upset.firstShot,
            upset.comeback.size > 0
                ? fmt::format(", after trailing by {:.0f}% of its men", upset.comeback.size * 100)
                : "");
    }
    if (const Run& stuck = greatest(runs, [](const Run& run) { return run.summary.stuck; });
        stuck.summary.stuck > 0) {
        add("Stuck", stuck, stuck.stuck, fmt::format(", soldier {} stuck", stuck.stuck.soldier.value));
    }
    if (const Run& careless = greatest(runs, [](const Run& run) { return run.friendlyFire.size; });
        careless.friendlyFire.size > 0) {
        add("Friendly fire", careless, careless.friendlyFire,
            fmt::format(", {:.0f} damage in one hit", careless.friendlyFire.size));
    }
    return notables;
}

} // namespace sandtable

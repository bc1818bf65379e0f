#include "tests/bench/gauntlet/tables.hpp"

#include "engine/lab/statistics.hpp"

#include <fmt/core.h>
#include <numeric>
#include <sandtable/ai/manoeuvre.hpp>

namespace sandtable::gauntlet {
namespace {

/// The trials on one level. Its fights are not independent, so intervals count levels.
using Cluster = std::vector<const Trial*>;

struct Column {
    std::string name;
    std::vector<Cluster> levels;
};

using Cell = std::function<std::string(const Column&)>;
using OfTrial = std::function<Ratio(const Trial&)>;
using OfBout = std::function<Ratio(const Bout&)>;

struct Row {
    std::string name;
    Cell cell;
};

std::vector<Column> columnsOf(std::span<const Family> families, std::span<const std::vector<Trial>> trials) {
    std::vector<Column> columns;
    Column all{"all", {}};
    for (std::size_t i = 0; i < families.size(); ++i) {
        std::vector<Cluster> levels(
            std::min(families[i].levels.value_or(trials[i].size()), trials[i].size()));
        for (std::size_t map = 0; map < trials[i].size(); ++map) {
            levels[map % levels.size()].push_back(&trials[i][map]);
        }
        all.levels.insert(all.levels.end(), levels.begin(), levels.end());
        columns.push_back({families[i].name, std::move(levels)});
    }
    if (families.size() > 1) {
        columns.push_back(std::move(all));
    }
    return columns;
}

OfTrial overBouts(const OfBout& of) {
    return [of](const Trial& trial) {
        Ratio total;
        for (const Bout& bout : trial.bouts) {
            const Ratio each = of(bout);
            total.add(each.part, each.whole);
        }
        return total;
    };
}

Ratio sumOf(std::span<const Ratio> ratios) {
    Ratio total;
    for (const Ratio& each : ratios) {
        total.add(each.part, each.whole);
    }
    return total;
}

/// The ratio of the sums, with Student's interval on its linearisation, as for any cluster sample.
Estimate ratioOf(std::span<const Ratio> ratios) {
    const Ratio total = sumOf(ratios);
    const double meanWhole = total.whole / static_cast<double>(ratios.size());
    std::vector<double> samples;
    for (const Ratio& each : ratios) {
        samples.push_back(total.value() + (each.part - total.value() * each.whole) / meanWhole);
    }
    Estimate estimate = meanOf(samples);
    estimate.value = total.value();
    return estimate;
}

/// For each level that had anything to measure.
std::vector<Ratio> ratiosIn(const Column& column, const OfTrial& of) {
    std::vector<Ratio> ratios;
    for (const Cluster& level : column.levels) {
        Ratio total;
        for (const Trial* trial : level) {
            const Ratio each = of(*trial);
            total.add(each.part, each.whole);
        }
        if (total.whole > 0) {
            ratios.push_back(total);
        }
    }
    return ratios;
}

/// A share of fights. Wilson's interval is the least that it gets, since levels that all agree show no
/// spread.
Cell rate(const OfTrial& of) {
    return [of](const Column& column) -> std::string {
        const std::vector<Ratio> ratios = ratiosIn(column, of);
        if (ratios.empty()) {
            return "";
        }
        const Ratio total = sumOf(ratios);
        const Estimate levels = ratioOf(ratios);
        const Estimate fights =
            rateOf(static_cast<std::size_t>(total.part), static_cast<std::size_t>(total.whole));
        return fmt::format("{:.0f}% ({:.0f}–{:.0f})", 100 * levels.value,
                           100 * std::max(std::min(levels.low, fights.low), 0.0),
                           100 * std::min(std::max(levels.high, fights.high), 1.0));
    };
}

Cell amount(const OfTrial& of, int decimals, bool percent = false) {
    return [=](const Column& column) -> std::string {
        const std::vector<Ratio> ratios = ratiosIn(column, of);
        if (ratios.empty()) {
            return "";
        }
        const Estimate mean = ratioOf(ratios);
        const double scale = percent ? 100 : 1;
        return fmt::format("{1:.{0}f}{2} ± {3:.{0}f}", decimals, scale * mean.value, percent ? "%" : "",
                           scale * (mean.high - mean.value));
    };
}

Ratio winOf(const Summary& fight, Side side) {
    return fight.result->winner ? Ratio{score(fight, side), 1} : Ratio{};
}

Cell winsWhere(const std::function<bool(const Bout&)>& counts) {
    return rate(overBouts(
        [counts](const Bout& bout) { return counts(bout) ? winOf(bout.summary, bout.side) : Ratio{}; }));
}

Ratio friendlyShare(const Bout& bout) {
    const TeamTally& team = bout.summary.teams[indexOf(bout.side)];
    return {team.friendlyDamage, team.damage + team.friendlyDamage};
}

std::vector<Row> resultRows() {
    const auto inAttack = [](Side side) {
        return winsWhere(
            [side](const Bout& bout) { return bout.scenario == Scenario::Attack && bout.side == side; });
    };
    return {
        {"Levels; fights",
         [](const Column& column) {
             const OfTrial fights = overBouts([](const Bout&) { return Ratio{0, 1}; });
             return fmt::format("{}; {}", column.levels.size(), sumOf(ratiosIn(column, fights)).whole);
         }},
        {"**Squad beats baseline**", winsWhere([](const Bout&) { return true; })},
        {"in a meeting", winsWhere([](const Bout& bout) { return bout.scenario == Scenario::Meeting; })},
        {"in attack", inAttack(Side::West)},
        {"in defence", inAttack(Side::East)},
        {"Decided within 300 s", rate(overBouts([](const Bout& bout) {
             return Ratio{winOf(bout.summary, bout.side).whole, 1};
         }))},
        {"Length, s", amount(overBouts([](const Bout& bout) {
                                 return Ratio{secondsAt(bout.summary.ticks), 1};
                             }),
                             0)},
        {"Friendly and self damage", amount(overBouts(friendlyShare), 1, true)},
    };
}

/// With no kind, of them all.
Cell blunderRate(std::optional<std::size_t> kind, bool ofSquad) {
    return amount(overBouts([=](const Bout& bout) {
                      const BlunderTally& side =
                          bout.blunders[ofSquad ? indexOf(bout.side) : 1 - indexOf(bout.side)];
                      const int count = kind ? side.counts[*kind]
                                             : std::accumulate(side.counts.begin(), side.counts.end(), 0);
                      return Ratio{static_cast<double>(count), side.soldierMinutes};
                  }),
                  3);
}

std::vector<Row> blunderRows() {
    std::vector<Row> rows{{"**The squad's, of all kinds**", blunderRate(std::nullopt, true)}};
    for (std::size_t kind = 0; kind < blunderKindNames.size(); ++kind) {
        rows.push_back({fmt::format("`{}`", blunderKindNames[kind]), blunderRate(kind, true)});
    }
    rows.push_back({"The baseline's, of all kinds", blunderRate(std::nullopt, false)});
    return rows;
}

/// Over both sides of both meetings of two squads.
OfTrial inMirrors(Ratio Measures::*measure) {
    return [measure](const Trial& trial) {
        Measures total;
        for (const Summary& fight : trial.mirrors) {
            total += fight.measures[0];
            total += fight.measures[1];
        }
        return total.*measure;
    };
}

std::vector<Row> mirrorRows() {
    // In the second meeting the west squad's team is the second.
    const auto wins = [](Side inSecond) {
        return rate([inSecond](const Trial& trial) {
            return sumOf(std::array{winOf(trial.mirrors[0], Side::West), winOf(trial.mirrors[1], inSecond)});
        });
    };
    return {
        {"West wins", wins(Side::East)},
        {"The side listed first wins", wins(Side::West)},
        {"Cover changes a minute", amount(inMirrors(&Measures::coverChanges), 2)},
        {"In lane", amount(inMirrors(&Measures::inLane), 0, true)},
        {"Apart", amount(inMirrors(&Measures::apart), 1, true)},
        {"Jitter, degrees a second", amount(inMirrors(&Measures::jitter), 2)},
        {"State changes undone", amount(inMirrors(&Measures::undone), 1, true)},
    };
}

Cell earnings(const std::string& name) {
    const OfTrial gain = overBouts([name](const Bout& bout) {
        const auto found = bout.without.find(name);
        return found != bout.without.end() ? Ratio{score(bout.summary, bout.side) - found->second, 1}
                                           : Ratio{};
    });
    return [gain](const Column& column) -> std::string {
        const std::vector<Ratio> ratios = ratiosIn(column, gain);
        if (ratios.empty()) {
            return "";
        }
        const Estimate mean = ratioOf(ratios);
        const std::string fights = fmt::format(" ({})", sumOf(ratios).whole);
        // A few levels that happen to agree would give an interval of nothing.
        if (ratios.size() < 4) {
            return "too few" + fights;
        }
        return fmt::format("{0}{1:+.0f} ± {2:.0f}{0}{3}", mean.low > 0 || mean.high < 0 ? "**" : "",
                           100 * mean.value, 100 * (mean.high - mean.value), fights);
    };
}

std::string table(std::string_view title, std::span<const Row> rows, std::span<const Column> columns) {
    std::string text = fmt::format("| {} |", title);
    std::string rule = "|---|";
    for (const Column& column : columns) {
        text += fmt::format(" {} |", column.name);
        rule += "---|";
    }
    text += "\n" + rule + "\n";
    for (const Row& row : rows) {
        text += fmt::format("| {} |", row.name);
        for (const Column& column : columns) {
            text += fmt::format(" {} |", row.cell(column));
        }
        text += "\n";
    }
    return text;
}

std::string manoeuvreTable(std::span<const Column> columns) {
    std::vector<Row> rows;
    std::string untried;
    for (const std::string_view name : ai::stockManoeuvres()) {
        Row row{fmt::format("`{}`", name), earnings(std::string(name))};
        if (row.cell(columns.back()).empty()) {
            untried += (untried.empty() ? "" : ", ") + row.name;
        } else {
            rows.push_back(std::move(row));
        }
    }
    return rows.empty() ? ""
                        : "\n" + table("Points earned (fights)", rows, columns) +
                              (untried.empty() ? "" : "\nNot run, or not turned off: " + untried + ".\n");
}

} // namespace

std::string tablesOf(std::span<const Family> families, std::span<const std::vector<Trial>> trials) {
    const std::vector<Column> columns = columnsOf(families, trials);
    return table("Against the baseline", resultRows(), columns) + "\n" +
           table("Blunders a soldier-minute", blunderRows(), columns) + manoeuvreTable(columns) +
           (trials[0][0].mirrors.empty() ? "" : "\n" + table("Squad against squad", mirrorRows(), columns));
}

std::string setbacksOf(std::span<const Family> families, std::span<const std::vector<Trial>> trials) {
    std::string text;
    for (std::size_t i = 0; i < families.size(); ++i) {
        for (const Trial& trial : trials[i]) {
            for (const Bout& bout : trial.bouts) {
                if (score(bout.summary, bout.side) < 1) {
                    text += fmt::format("{0:9} --family {1} --print {2}{3}, then --seed {2} --set "
                                        "squads.{4}.control=individual\n",
                                        bout.summary.result->winner ? "lost" : "undecided", families[i].name,
                                        trial.seed, bout.scenario == Scenario::Attack ? " --attack" : "",
                                        bout.side == Side::West ? "east" : "west");
                }
            }
        }
    }
    return text;
}

} // namespace sandtable::gauntlet

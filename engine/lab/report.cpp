#include "engine/lab/report.hpp"

#include <fmt/format.h>
#include <glib.h>

#include "engine/content/io/text.hpp"

namespace sandtable {
namespace {

using Table = ResultsSummary::Table;

struct Row {
    std::string label;
    MetricQuery query;
    const char* format; ///< With a percent sign, the value is a share.
};

Table detailOf(const Results& results, std::string title, std::span<const Row> rows, bool skipNothing) {
    const std::size_t variants = results.study.variants.size();
    Table table{std::move(title), {{""}}};
    for (std::size_t i = 0; i < variants; ++i) {
        table.rows[0].push_back(variants > 1 ? std::to_string(i + 1) : "");
    }
    for (const Row& row : rows) {
        std::vector<std::string> cells{row.label};
        bool any = false;
        for (std::size_t i = 0; i < variants; ++i) {
            const double value =
                measure(row.query, results.of(i)) * (std::string_view(row.format).ends_with('%') ? 100 : 1);
            any = any || value >= 0.05;
            cells.push_back(std::isnan(value) ? "-" : fmt::format(fmt::runtime(row.format), value));
        }
        if (any || !skipNothing) {
            table.rows.push_back(std::move(cells));
        }
    }
    return table;
}

std::vector<Table> detailsOf(const Results& results) {
    std::vector<Row> teams;
    std::vector<Row> states;
    for (std::size_t i = 0; i < results.study.teams.size(); ++i) {
        const std::string& name = results.study.teams[i];
        const TeamId team = TeamId::fromIndex(i);
        teams.insert(teams.end(), {{name + " casualties", {Metric::Casualties, team}, "{:.2f}"},
                                   {name + " accuracy", {Metric::Accuracy, team}, "{:.1f}%"},
                                   {name + " damage", {Metric::Damage, team}, "{:.0f}"}});
        for (std::size_t state = 0; state < squadStateCount; ++state) {
            states.push_back({fmt::format("{} {}", name, nameOf(static_cast<ai::SquadState>(state))),
                              {Metric::StateShare, team, {}, static_cast<ai::SquadState>(state)},
                              "{:.1f}%"});
        }
    }
    std::vector<Row> weapons;
    for (const std::string& name : weaponsUsed(results.runs)) {
        weapons.insert(weapons.end(), {{name + " accuracy", {Metric::Accuracy, {}, name}, "{:.1f}%"},
                                       {name + " damage", {Metric::Damage, {}, name}, "{:.1f}"}});
    }
    const std::vector<Row> quality{{"decided", {Metric::Decided}, "{:.1f}%"},
                                   {"cover changes a minute", {Metric::CoverChanges}, "{:.2f}"},
                                   {"in lane", {Metric::InLane}, "{:.1f}%"},
                                   {"sides apart", {Metric::Apart}, "{:.1f}%"},
                                   {"line jitter, deg/s", {Metric::Jitter}, "{:.2f}"},
                                   {"presses", {Metric::Presses}, "{:.2f}"},
                                   {"retreats", {Metric::Retreats}, "{:.2f}"},
                                   {"flanks", {Metric::Flanks}, "{:.2f}"},
                                   {"grenades", {Metric::Grenades}, "{:.2f}"},
                                   {"friendly share", {Metric::FriendlyShare}, "{:.1f}%"},
                                   {"states undone", {Metric::UndoneShare}, "{:.1f}%"},
                                   {"stuck", {Metric::Stuck}, "{:.3f}"}};
    std::vector<Row> blunders;
    for (std::size_t i = 0; i < blunderKindNames.size(); ++i) {
        blunders.push_back({std::string(blunderKindNames[i]),
                            {.metric = Metric::Blunders, .kind = static_cast<BlunderKind>(i)},
                            "{:.3f}"});
    }
    return {detailOf(results, "Teams, a fight", teams, false),
            detailOf(results, "Weapons, a fight", weapons, true),
            detailOf(results, "Time in each state", states, true),
            detailOf(results, "Fight quality", quality, false),
            detailOf(results, "Blunders, a soldier-minute", blunders, false)};
}

Table winsOf(const Results& results) {
    const Study& study = results.study;
    Table table{"Win rates, with 95% intervals", {{"", "fights"}}};
    table.rows[0].insert(table.rows[0].end(), study.teams.begin(), study.teams.end());
    table.rows[0].insert(table.rows[0].end(), {"no winner", "mean length"});
    for (std::size_t i = 0; i < study.variants.size(); ++i) {
        const std::span<const Run> runs = results.of(i);
        std::vector<std::string>& row =
            table.rows.emplace_back(std::vector{variantName(study, i), std::to_string(runs.size())});
        for (std::size_t team = 0; team < study.teams.size() && !runs.empty(); ++team) {
            row.push_back(percentWithInterval(winRate(runs, TeamId::fromIndex(team))));
        }
        if (!runs.empty()) {
            row.insert(row.end(), {fmt::format("{:.1f}%", winRate(runs, {}).value * 100),
                                   fmt::format("{:.1f} s", measure({Metric::Duration}, runs))});
        }
    }
    return table;
}

std::string sidesFinding(const Results& results) {
    std::vector<std::pair<std::size_t, std::string>> wins;
    for (const std::string& team : results.study.teams) {
        wins.emplace_back(0, team);
    }
    for (const Run& run : results.runs) {
        if (const TeamId winner = run.summary.result->winner) {
            ++wins[winner.index()].first;
        }
    }
    // Allies are named together, and neutrals are left out.
    const std::vector<TeamTally>& teams = results.runs[0].summary.teams;
    for (std::size_t i = 0; i < teams.size(); ++i) {
        if (teams[i].side.index() != i) {
            const std::string name = std::exchange(wins[i].second, "");
            teams[i].side ? void(wins[teams[i].side.index()].second += " and " + name) : void();
        }
    }
    std::erase_if(wins, [](const auto& side) { return side.second.empty(); });
    if (wins.size() < 2) {
        return "No two sides fight each other.";
    }
    std::stable_sort(wins.begin(), wins.end(),
                     [](const auto& a, const auto& b) { return a.first > b.first; });
    const auto side = [&](std::size_t rank) {
        return fmt::format("{} ({:.0f}%)", wins[rank].second,
                           100.0 * static_cast<double>(wins[rank].first) /
                               static_cast<double>(results.runs.size()));
    };
    return signTest(wins[0].first, wins[1].first) < 0.05
               ? fmt::format("{} wins more often than {}, beyond noise.", side(0), side(1))
               : fmt::format("The difference between {} and {} is within noise.", side(0), side(1));
}

std::vector<std::string> findingsOf(const Results& results) {
    const Study& study = results.study;
    if (study.variants.size() == 1) {
        return study.teams.size() > 1 && !results.runs.empty() ? std::vector{sidesFinding(results)}
                                                               : std::vector<std::string>{};
    }
    std::vector<std::string> findings;
    for (const Difference& difference : differencesOf(results)) {
        // With two teams, the second's change mirrors the first's.
        if (study.teams.size() == 2 && difference.team == TeamId{2}) {
            continue;
        }
        const double scale = difference.team ? 100 : 1;
        const Estimate& change = difference.change;
        findings.push_back(fmt::format(
            "From {} to {}: {} {:+.1f} {}{}, {}.", briefName(study, 0), briefName(study, difference.variant),
            difference.team ? study.teams[difference.team.index()] + "'s win rate" : "length",
            change.value * scale, difference.team ? "points" : "s",
            difference.pairs > 1
                ? fmt::format(" ({:+.1f} to {:+.1f})", change.low * scale, change.high * scale)
                : "",
            difference.real ? "a real difference" : "within noise"));
    }
    return findings;
}

std::size_t widthOf(std::string_view text) {
    return static_cast<std::size_t>(std::count_if(
        text.begin(), text.end(), [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; }));
}

std::string laidOut(const Table& table, std::size_t leftAligned) {
    std::vector<std::size_t> widths;
    for (const std::vector<std::string>& row : table.rows) {
        widths.resize(std::max(widths.size(), row.size()));
        std::transform(
            row.begin(), row.end(), widths.begin(), widths.begin(),
            [](const std::string& cell, std::size_t width) { return std::max(width, widthOf(cell)); });
    }
    std::string text = "\n" + table.title + "\n";
    for (const std::vector<std::string>& row : table.rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string pad(widths[i] - widthOf(row[i]), ' ');
            line += "  " + (i < leftAligned ? row[i] + pad : pad + row[i]);
        }
        line.erase(line.find_last_not_of(' ') + 1);
        text += line.empty() ? "" : line + "\n";
    }
    return table.rows.size() > 1 ? text : "";
}

} // namespace

std::string briefName(const Study& study, std::size_t variant) {
    const Variant& own = study.variants[variant];
    return own.settings.size() > 1 ? fmt::format("variant {}", variant + 1)
                                   : own.label.substr(own.label.find('=') + 1);
}

std::string variantName(const Study& study, std::size_t variant) {
    return study.variants.size() > 1 ? fmt::format("{}: {}", variant + 1, study.variants[variant].label)
                                     : study.variants[0].label;
}

std::string openWith(const Variant& variant, const NotableFight& notable) {
    std::string flags = fmt::format("--seed {} --at {:.1f}", notable.seed, secondsAt(notable.tick));
    for (const std::string& setting : variant.overrides) {
        const std::unique_ptr<char, void (*)(void*)> quoted(g_shell_quote(setting.c_str()), g_free);
        flags.append(" --set ").append(quoted.get());
    }
    return flags;
}

std::string percentWithInterval(const Estimate& rate) {
    return fmt::format("{:.1f}% ({:.1f} to {:.1f})", rate.value * 100, rate.low * 100, rate.high * 100);
}

ResultsSummary summariseResults(const Results& results) {
    const Study& study = results.study;
    ResultsSummary summary{fmt::format("{}: {} fights of at most {:g} s, on seeds {} to {}", study.name,
                                       results.runs.size(), secondsAt(study.timeLimit), study.seeds.first,
                                       study.seeds.last),
                           study.edits,
                           winsOf(results),
                           findingsOf(results),
                           detailsOf(results),
                           {"Fights to watch", {{"", "", "open with"}}},
                           {"The worst blunder of each kind", {{"", "", "open with"}}},
                           {"Expectations", {{"", "", "", ""}}}};
    const auto prefix = [&](std::size_t variant) {
        return study.variants.size() > 1 ? fmt::format("{}: ", variant + 1) : "";
    };
    for (std::size_t i = 0; i < study.variants.size(); ++i) {
        for (const NotableFight& notable : notablesOf(results, i)) {
            summary.notables.rows.push_back(
                {prefix(i) + notable.kind, notable.text, openWith(study.variants[i], notable)});
        }
        std::set<BlunderKind> listed;
        for (const SeededBlunder& found : blundersOf(results, i)) {
            if (listed.insert(found.blunder->kind).second) {
                const NotableFight moment = momentOf(found);
                summary.blunders.rows.push_back({prefix(i) + moment.kind, moment.text,
                                                 fmt::format("--select {} {}", moment.soldier.value,
                                                             openWith(study.variants[i], moment))});
            }
        }
    }
    for (const Verdict& verdict : verdictsOf(results)) {
        const Expectation& wanted = verdict.expectation;
        summary.expectations.rows.push_back({verdict.met ? "ok" : "FAILED",
                                             prefix(verdict.variant) + describe(wanted.query, study),
                                             verdict.valueInWords(),
                                             (wanted.min ? fmt::format("min {:g} ", *wanted.min) : "") +
                                                 (wanted.max ? fmt::format("max {:g}", *wanted.max) : "")});
    }
    return summary;
}

std::string textOf(const ResultsSummary& summary) {
    std::string text = summary.headline + "\n" + (summary.edits.empty() ? "" : summary.edits + "\n") +
                       laidOut(summary.wins, 1) + (summary.findings.empty() ? "" : "\n");
    for (const std::string& finding : summary.findings) {
        text += finding + "\n";
    }
    for (const Table& table : summary.details) {
        text += laidOut(table, 1);
    }
    return text + laidOut(summary.notables, 3) + laidOut(summary.blunders, 3) +
           laidOut(summary.expectations, 4);
}

Tick longestOf(const Results& results) {
    constexpr Tick step = 30 * ticksPerSecond;
    Tick longest = 1;
    for (const Run& run : results.runs) {
        longest = std::max(longest, run.summary.ticks);
    }
    return (longest + step - 1) / step * step;
}

std::vector<int> durationsOf(std::span<const Run> runs, Tick longest, std::size_t spans) {
    std::vector<int> counts(spans);
    for (const Run& run : runs) {
        ++counts[std::min(static_cast<std::size_t>(run.summary.ticks) * spans /
                              static_cast<std::size_t>(longest),
                          spans - 1)];
    }
    return counts;
}

} // namespace sandtable

#include "engine/lab/results_file.hpp"

#include <charconv>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/content/io/files.hpp"
#include "engine/content/io/text.hpp"
#include "engine/lab/blunder_cell.hpp"
#include "engine/lab/csv.hpp"

namespace sandtable {
namespace {

using StudyJson = nlohmann::json;
constexpr int resultsVersion = 1;

template <class Visit>
void forEachOfTeam(const std::string& of, TeamTally& team, Measures& measures, Visit visit) {
    using Count = std::pair<const char*, int*>;
    for (const Count& count : {Count{"start", &team.start},
                               {"alive", &team.alive},
                               {"shots", &team.shots},
                               {"hits", &team.hits},
                               {"throws", &team.throws},
                               {"grenades", &team.grenades},
                               {"presses", &measures.presses},
                               {"retreats", &measures.retreats},
                               {"flanks", &measures.flanks}}) {
        visit(of + count.first, *count.second);
    }
    visit(of + "damage", team.damage);
    visit(of + "friendly_damage", team.friendlyDamage);
    using Share = std::pair<const char*, Ratio*>;
    for (const Share& share : {Share{"cover_changes", &measures.coverChanges},
                               {"in_lane", &measures.inLane},
                               {"apart", &measures.apart},
                               {"jitter", &measures.jitter},
                               {"undone", &measures.undone}}) {
        visit(of + share.first, share.second->part);
        visit(of + share.first + "_over", share.second->whole);
    }
    for (std::size_t i = 0; i < squadStateCount; ++i) {
        visit(fmt::format("{}{}_seconds", of, nameOf(static_cast<ai::SquadState>(i))), measures.stateTime[i]);
    }
}

/// Calls `visit(column, number)` for each number of a run, and leaves it with a tally for each of `weapons`.
template <class Visit>
void forEachNumber(Run& run, const Study& study, const std::set<std::string>& weapons, Visit visit) {
    Summary& summary = run.summary;
    summary.teams.resize(study.teams.size());
    summary.measures.resize(study.teams.size());
    visit("ticks", summary.ticks);
    visit("agent_ticks", summary.agentTicks);
    visit("stuck", summary.stuck);
    for (std::size_t i = 0; i < study.teams.size(); ++i) {
        forEachOfTeam("teams." + study.teams[i] + ".", summary.teams[i], summary.measures[i], visit);
    }
    for (const std::string& name : weapons) {
        visit("weapons." + name + ".shots", run.weapons[name].shots);
        visit("weapons." + name + ".hits", run.weapons[name].hits);
        visit("weapons." + name + ".damage", run.weapons[name].damage);
    }
    using Named = std::pair<std::string, Incident*>;
    for (const Named& incident : {Named{"first_shot", &run.firstShot},
                                  {"first_stuck", &run.stuck},
                                  {"friendly_fire", &run.friendlyFire},
                                  {"comeback", &run.comeback}}) {
        visit(incident.first + ".tick", incident.second->tick);
        visit(incident.first + ".soldier", incident.second->soldier.value);
        visit(incident.first + ".size", incident.second->size);
    }
}

/// As `forEachNumber`, for the columns that a file of the first release lacks.
template <class Visit>
void forEachBlunderCount(Run& run, const Study& study, Visit visit) {
    run.blunderTallies.resize(study.teams.size());
    for (std::size_t i = 0; i < study.teams.size(); ++i) {
        BlunderTally& tally = run.blunderTallies[i];
        visit("teams." + study.teams[i] + ".soldier_minutes", tally.soldierMinutes);
        for (std::size_t kind = 0; kind < blunderKindNames.size(); ++kind) {
            visit(fmt::format("teams.{}.blunders.{}", study.teams[i], blunderKindNames[kind]),
                  tally.counts[kind]);
        }
    }
}

std::string studyText(const Study& study) {
    StudyJson variants = StudyJson::array();
    for (const Variant& variant : study.variants) {
        StudyJson expect = StudyJson::array();
        for (const Expectation& each : variant.expectations) {
            const MetricQuery& query = each.query;
            expect.push_back({query.metric, query.team.value, query.weapon, query.state,
                              each.min.value_or(-1), each.max.value_or(-1)});
            if (query.kind) {
                expect.back().push_back(*query.kind);
            }
        }
        variants.push_back({{"label", variant.label},
                            {"set", variant.settings},
                            {"size", {variant.size.x, variant.size.y}},
                            {"expect", expect}});
        for (const TeamId side : variant.sides) {
            variants.back()["sides"].push_back(side.value);
        }
        if (variant.overrides != variant.settings) {
            variants.back()["overrides"] = variant.overrides;
        }
    }
    StudyJson about{{"version", resultsVersion},
                    {"name", study.name},
                    {"teams", study.teams},
                    {"variants", variants},
                    {"seeds", {study.seeds.first, study.seeds.last}},
                    {"ticks", study.timeLimit},
                    {"outline", study.outline}};
    if (!study.upperOutlines.empty()) {
        about["upper_outlines"] = study.upperOutlines;
    }
    return about.dump(-1, ' ', false, StudyJson::error_handler_t::replace);
}

/// A number of the 'about' cell.
template <class Number>
Number aboutNumber(const StudyJson& json, std::string_view what, Number min, Number max, const Place& place) {
    const bool fits = std::is_integral_v<Number> ? json.is_number_unsigned() : json.is_number();
    if (!fits || json.get<Number>() < min || json.get<Number>() > max) {
        throw InputError(place, fmt::format("{} in the 'about' cell must be from {} to {}, but it is {}; use "
                                            "the file as 'batch --csv' wrote it",
                                            what, min, max, inQuotes(json.dump())));
    }
    return json.get<Number>();
}

Variant variantFrom(const StudyJson& json, std::size_t teams, const Place& place) {
    const auto side = [&](std::size_t i) {
        return aboutNumber(json.at("size").at(i), "a side of the map", 1.0F, largestMapSide, place);
    };
    Variant variant{
        json.at("label"), json.at("set"), {side(0), side(1)}, {}, json.value("overrides", json.at("set"))};
    for (const StudyJson& team : json.value("sides", StudyJson::array())) {
        variant.sides.push_back(
            {static_cast<std::uint32_t>(aboutNumber<std::size_t>(team, "a side", 0, teams, place))});
    }
    for (const StudyJson& each : json.at("expect")) {
        const auto bound = [&](std::size_t i) {
            return each.at(i) >= 0 ? std::optional(each.at(i).get<float>()) : std::nullopt;
        };
        const auto below = [&](std::size_t i, std::string_view what, std::size_t count) {
            return static_cast<std::uint32_t>(
                aboutNumber<std::size_t>(each.at(i), what, 0, count - 1, place));
        };
        variant.expectations.push_back({{static_cast<Metric>(below(0, "a metric", metricNames.size())),
                                         {below(1, "a team", teams + 1)},
                                         each.at(2),
                                         static_cast<ai::SquadState>(below(3, "a state", squadStateCount))},
                                        bound(4),
                                        bound(5)});
        if (each.size() > 6) {
            variant.expectations.back().query.kind =
                static_cast<BlunderKind>(below(6, "a kind of blunder", blunderKindNames.size()));
        }
    }
    return variant;
}

Study studyFrom(const std::string& text, const std::string& fingerprint, const Place& place) {
    try {
        const StudyJson json = StudyJson::parse(
            text, [](int depth, StudyJson::parse_event_t, const StudyJson&) { return depth < 8; });
        if (json.at("version") != resultsVersion) {
            throw InputError(place, "this file is from a newer Sandtable; merge it with that");
        }
        const auto whole = [&](const StudyJson& number, std::string_view what, std::uint64_t min,
                               std::uint64_t max) { return aboutNumber(number, what, min, max, place); };
        const std::uint64_t firstSeed = whole(json.at("seeds").at(0), "the first seed", 0, UINT64_MAX);
        Study study{json.at("name"),
                    fingerprint,
                    json.at("teams"),
                    {},
                    {firstSeed, whole(json.at("seeds").at(1), "the last seed", firstSeed, UINT64_MAX)},
                    static_cast<Tick>(whole(json.at("ticks"), "the time limit", 0, INT32_MAX)),
                    json.at("outline")};
        study.upperOutlines = json.value("upper_outlines", study.upperOutlines);
        for (const StudyJson& variant : json.at("variants")) {
            study.variants.push_back(variantFrom(variant, study.teams.size(), place));
        }
        return study;
    } catch (const StudyJson::exception&) {
        throw InputError(place, "the 'about' cell is damaged; use the file as 'batch --csv' wrote it");
    }
}

std::string resultsText(const std::filesystem::path& path, const Place& start) {
    std::string bytes = readBytes(path, largestResultsFile);
    if (path.extension() == journalExtension) {
        bytes.resize(wholeRows(bytes).size());
    }
    return decodeText(std::move(bytes), start);
}

class ResultsReader {
public:
    explicit ResultsReader(const std::filesystem::path& path)
        : start_(Place::startOf(path.string())), rows_(parseCsv(resultsText(path, start_), start_)) {
        for (std::size_t i = 0; !rows_.empty() && i < rows_[0].cells.size(); ++i) {
            const std::string& name = rows_[0].cells[i];
            columns_[name] = i;
            if (name.starts_with("weapons.") && name.ends_with(".shots")) {
                weapons_.insert(name.substr(8, name.size() - 14));
            }
        }
        if (!columns_.contains("study") || !columns_.contains("about")) {
            throw InputError(start_, "this is not a file that 'batch --csv' wrote: its first line names no "
                                     "'study' column between commas");
        }
    }

    void readInto(std::optional<Results>& results,
                  std::map<std::pair<std::size_t, std::uint64_t>, Place>& seen) {
        const std::span<const CsvRow> rows = std::span(rows_).subspan(1);
        if (rows.empty()) {
            return;
        }
        const auto first = std::find_if(rows.begin(), rows.end(),
                                        [&](const CsvRow& row) { return !cell(row, "about").empty(); });
        const CsvRow& about = first != rows.end() ? *first : rows[0];
        const Study study = studyFrom(cell(about, "about"), cell(about, "study"), placeOf(about));
        Seeds& seeds = (results ? *results : results.emplace(study)).study.seeds;
        seeds = {std::min(seeds.first, study.seeds.first), std::max(seeds.last, study.seeds.last)};
        for (const CsvRow& row : rows) {
            if (cell(row, "study") != results->study.fingerprint) {
                throw InputError(placeOf(row),
                                 "this fight is of another study: its map, assets, --set, --vary, --seconds "
                                 "or build of Sandtable differ from those of the first file");
            }
            const Run& run = results->runs.emplace_back(runFrom(row, results->study));
            if (const auto before = seen.emplace(std::pair{run.variant, run.summary.seed}, placeOf(row));
                !before.second) {
                throw InputError(placeOf(row),
                                 fmt::format("seed {} is repeated; it is also at {}:{}", run.summary.seed,
                                             *before.first->second.file, before.first->second.line));
            }
            addHeat(row, results->heat[run.variant]);
        }
    }

private:
    Place placeOf(const CsvRow& row) const { return start_.at(row.line, 1); }

    const std::string& cell(const CsvRow& row, const std::string& column) const {
        if (!columns_.contains(column) || row.cells.size() != rows_[0].cells.size()) {
            throw InputError(
                placeOf(row),
                columns_.contains(column)
                    ? "this row has a different number of cells from the first; the file may be cut short"
                    : fmt::format("the column {} is missing", inQuotes(column)));
        }
        return row.cells[columns_.at(column)];
    }

    template <class Number, class... Base>
    Number parse(const CsvRow& row, std::string_view text, const std::string& column, Base... base) const {
        Number value{};
        const std::from_chars_result result =
            std::from_chars(text.data(), text.data() + text.size(), value, base...);
        if (result.ec != std::errc{} || result.ptr != text.data() + text.size() ||
            !(static_cast<double>(value) >= 0 && static_cast<double>(value) < 1e20)) {
            throw InputError(placeOf(row),
                             fmt::format("{} cannot be {}; use the file as 'batch --csv' wrote it",
                                         inQuotes(column), inQuotes(text)));
        }
        return value;
    }

    Run runFrom(const CsvRow& row, const Study& study) const {
        Run run;
        run.variant = parse<std::size_t>(row, cell(row, "variant"), "variant") - 1;
        run.summary.seed = parse<std::uint64_t>(row, cell(row, "seed"), "seed");
        run.summary.hash = parse<std::uint64_t>(row, cell(row, "hash"), "hash", 16);
        const std::vector<std::string_view> outcomes = namesUpTo<Outcome>(4);
        const auto outcome = std::find(outcomes.begin(), outcomes.end(), cell(row, "outcome"));
        const auto winner = std::find(study.teams.begin(), study.teams.end(), fromText(cell(row, "winner")));
        if (run.variant >= study.variants.size() || outcome == outcomes.end() ||
            (winner == study.teams.end() && !cell(row, "winner").empty())) {
            throw InputError(placeOf(row), "this row's variant, outcome or winner is not one of its study's");
        }
        run.summary.result = {static_cast<Outcome>(outcome - outcomes.begin()),
                              winner != study.teams.end()
                                  ? TeamId::fromIndex(static_cast<std::size_t>(winner - study.teams.begin()))
                                  : TeamId{}};
        const std::string errors = fromText(cell(row, "script_errors"));
        for (const std::string_view error :
             errors.empty() ? std::vector<std::string_view>{} : splitLines(errors)) {
            run.summary.scriptErrors.emplace_back(error);
        }
        const auto read = [&]<class Number>(const std::string& column, Number& value) {
            value = parse<Number>(row, cell(row, column), column);
        };
        forEachNumber(run, study, weapons_, read);
        const std::vector<TeamId>& sides = study.variants[run.variant].sides;
        for (std::size_t i = 0; i < study.teams.size(); ++i) {
            run.summary.teams[i].side = i < sides.size() ? sides[i] : TeamId::fromIndex(i);
        }
        if (columns_.contains("blunders")) {
            forEachBlunderCount(run, study, read);
            std::optional<std::vector<Blunder>> blunders = blundersInCell(cell(row, "blunders"));
            if (!blunders) {
                throw InputError(placeOf(row),
                                 "the 'blunders' cell is damaged; use the file as 'batch --csv' wrote it");
            }
            run.blunders = std::move(*blunders);
        }
        std::erase_if(run.weapons, [](const auto& weapon) {
            return weapon.second.shots == 0 && weapon.second.damage == 0;
        });
        return run;
    }

    void addHeat(const CsvRow& row, Heat& heat) const {
        const std::vector<std::string_view> counts = splitWords(cell(row, "heat"));
        const auto damaged = [&] {
            return InputError(placeOf(row),
                              "the 'heat' cell is damaged; use the file as 'batch --csv' wrote it");
        };
        const std::size_t ground = heat.countsAStorey();
        if (!counts.empty() && counts.size() < ground) {
            throw damaged();
        }
        for (std::size_t i = 0; i < counts.size(); ++i) {
            const std::size_t colon = counts[i].find(':');
            if ((colon == std::string_view::npos) != (i < ground)) {
                throw damaged();
            }
            const auto index = i < ground ? i : parse<std::uint64_t>(row, counts[i].substr(0, colon), "heat");
            if (index / ground > highestStorey) {
                throw damaged();
            }
            heat.count(index) +=
                parse<std::uint64_t>(row, counts[i].substr(i < ground ? 0 : colon + 1), "heat");
        }
    }

    Place start_;
    std::vector<CsvRow> rows_;
    std::map<std::string, std::size_t> columns_;
    std::set<std::string> weapons_;
};

/// Every count of the ground storey. Higher storeys are mostly empty, so each of their counts that is not
/// zero follows as "position:count".
std::string heatCell(const Heat& heat) {
    std::string cell = fmt::format("{}", fmt::join(std::span(heat.counts).first(heat.countsAStorey()), " "));
    for (std::size_t i = heat.countsAStorey(); i < heat.counts.size(); ++i) {
        cell += heat.counts[i] > 0 ? fmt::format(" {}:{}", i, heat.counts[i]) : "";
    }
    return cell;
}

/// The study is described in the first row of a file alone. `heat` may be null.
std::string fightRow(const Study& study, const std::set<std::string>& weapons, Run run, bool first,
                     const Heat* heat) {
    const Summary& summary = run.summary;
    std::vector<std::string> cells{std::to_string(run.variant + 1)};
    for (const std::string& setting : study.variants[run.variant].settings) {
        const std::string value = setting.substr(setting.find('=') + 1);
        cells.push_back(parseNumber(value) ? value : asText(value));
    }
    cells.insert(cells.end(),
                 {std::to_string(summary.seed), std::string(nameOf(summary.result->outcome)),
                  summary.result->winner ? asText(study.teams[summary.result->winner.index()]) : "",
                  fmt::format("{:.2f}", secondsAt(summary.ticks)), fmt::format("{:016x}", summary.hash)});
    const auto write = [&](const std::string& /*column*/, auto& value) {
        cells.push_back(fmt::format("{}", value));
    };
    forEachNumber(run, study, weapons, write);
    forEachBlunderCount(run, study, write);
    cells.push_back(blunderCell(run.blunders));
    cells.insert(cells.end(),
                 {asText(fmt::format("{}", fmt::join(summary.scriptErrors, "\n"))), study.fingerprint,
                  first ? studyText(study) : "", heat != nullptr ? heatCell(*heat) : ""});
    return csvLine(cells);
}

} // namespace

std::string csvRowOf(const Study& study, const std::set<std::string>& weapons, const Run& run,
                     const Heat& heat) {
    return fightRow(study, weapons, run, false, &heat);
}

std::string csvOf(const Results& results) {
    return csvOf(results, weaponsUsed(results.runs));
}

std::string csvOf(const Results& results, const std::set<std::string>& weapons) {
    const Study& study = results.study;
    std::vector<std::string> cells{"variant"};
    for (const std::string& setting : study.variants[0].settings) {
        cells.push_back("vary." + setting.substr(0, setting.find('=')));
    }
    cells.insert(cells.end(), {"seed", "outcome", "winner", "seconds", "hash"});
    Run blank;
    const auto name = [&](const std::string& column, auto& /*value*/) { cells.push_back(column); };
    forEachNumber(blank, study, weapons, name);
    forEachBlunderCount(blank, study, name);
    cells.insert(cells.end(), {"blunders", "script_errors", "study", "about", "heat"});
    std::string text = csvLine(cells);
    for (std::size_t i = 0; i < results.runs.size(); ++i) {
        const Run& run = results.runs[i];
        const bool leads = i == 0 || results.runs[i - 1].variant != run.variant;
        text += fightRow(study, weapons, run, i == 0, leads ? &results.heat[run.variant] : nullptr);
    }
    return text;
}

Results mergeFiles(std::span<const std::filesystem::path> files) {
    std::optional<Results> results;
    std::map<std::pair<std::size_t, std::uint64_t>, Place> seen;
    for (const std::filesystem::path& file : files) {
        ResultsReader(file).readInto(results, seen);
    }
    if (!results) {
        throw InputError(Place::startOf(files.empty() ? "merge" : files[0].string()),
                         "there are no fights in these files");
    }
    results->sort();
    return std::move(*results);
}

} // namespace sandtable

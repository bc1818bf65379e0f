// Prints the tables of fight quality in docs/reference/measurements.md, which also gives the method.

#include "tests/bench/gauntlet/tables.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <sandtable/ai/manoeuvre.hpp>

namespace sandtable::gauntlet {
namespace {

/// Tuning seeds count from 1, and never get this far.
constexpr std::uint64_t firstReportingSeed = 1'000'001;

struct Request {
    Plan plan{.maps = 400, .ablatedMaps = 100};
    std::vector<std::string> families{};
    std::optional<std::uint64_t> print{};
    bool attack = false;
    bool check = false;
    bool setbacks = false;
};

std::vector<Family> familiesNamed(const std::vector<std::string>& names) {
    std::vector<Family> families{
        {"fields", coverField}, {"streets", streets}, {"rooms", floorOfRooms}, {"buildings", building}};
    const auto wanted = [&](const std::string& name) {
        return names.empty() || std::ranges::count(names, name) > 0;
    };
    const char* folder = std::getenv("SANDTABLE_TEST_DATA"); // NOLINT(concurrency-mt-unsafe)
    if (const std::optional<Family> imported = folder != nullptr ? thirdPartyLevels(folder) : std::nullopt) {
        families.push_back(*imported);
    } else if (wanted("third-party")) {
        fmt::print(stderr,
                   "Skipping the third-party levels: SANDTABLE_TEST_DATA names no folder that has them.\n");
    }
    std::erase_if(families, [&](const Family& family) { return !wanted(family.name); });
    return families;
}

int check(std::span<const Family> families, const Plan& plan) {
    std::size_t faults = 0;
    for (const Family& family : families) {
        for (std::size_t i = 0; i < std::min(plan.maps, family.levels.value_or(plan.maps)); ++i) {
            for (const std::string& fault : faultsOf(family, plan.firstSeed + i)) {
                fmt::print("{}\n", fault);
                ++faults;
            }
        }
    }
    fmt::print("{} faults\n", faults);
    return faults > 0 ? 1 : 0;
}

int run(const Request& request) {
    const std::vector<Family> families = familiesNamed(request.families);
    if (families.empty()) {
        return 77; // What CTest takes for a skipped test.
    }
    if (request.print) {
        fmt::print("{}", mapText(families[0].site(*request.print),
                                 request.attack ? Scenario::Attack : Scenario::Meeting, *request.print));
        return 0;
    }
    if (request.check) {
        return check(families, request.plan);
    }
    const std::vector<std::vector<Trial>> trials = playTrials(families, request.plan);
    fmt::print("{} seeds {} to {}, with 95% intervals.\n\n{}",
               request.plan.firstSeed == firstReportingSeed ? "Reporting" : "Tuning", request.plan.firstSeed,
               request.plan.firstSeed + request.plan.maps - 1, tablesOf(families, trials));
    if (request.setbacks) {
        fmt::print("\n{}", setbacksOf(families, trials));
    }
    return 0;
}

int parseAndRun(int argc, char** argv) {
    Request request;
    Plan& plan = request.plan;
    const std::span<const std::string_view> stock = ai::stockManoeuvres();
    CLI::App app("Plays a squad against the same soldiers with no squad layer, on families of maps");
    CLI::Option* maps = app.add_option("--maps", plan.maps, "Maps of each family (default 400)")
                            ->check(CLI::Range(std::uint64_t{1}, firstReportingSeed - 1));
    CLI::Option* ablate = app.add_option("--ablate", plan.ablatedMaps,
                                         "On how many of them to turn each manoeuvre off (default 100)")
                              ->check(CLI::NonNegativeNumber);
    bool quick = false;
    bool report = false;
    app.add_flag("--quick", quick, "Fewer of both, for a run of two minutes on two cores");
    app.add_flag("--report", report, "Use the reporting seeds. Never tune on these");
    CLI::Option* family =
        app.add_option("--family", request.families, "Only these families")
            ->check(CLI::IsMember({"fields", "streets", "rooms", "buildings", "third-party"}));
    app.add_option("--manoeuvre", plan.manoeuvres, "Turn off only these")
        ->check(CLI::IsMember(std::vector<std::string>(stock.begin(), stock.end())));
    app.add_option("--set", plan.overrides, "Override part of every map, as in tuning.squad.patience=5");
    app.add_flag("!--no-mirrors", plan.mirrors, "Play no fights of squad against squad");
    app.add_flag("--setbacks", request.setbacks, "Also list the fights that the squad did not win");
    app.add_flag("--check", request.check, "Only check that each map has no warning, and leads to a fight");
    CLI::Option* print =
        app.add_option("--print", request.print, "Only print the map with this seed")->needs(family);
    app.add_flag("--attack", request.attack, "Print it as an attack, not a meeting")->needs(print);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    plan.maps = quick && !*maps ? 28 : plan.maps;
    plan.ablatedMaps = quick && !*ablate ? 4 : plan.ablatedMaps;
    plan.firstSeed = report ? firstReportingSeed : 1;
    return run(request);
}

} // namespace
} // namespace sandtable::gauntlet

int main(int argc, char** argv) {
    try {
        return sandtable::gauntlet::parseAndRun(argc, argv);
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}

#include <nlohmann/json.hpp>

#include "app/session/lab_job.hpp"
#include "engine/content/map/override.hpp"
#include "engine/lab/journal.hpp"
#include "engine/lab/map_edits.hpp"
#include "engine/lab/results_file.hpp"
#include "tests/support/support.hpp"

#include <fmt/core.h>

namespace sandtable::test {
namespace {

using testing::ElementsAre;
using Settings = std::vector<std::string>;

const std::string twoSquads = R"(size: [40, 20]
squads:
  - {name: "o'hara <b>", team: blue, at: [10, 10], courage: 1, members: [{weapons: [rifle]}]}
  - {name: b, team: red, at: [30, 10], members: [rifleman]}
)";

Node treeOf(const std::string& yaml, const Settings& overrides = {}) {
    Node root = parseYaml(yaml, Place::startOf("m.yaml"));
    applyOverrides(root, overrides);
    return root;
}

/// The values of the `--set` flags in a command line, as a real shell splits it.
Settings settingsIn(const std::string& flags) {
    const TempFolder folder;
    const std::string script =
        folder.write("split.sh", fmt::format("printf '%s\\n' {} >'{}'", flags, folder.path("words")));
    EXPECT_EQ(std::system(("sh '" + script + "'").c_str()), 0); // NOLINT(concurrency-mt-unsafe)
    std::istringstream words(folder.read("words"));
    Settings settings;
    for (std::string flag, value; std::getline(words, flag) && std::getline(words, value);) {
        if (flag == "--set") {
            settings.push_back(value);
        }
    }
    return settings;
}

/// Each "open with" line, given the saved map, must lead to the fight that the lab ran.
void expectOpenWithToReproduce(const Results& results, const std::string& savedMap) {
    for (std::size_t i = 0; i < results.study.variants.size(); ++i) {
        const NotableFight notable = notablesOf(results, i).at(0);
        const std::string flags = openWith(results.study.variants[i], notable);
        EXPECT_THAT(textOf(summariseResults(results)), HasSubstr(flags + "\n"));
        EXPECT_EQ(play(levelFrom(savedMap, settingsIn(flags)), notable.seed, 300).hash,
                  results.of(i)[notable.seed - results.study.seeds.first].summary.hash)
            << flags;
    }
}

TEST(LabReport, SaysWhichEditItComparesAndHowToOpenItsFights) {
    const TempFolder folder;
    const Node edited = treeOf(twoSquads, {"squads.1.courage=2", "weapons.rifle.damage=9"});
    const LabOutcome outcome = LabJob({LabOrder::Kind::Edits, 2, "", "", {}},
                                      {edited, loadStockAssets(), folder.write("m.yaml", twoSquads)})
                                   .take();
    EXPECT_THAT(textOf(outcome.summary),
                HasSubstr("Edited against saved: squads.o'hara <b>.courage from 1 to 2; "
                          "weapons.rifle.damage set to 9.\n"));
    const std::string html = htmlOf(outcome.results);
    EXPECT_THAT(html, HasSubstr("squads.o&#39;hara &#60;b&#62;.courage from 1 to 2"));
    EXPECT_THAT(html, HasSubstr(" --set &#39;weapons.rifle.damage=9&#39;</td>"));
    EXPECT_THAT(html, testing::ContainsRegex(">red</text><path [^>]*stroke=\"#ff453a\""));
    expectOpenWithToReproduce(outcome.results, twoSquads);
}

TEST(LabReport, ASweepOrASearchOfAnEditedMapCarriesTheEditsToo) {
    const TempFolder folder;
    for (const LabOrder::Kind kind : {LabOrder::Kind::Sweep, LabOrder::Kind::Balance}) {
        const LabOutcome outcome = LabJob({kind,
                                           2,
                                           "squads.b.members.1.health",
                                           "50, 200",
                                           {.key = "", .range = {50, 200}, .team = ""}},
                                          {treeOf(twoSquads, {"weapons.rifle.damage=9"}), loadStockAssets(),
                                           folder.write("m.yaml", twoSquads)})
                                       .take();
        EXPECT_EQ(outcome.summary.edits, "With unsaved edits: weapons.rifle.damage set to 9.");
        expectOpenWithToReproduce(outcome.results, twoSquads);
    }
}

TEST(LabReport, ABatchGivesItsSetAndItsVaryEvenAfterAMerge) {
    const TempFolder folder;
    sandtable({"batch", folder.write("m.yaml", twoSquads), "--seeds", "1..2", "--set",
               "weapons.rifle.damage=9", "--vary", "squads.o'hara <b>.members.1.weapons=[smg, pistol],[saw]",
               "--csv", folder.path("r.csv")});
    expectOpenWithToReproduce(mergeFiles(std::array{std::filesystem::path(folder.path("r.csv"))}), twoSquads);
}

TEST(MapEdits, AnyEditBecomesOverridesThatGiveTheSameFight) {
    const std::string wall = "obstacles: [{kind: low, rect: [12, 8, 1, 4]}]\n";
    const std::string tuned = "weapons: {rifle: {damage: 5, spread: 2}}\n";
    struct Case {
        std::string saved;
        std::string edited;
        const char* words;
    };
    for (const Case& each : {Case{"", wall, "obstacles: 1 added"},
                             {wall, "", "obstacles removed"},
                             {wall, "obstacles: [{kind: low, rect: [27, 8, 1, 4]}]",
                              "obstacles.1.rect from [12, 8, 1, 4] to [27, 8, 1, 4]"},
                             {"", "  - {team: red, at: [30, 14], members: [gunner]}", "squads: 1 added"},
                             {tuned, "weapons: {rifle: {spread: 2}}", "weapons.rifle.damage removed"},
                             {"weapons: {rifle: {damage: 5}}", "", "weapons.rifle.damage removed"},
                             {"name: x", "", "name removed"},
                             {"expect: [{metric: stuck, max: 1}]", "", "expect removed"},
                             {"  - {name: a=b, team: red, at: [30, 14], members: [gunner]}",
                              "  - {name: a=b, team: red, at: [20, 14], members: [gunner]}",
                              "squads.a=b.at from [30, 14] to [20, 14]"}}) {
        const MapEdits edits = editsBetween(treeOf(twoSquads + each.saved), treeOf(twoSquads + each.edited));
        EXPECT_THAT(edits.words, ElementsAre(each.words));
        EXPECT_EQ(play(levelFrom(twoSquads + each.saved, edits.overrides), 1, 10).hash,
                  play(levelFrom(twoSquads + each.edited), 1, 10).hash)
            << each.words;
    }
}

TEST(LabReport, AMeasureWithNoValueSaysWhyInEveryOutput) {
    const TempFolder folder;
    std::string map =
        "size: [40, 20]\nsquads: [{team: red, at: [9, 9], control: dummy, members: [rifleman]}]\nexpect:\n";
    for (const std::string_view metric : metricNames) {
        map +=
            fmt::format("  - {{metric: {}, max: 1{}{}}}\n", metric, metric == "win_rate" ? ", team: red" : "",
                        metric == "state_share" ? ", state: press" : "");
    }
    const Output text =
        sandtable({"batch", folder.write("m.yaml", map), "--seeds", "1..1", "--seconds", "1", "--vary",
                   "squads.1.courage=1,2", "--csv", folder.path("r.csv"), "--report", folder.path("r.html")});
    const std::string json = sandtable({"merge", folder.path("r.csv"), "--json"}).out;
    for (const std::string& output : {text.out, text.err, folder.read("r.html"), json}) {
        EXPECT_THAT(output, testing::Not(testing::ContainsRegex("[^a-z](nan|inf)[^a-z]")));
        EXPECT_THAT(output, HasSubstr("no damage was done"));
    }
    EXPECT_THAT(text.err, HasSubstr("friendly_share has no value, since no damage was done"));
    const nlohmann::json verdicts = nlohmann::json::parse(json)["expectations"];
    ASSERT_EQ(verdicts.size(), 2 * metricNames.size());
    for (const nlohmann::json& verdict : verdicts) {
        EXPECT_EQ(verdict["value"].is_null(), verdict.contains("why_no_value")) << verdict;
    }
}

TEST(Merge, ANumberOutOfRangeInTheAboutCellIsAnErrorOnItsLine) {
    const TempFolder folder;
    using Swap = std::pair<std::string, std::string>;
    for (const Swap& swap : {Swap{"[40.0,6.0]", "[40.0,6000]"},
                             {"[[0,2,", "[[0,3,"},
                             {"[[0,2,", "[[99,2,"},
                             {"[7,8]", "[7,-8]"},
                             {":1800", ":1e12"}}) {
        std::string csv = readBytes(sourcePath("tests/samples/results_v1_sweep.csv"), megabyte);
        csv.replace(csv.find(swap.first), swap.first.size(), swap.second);
        EXPECT_THAT(sandtable({"merge", folder.write("r.csv", csv)}).err,
                    testing::ContainsRegex("r.csv:2:1: .* must be from"));
    }
}

TEST(Journal, GoesOnFromWhereverItsFileWasCut) {
    const TempFolder folder;
    const Plan plan = planSweep(treeOf(twoSquads), loadStockAssets(), Settings{"weapons.rifle.damage=30,60"},
                                {4, 9}, 300 * ticksPerSecond);
    const Shard shard{1, 2};
    Journal journal(folder.path("r.csv"));
    LabProgress first;
    const std::string whole = csvOf(journal.run(plan, 2, shard, first));
    const std::filesystem::path file = journal.file();
    const std::string kept = readBytes(file, megabyte);
    for (std::size_t tenths = 0; tenths <= 10; ++tenths) {
        const std::string cut = kept.substr(0, kept.size() * tenths / 10);
        writeFile(file, cut);
        LabProgress progress;
        EXPECT_TRUE(csvOf(Journal(folder.path("r.csv")).run(plan, 1, shard, progress)) == whole) << tenths;
        EXPECT_EQ(progress.resumed,
                  std::max<std::ptrdiff_t>(std::count(cut.begin(), cut.end(), '\n') - 1, 0));
    }
}

} // namespace
} // namespace sandtable::test

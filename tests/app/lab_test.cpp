#include <nlohmann/json.hpp>

#include "app/shell/offscreen_renderer.hpp"
#include "engine/lab/csv.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

using LabJson = nlohmann::json;
using Arguments = std::vector<std::string>;

/// Two men in the open, whose fight takes a few seconds.
const std::string shootout = R"(name: "<script>&"
size: [40, 20]
squads:
  - {name: a, team: "=1+1", at: [10, 10], members: [{weapons: [rifle]}]}
  - {name: b, team: "<b>,\"é", at: [30, 10], members: [{weapons: [rifle]}]}
)";

Output batchOf(const std::string& map, const Arguments& more) {
    Arguments arguments{"batch", map, "--seeds", "3..42"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return sandtable(arguments);
}

TEST(Batch, EachResultIsWhatSimPrintsAndTheTotalsAreTheirs) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", shootout);
    const LabJson all = LabJson::parse(batchOf(map, {"--json"}).out);
    ASSERT_EQ(all["runs"], 40);
    EXPECT_EQ(all["results"][4], LabJson::parse(sandtable({"sim", map, "--seed", "7", "--json"}).out));
    double wins = 0;
    double hits = 0;
    double shots = 0;
    for (const LabJson& result : all["results"]) {
        wins += result["winner"] == "=1+1" ? 1 : 0;
        for (const LabJson& team : result["teams"]) {
            hits += team["hits"].get<double>();
            shots += team["shots"].get<double>();
        }
    }
    EXPECT_NEAR(all["variants"][0]["teams"]["=1+1"]["win_rate"]["value"], wins / 40, 1e-6);
    EXPECT_NEAR(all["variants"][0]["weapons"]["rifle"]["accuracy"], hits / shots, 1e-6);
}

TEST(Batch, AnyJobsAndAnyShardsGiveTheSameBytes) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", shootout + "expect: [{metric: decided, min: 0.9}]");
    const auto run = [&](Arguments more) {
        more.insert(more.end(), {"--vary", "squads.a.members.1.weapons=[rifle],[smg, pistol]", "--vary",
                                 "squads.b.courage=1,2"});
        return batchOf(map, more).out;
    };
    const std::string whole =
        run({"--jobs", "1", "--json", "--csv", folder.path("all.csv"), "--report", folder.path("all.html")});
    EXPECT_EQ(LabJson::parse(whole)["runs"], 160);
    EXPECT_EQ(run({"--jobs", "5", "--json"}), whole);
    Arguments merge{"merge"};
    for (const std::string shard : {"3", "1", "2"}) {
        merge.push_back(folder.path(shard + ".csv"));
        run({"--shard", shard + "/3", "--csv", merge.back()});
    }
    EXPECT_EQ(sandtable(merge).out, run({}));
    merge.insert(merge.end(),
                 {"--json", "--csv", folder.path("again.csv"), "--report", folder.path("again.html")});
    EXPECT_EQ(sandtable(merge).out, whole);
    EXPECT_EQ(folder.read("again.csv"), folder.read("all.csv"));
    EXPECT_EQ(folder.read("again.html"), folder.read("all.html"));
}

TEST(Merge, RefusesRepeatedMismatchedAndDamagedFilesAndWarnsOfMissingOnes) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", shootout);
    const std::string first = folder.path("1.csv");
    batchOf(map, {"--shard", "1/2", "--csv", first});
    batchOf(map, {"--shard", "2/2", "--csv", folder.path("2.csv"), "--set", "weapons.rifle.damage=9"});
    const std::vector<std::pair<std::string, const char*>> cases{
        {first, "seed 3 is repeated"},
        {folder.path("2.csv"), "another study"},
        {map, "not a file that"},
        {folder.write("cut.csv", folder.read("1.csv").substr(0, folder.read("1.csv").find('\n') + 500)),
         "cut short"}};
    for (const auto& each : cases) {
        const Output output = sandtable({"merge", first, each.first});
        EXPECT_EQ(output.status, cli::Exit::BadInput);
        EXPECT_THAT(output.err, HasSubstr(each.second));
    }
    EXPECT_THAT(sandtable({"merge", first}).err, HasSubstr("only 20 of 40"));
}

TEST(Merge, TheFrozenSampleOpensWhole) {
    const LabJson merged =
        LabJson::parse(sandtable({"merge", sourcePath("tests/samples/results_v1.csv"), "--json"}).out);
    EXPECT_EQ(merged["runs"], 4);
    EXPECT_EQ(merged["variants"][1]["set"][0], "weapons.rifle.damage=30");
    EXPECT_EQ(merged["results"][3]["hash"], "8f62cc1569b15781");
}

TEST(Batch, SaysWhichDifferencesAreWithinNoise) {
    const TempFolder folder;
    const std::string text =
        batchOf(folder.write("m.yaml", shootout), {"--vary", "squads.a.members.1.health=100,100.5,2000"}).out;
    EXPECT_THAT(text, testing::ContainsRegex("From [^ ]+ to [^ ]+: =1.1's win rate [^\n]*within noise"));
    EXPECT_THAT(text, testing::ContainsRegex("From [^ ]+ to [^ ]+: =1.1's win rate [^\n]*a real difference"));
}

TEST(Batch, AnExpectationThatFailsGivesStatusOneAndAWrongOneTwo) {
    const TempFolder folder;
    const auto status = [&](const std::string& expect) {
        return batchOf(folder.write("m.yaml", shootout + "expect: [" + expect + "]"), {}).status;
    };
    EXPECT_EQ(status("{metric: win_rate, team: '=1+1', min: 0.2, max: 0.8}, {metric: damage, weapon: rifle, "
                     "min: 100}"),
              cli::Exit::Done);
    EXPECT_EQ(status("{metric: win_rate, team: '=1+1', min: 0.95}"), cli::Exit::Failed);
    EXPECT_EQ(status("{metric: accuracy, weapon: saw, min: 0}"), cli::Exit::Failed);
    for (const char* wrong : {"{metric: winrate, min: 0}", "{metric: win_rate, min: 0}", "{metric: stuck}",
                              "{metric: decided, min: 90}"}) {
        EXPECT_EQ(status(wrong), cli::Exit::BadInput) << wrong;
    }
}

TEST(Batch, NamesStayTextInTheReportAndInASpreadsheet) {
    const TempFolder folder;
    batchOf(folder.write("m.yaml", shootout),
            {"--csv", folder.path("r.csv"), "--report", folder.path("r.html")});
    for (const char* markup : {"<script", "<b>", "http"}) {
        EXPECT_THAT(folder.read("r.html"), testing::Not(HasSubstr(markup)));
    }
    EXPECT_THAT(folder.read("r.html"), HasSubstr("&#60;b&#62;,&#34;é"));
    std::set<std::string> winners;
    for (const CsvRow& row : parseCsv(folder.read("r.csv"), {})) {
        winners.insert(row.cells.at(3));
        for (const std::string& cell : row.cells) {
            EXPECT_FALSE(cell.starts_with('=')) << cell;
        }
    }
    EXPECT_THAT(winners, testing::IsSupersetOf({"'=1+1", "<b>,\"é"}));
}

TEST(Batch, TheShippedMapsMeetTheirExpectationsAndTheirFightsEnd) {
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("maps"))) {
        SCOPED_TRACE(entry.path());
        const LevelPtr level = shippedLevel(entry.path().stem());
        EXPECT_FALSE(level->map.expectations.empty());
        // Luck evens out within one fight of hundreds, but its last few men take long to find each other.
        const bool large = level->spawns.size() > 100;
        const Output output = sandtable({"batch", entry.path(), "--json", "--seeds", large ? "1..2" : "1..8",
                                         "--seconds", large ? "900" : "300"});
        EXPECT_EQ(output.status, cli::Exit::Done) << output.err;
        const LabJson results = LabJson::parse(output.out)["results"];
        const auto timeouts = std::count_if(results.begin(), results.end(), [](const LabJson& result) {
            return result["outcome"] == "timeout";
        });
        EXPECT_LE(timeouts, results.size() / 8);
    }
}

TEST(Balance, FindsThatEqualMenNeedEqualHealthAndSaysWhenATargetIsOutOfReach) {
    const TempFolder folder;
    Arguments arguments{"balance",  folder.write("m.yaml", shootout),
                        "--key",    "squads.a.members.1.health",
                        "--fights", "300",
                        "--json",   "--range",
                        "20..400"};
    const LabJson found = LabJson::parse(sandtable(arguments).out);
    // The first burst decides most of these, so twice the health is worth only some 10 points.
    EXPECT_NEAR(found["found"]["value"], 100, 35);
    EXPECT_NEAR(found["found"]["win_rate"], 0.5, 0.08);
    EXPECT_GT(found["found"]["first_seed"], found["trials"].back()["last_seed"]);
    arguments.back() = "1000..2000";
    EXPECT_EQ(sandtable(arguments).status, cli::Exit::Failed);
}

TEST(LabMode, ASearchThatFindsNothingSaysWhichValueIsOnShow) {
    LabJob job({LabOrder::Kind::Balance,
                30,
                "squads.a.members.1.health",
                "",
                {.key = "", .range = {1000, 2000}, .team = ""}},
               {parseYaml(shootout, Place::startOf("m.yaml")), loadStockAssets(), "m.yaml"});
    EXPECT_THAT(job.take().summary.findings,
                testing::ElementsAre(HasSubstr("out of its reach"), testing::EndsWith("health=2000.")));
}

TEST(LabMode, ComparesEditsWithTheSavedMapAndTheHeatIsWhereMenFell) {
    const TempFolder folder;
    OffscreenRenderer renderer({1280, 720}, true);
    Workspace workspace({});
    workspace.show(levelFrom(shootout), folder.write("m.yaml", shootout), {});
    workspace.run(Command::ShowEditor);
    workspace.editorMode()->editor().apply(
        "Set", [](Node& root, Items&) { applyOverrides(root, Arguments{"squads.b.control=dummy"}); });
    workspace.run(Command::ShowLab);
    workspace.lab().order.fights = 30;
    workspace.run(Command::RunLab);
    while (workspace.lab().running()) {
        workspace.update(0);
    }
    const LabOutcome& outcome = workspace.lab().outcome().value();
    EXPECT_THAT(outcome.summary.findings.at(0), testing::EndsWith("a real difference."));
    outcome.results.heat[1].forEachCell(HeatLayer::Deaths, 0,
                                        [](const Box& cell, std::uint64_t count, float) {
                                            EXPECT_TRUE(cell.grown(0.01F).contains({30, 10}));
                                            EXPECT_EQ(count, 30);
                                        });
    const Picture picture = renderer.shoot(workspace);
    const Vec2 at = workspace.camera().toScreen({30.3F, 10.3F});
    EXPECT_GT(picture.rgb[(static_cast<std::size_t>(at.y) * 1280 + static_cast<std::size_t>(at.x)) * 3], 200);
}

} // namespace
} // namespace sandtable::test

#include "tests/support/support.hpp"

#include "engine/content/io/text.hpp"

#include <nlohmann/json.hpp>

namespace sandtable::test {
namespace {

using Json = nlohmann::json;
using cli::Exit;

std::vector<Json> linesOf(const std::string& text) {
    std::vector<Json> lines;
    for (const std::string_view line : splitLines(text)) {
        lines.push_back(Json::parse(line));
    }
    return lines;
}

TEST(Sim, TheSummaryAgreesWithTheTraceAndDoesNotDependOnIt) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", scene::skirmish);
    const Output traced =
        sandtable({"sim", map, "--json", "--seed", "3", "--trace", folder.path("t"), "--every", "50"});
    EXPECT_EQ(traced.out, sandtable({"sim", map, "--json", "--seed", "3"}).out);
    const Json summary = Json::parse(traced.out);
    const std::vector<Json> lines = linesOf(folder.read("t"));

    int shots = 0;
    double damage = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        EXPECT_EQ(lines[i]["tick"], i + 1 < lines.size() ? Json(i * 50) : summary["ticks"]);
        for (const Json& event : lines[i]["events"]) {
            const bool blue = event["agent"] <= 3;
            shots += blue && event["type"] == "shot" ? 1 : 0;
            damage +=
                blue && event["type"] == "hit" && event["target"] > 3 ? event["damage"].get<double>() : 0;
        }
    }
    const Json& teams = summary["teams"];
    EXPECT_GT(shots, 0);
    EXPECT_EQ(teams["blue"]["shots"], shots);
    EXPECT_NEAR(teams["blue"]["damage"], damage, 0.5);
    EXPECT_EQ(lines.back()["hash"], summary["hash"]);
    EXPECT_EQ(lines.back()["agents"].size(),
              teams["blue"]["alive"].get<int>() + teams["red"]["alive"].get<int>());
}

TEST(Sim, WarnsOfATraceIntervalWithNoTrace) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", scene::standoff);
    const Output plain = sandtable({"sim", map, "--seconds", "1"});
    const Output warned = sandtable({"sim", map, "--seconds", "1", "--every", "1"});
    EXPECT_EQ(plain.err, "");
    EXPECT_THAT(warned.err, HasSubstr("--every has no effect without --trace"));
    EXPECT_EQ(warned.status, Exit::Done);
    EXPECT_EQ(warned.out, plain.out);
}

TEST(Sim, AProfileAccountsForTheWholeTickAndChangesNothing) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", scene::standoff);
    Json profiled = Json::parse(sandtable({"sim", map, "--json", "--seconds", "30", "--profile"}).out);
    const Json profile = profiled["profile"];
    double total = 0;
    for (const auto& system : profile["systems"].items()) {
        EXPECT_EQ(system.value() > 0, system.key() != "recording") << system.key();
        total += system.value().get<double>();
    }
    EXPECT_NEAR(total, profile["tick_us"], 0.1);
    profiled.erase("profile");
    EXPECT_EQ(profiled, Json::parse(sandtable({"sim", map, "--json", "--seconds", "30"}).out));
    EXPECT_THAT(sandtable({"sim", map, "--seconds", "0", "--profile"}).out, HasSubstr("movement"));
}

TEST(Sim, ATraceHasEveryPromisedField) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", scene::standoff);
    const Output result =
        sandtable({"sim", map, "--seconds", "20", "--json", "--set", "squads.bravo.control=individual",
                   "--trace", folder.path("t"), "--every", "600"});
    const Json summary = Json::parse(result.out);
    EXPECT_EQ(summary["outcome"], "timeout");
    EXPECT_TRUE(summary["winner"].is_null());
    EXPECT_EQ(summary["agent_ticks"], 6 * 600);
    const Json line = linesOf(folder.read("t")).at(1);
    for (const char* key : {"id", "team", "squad", "pos", "health", "role", "action", "target", "facing",
                            "stance", "rounds", "cover", "confidence", "weapon", "aim_error", "fitness"}) {
        EXPECT_TRUE(line["agents"][0].contains(key)) << key;
    }
    EXPECT_EQ(line["squads"][0]["frontline"]["neutral"].size(), 4);
    EXPECT_TRUE(line["squads"][1]["state"].is_null());
    EXPECT_TRUE(line["squads"][1]["frontline"].is_null());
}

TEST(Sim, UsersNamesSurviveInJson) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", R"(size: [9, 9]
squads: [{team: 'a "b" \ %s é', at: [4, 4], members: [rifleman]}])");
    EXPECT_TRUE(Json::parse(sandtable({"sim", map, "--json", "--seconds", "1"}).out)["teams"].contains(
        R"(a "b" \ %s é)"));
}

TEST(CommandLine, BadUsageExitsWithTwoAndSaysWhatWouldBeRight) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", "size: [9, 9]");
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"smi", map}, "did you mean 'sim'?"},
        {{"sim", map, "--sed", "1"}, "did you mean '--seed'?"},
        {{"sim"}, "MAP is required"},
        {{"sim", map, "--seed", "-1"}, "--seed must be a whole number"},
        {{"sim", map, "--seconds", "nan"}, "--seconds must be a number"},
        {{"sim", map, "--trace", map}, "would destroy it"},
        {{"sim", map, "--trace", folder.path("no/such/t")}, "cannot write the file"},
        {{"sim", folder.path("gone.yaml")}, "gone.yaml:1:1: cannot open the file"},
        {{folder.write("empty.yaml", "")}, "empty.yaml:1:1: the file is empty"},
        {{"check", map, folder.path("")}, "cannot read the file"},
        {{"shot", map, "-o", folder.path("a.png"), "--select", "1"}, "no such soldier"},
        {{"shot", map, "-o", folder.path("a.jpg")}, ".png"},
        {{"path", map, "--pairs", folder.write("p", "1 1 2 2\n1 1 x 2")}, "p:2:5: 'x' is not a number"},
    };
    for (const auto& c : cases) {
        const Output result = sandtable(c.first);
        EXPECT_EQ(result.status, Exit::BadInput) << c.second;
        EXPECT_THAT(result.err, HasSubstr(c.second));
    }
    EXPECT_EQ(folder.read("m.yaml"), "size: [9, 9]");
}

TEST(Check, PassesWithWarningsAndAcceptsAssetFiles) {
    const TempFolder folder;
    const Output result =
        sandtable({"check", folder.write("m.yaml", "size: [9, 9]\nobstacles: [{circle: [50, 50, 1]}]"),
                   sourcePath("assets/weapons/firearms.yaml")});
    EXPECT_EQ(result.status, Exit::Done);
    EXPECT_THAT(result.err, HasSubstr("m.yaml:2:13: warning: this obstacle is entirely off the map"));
}

TEST(Path, PrintsMetresSnapsNearEndsAndCallsThePartialNone) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", "size: [40, 40]\nobstacles: [{rect: [20, 0, 4, 40]}]");
    const std::string out = sandtable({"path", map, "--pairs",
                                       folder.write("p", "2 2 5 6\n\n2 2 30 2\n2 2 22 2\n9.6 2 19.9 2\n")})
                                .out;
    EXPECT_THAT(splitLines(out), testing::ElementsAre("5.000", "none", "none", StartsWith("9.9")));
}

TEST(Shot, WritesTheSamePngEveryTime) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", scene::standoff);
    for (const char* name : {"a.png", "b.png"}) {
        EXPECT_EQ(sandtable({"shot", map, "-o", folder.path(name), "--at", "5", "--select", "3", "--panels"})
                      .status,
                  Exit::Done);
    }
    EXPECT_THAT(folder.read("a.png"), StartsWith("\x89PNG"));
    EXPECT_EQ(folder.read("a.png"), folder.read("b.png"));
}

TEST(Docs, TheTuningPageIsCurrent) {
    EXPECT_EQ(sandtable({"tuning"}).out, readText(sourcePath("docs/reference/tuning.md"), megabyte))
        << "run: build/sandtable tuning > docs/reference/tuning.md";
}

} // namespace
} // namespace sandtable::test

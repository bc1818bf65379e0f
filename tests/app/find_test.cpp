#include <nlohmann/json.hpp>

#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

/// Campers in a pen, who cannot spread out, and a dummy whom they cannot kill.
const std::string pen = R"(size: [60, 30]
obstacles: [{kind: no_go, line: [[9, 14], [12, 14], [12, 17], [9, 17], [9, 14]]}]
squads:
  - {name: penned, team: blue, at: [10.5, 15.5], members: [{count: 4, weapons: [rifle]}]}
  - {name: mark, team: red, control: dummy, at: [45, 15], members: [{health: 1000000, weapons: []}]}
)";

const std::string march = R"(size: [120, 40]
obstacles: [{rect: [50, 10, 2, 20]}, {kind: low, rect: [80, 5, 1, 12]}]
squads: [{name: alpha, team: blue, at: [6, 20], goal: [110, 20], members: [{count: 6}]}]
)";

nlohmann::json foundBy(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"find", "--json"});
    const Output output = sandtable(arguments);
    EXPECT_EQ(output.status, cli::Exit::Done) << output.err;
    return nlohmann::json::parse(output.out);
}

std::size_t countOf(const nlohmann::json& result, const std::string& kind) {
    return static_cast<std::size_t>(
        std::ranges::count_if(result["found"], [&](const auto& each) { return each["kind"] == kind; }));
}

TEST(Find, APlainMarchHasNoBlunders) {
    const TempFolder folder;
    const nlohmann::json result =
        foundBy({folder.write("m.yaml", march), "--seeds", "1..4", "--seconds", "150"});
    EXPECT_EQ(result["runs"], 4);
    EXPECT_EQ(result["found"], nlohmann::json::array());
}

TEST(Find, ListsTheWorstFirstAndTheSameWithAnyNumberOfJobs) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", pen);
    const nlohmann::json result = foundBy({map, "--seeds", "3..5", "--seconds", "25", "--jobs", "3"});
    EXPECT_EQ(countOf(result, "bunching"), 3);
    EXPECT_TRUE(std::ranges::is_sorted(result["found"], std::greater<>(), [](const auto& each) {
        return each["severity"].template get<double>();
    }));
    EXPECT_EQ(result, foundBy({map, "--seeds", "3..5", "--seconds", "25", "--jobs", "1"}));
    EXPECT_THAT(
        sandtable({"find", map, "--seeds", "3..3", "--seconds", "25"}).out,
        testing::AllOf(HasSubstr("is one of 4 who stay within one blast"), HasSubstr("with --seed 3 --at ")));
}

TEST(Find, AReplayGivesWhatItsFightGave) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", pen);
    sandtable({"sim", map, "--seed", "3", "--seconds", "25", "--record", folder.path("f.replay")});
    const auto brief = [](const nlohmann::json& result) {
        std::vector<std::string> lines;
        for (const nlohmann::json& each : result["found"]) {
            lines.push_back(each["seed"].dump() + each["t"].dump() + each["text"].dump());
        }
        return lines;
    };
    const std::vector<std::string> replayed = brief(foundBy({folder.path("f.replay")}));
    EXPECT_FALSE(replayed.empty());
    EXPECT_EQ(replayed, brief(foundBy({map, "--seeds", "3..3", "--seconds", "25"})));
    EXPECT_EQ(sandtable({"find", folder.path("f.replay"), "--seeds", "1..2"}).status, cli::Exit::BadInput);
}

TEST(Find, ReadsAReplayOfTheFirstRelease) {
    const nlohmann::json result = foundBy({sourcePath("tests/samples/replay_v1_wall_fire.replay").string()});
    EXPECT_GE(countOf(result, "wall_fire"), 1);
    EXPECT_EQ(result["lacks_data"], nlohmann::json::object());
}

TEST(Find, ReadsACaptureOfTheFirstRelease) {
    const nlohmann::json result = foundBy({sourcePath("tests/samples/capture_v1_fight.capture").string()});
    EXPECT_EQ(result["lacks_data"], nlohmann::json::object());
    EXPECT_GT(result["soldier_minutes"], 0);
}

TEST(Find, WhereGivesEachMomentAtWhichAConditionTurnsTrue) {
    const TempFolder folder;
    const auto matches = [&](const std::string& condition) {
        const nlohmann::json result = foundBy(
            {folder.write("m.yaml", march), "--seeds", "1..1", "--seconds", "10", "--where", condition});
        std::vector<std::pair<double, int>> moments;
        for (const nlohmann::json& each : result["found"]) {
            moments.emplace_back(each["t"], each["agent"]);
        }
        return moments;
    };
    EXPECT_THAT(matches("agent.id == 2 and math.floor(t) % 4 == 1"),
                testing::ElementsAre(std::pair{1.0, 2}, std::pair{5.0, 2}, std::pair{9.0, 2}));
    EXPECT_EQ(
        matches("squad.name == 'alpha' and agent.health > 50 and not agent.cover and time < 0.01").size(), 6);
    EXPECT_EQ(matches("squad.manoeuvres.advance and agent.x > 20").size(), 6);
    EXPECT_THAT(matches("agent.team == 'agent.red'"), testing::IsEmpty());
}

TEST(Find, AWrongConditionIsRefusedWithItsPlace) {
    const TempFolder folder;
    for (const auto& [condition, message] : std::vector<std::pair<std::string, std::string>>{
             {"false and agent.helth < 50",
              "--where:1:11: unknown name 'agent.helth'; did you mean 'agent.health'?"},
             {"helth < 50", "--where:1:1: unknown name 'helth'"},
             {"agent.health <", "--where:1:15: "},
             {"agent.health != 3", "Lua writes != as ~="},
             {"agent.health = 3", "--where:1:14: "},
             {"agent.lane > 1", "attempt to compare number with nil (for soldier 1 at 0.0 s)"},
             {"(function() while true do end end)()", "endless loop"},
             {"os.exit(3)", "unknown name 'os'"},
             {" ", "give a Lua expression"}}) {
        const Output output =
            sandtable({"find", folder.write("m.yaml", march), "--seeds", "1..2", "--where", condition});
        EXPECT_EQ(output.status, cli::Exit::BadInput) << condition;
        EXPECT_THAT(output.err, HasSubstr(message));
    }
}

TEST(Find, AnExpectationLimitsAKindForEachSoldierMinuteAndSurvivesAResultsFile) {
    const TempFolder folder;
    // Four men for half a minute are two soldier-minutes, in which they are one bunch.
    const std::string map = folder.write("m.yaml", pen + R"(expect:
  - {metric: blunders, kind: bunching, team: blue, max: 0.4}
  - {metric: blunders, kind: wrong_way, max: 0})");
    const Output batch = sandtable({"batch", map, "--seeds", "1..2", "--seconds", "30", "--csv",
                                    folder.path("r.csv"), "--report", folder.path("r.html")});
    EXPECT_EQ(batch.status, cli::Exit::Failed);
    EXPECT_EQ(batch.err, "sandtable: an expectation failed: blunders (bunching) of blue is 0.5\n");
    EXPECT_THAT(folder.read("r.html"),
                testing::AllOf(HasSubstr("<figcaption>Bunching"), HasSubstr("<circle cx=\"1")));
    const Output merged = sandtable({"merge", folder.path("r.csv")});
    EXPECT_EQ(merged.out, batch.out);
    EXPECT_EQ(merged.err, batch.err);
    EXPECT_THAT(errorFrom(pen + "expect: [{metric: blunders, kind: wallfire, max: 1}]"),
                HasSubstr("did you mean 'wall_fire'"));
}

} // namespace
} // namespace sandtable::test

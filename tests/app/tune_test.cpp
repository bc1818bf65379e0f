#include "tests/support/support.hpp"

#include <nlohmann/json.hpp>

namespace sandtable::test {
namespace {

using nlohmann::json;

/// One rifleman shoots a dummy, so the fight's length grows with the dummy's health and with nothing else
/// that is free.
const std::string range = R"(# A shooting range.
size: [40, 20]
archetypes:
  target: {health: 100, armour: 0, skill: 0.5, weapons: []}   # He stands still.
squads:
  - {team: blue, at: [10, 10], facing: 0, members: [{weapons: [rifle]}]}
  - {team: red, at: [20, 10], control: dummy, members: [target]}
expect:
  - {metric: seconds, min: 20, max: 40}
)";

Output tuneRange(const TempFolder& folder, const std::vector<std::string>& more) {
    std::vector<std::string> arguments{"tune", folder.write("range.yaml", range), "--fights", "10"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return sandtable(arguments);
}

TEST(Tune, MeetsTheWishOnOtherSeedsAndChangesOnlyWhatMatters) {
    const TempFolder folder;
    const Output output =
        tuneRange(folder, {"--free", "archetypes.target.health=50..3000", "--free",
                           "archetypes.target.skill=0..1", "--json", "-o", folder.path("out.yaml")});
    ASSERT_EQ(output.status, cli::Exit::Done) << output.err;
    const json found = json::parse(output.out);
    EXPECT_EQ(found["met"], true);
    EXPECT_EQ(found["keys"][0]["matters"], true);
    EXPECT_EQ(found["keys"][1]["matters"], false);
    EXPECT_NEAR(found["values"]["archetypes.target.skill"].get<double>(), 0.5, 0.1);
    EXPECT_THAT(folder.read("out.yaml"), testing::AllOf(StartsWith("# A shooting range.\n"),
                                                        HasSubstr("weapons: []}   # He stands still.\n")));
    EXPECT_EQ(sandtable({"batch", folder.path("range.yaml"), "--seeds", "9001..9050"}).status,
              cli::Exit::Failed);
    EXPECT_EQ(sandtable({"batch", folder.path("out.yaml"), "--seeds", "9001..9050"}).status, cli::Exit::Done);
}

TEST(Tune, AnAnswerThatJustMissesOnFreshSeedsIsMendedAndNotGivenUp) {
    // The range is so wide that the wish is met in only a hundredth of it.
    const TempFolder folder;
    const std::string map = folder.write("duel.yaml", R"(size: [40, 20]
squads:
  - {name: a, team: blue, at: [8, 10], facing: 0, control: camper, members: [{weapons: [rifle]}]}
  - {name: b, team: red, at: [30, 10], facing: 180, control: camper, members: [{weapons: [rifle]}]}
expect: [{metric: win_rate, team: blue, min: 0.7, max: 0.85}]
)");
    const Output output =
        sandtable({"tune", map, "--free", "squads.a.members.1.health=20..20000", "-o", map});
    ASSERT_EQ(output.status, cli::Exit::Done) << output.out;
    EXPECT_EQ(sandtable({"batch", map, "--seeds", "90001..90400"}).status, cli::Exit::Done);
}

TEST(Tune, AWishThatCannotBeMetGivesTheNearestMissAndLeavesTheMap) {
    const TempFolder folder;
    const Output output = tuneRange(
        folder, {"--free", "archetypes.target.health=50..150", "--json", "-o", folder.path("range.yaml")});
    EXPECT_EQ(output.status, cli::Exit::Failed);
    EXPECT_EQ(json::parse(output.out)["met"], false);
    EXPECT_GT(json::parse(output.out)["values"]["archetypes.target.health"], 110);
    EXPECT_EQ(folder.read("range.yaml"), range);
}

TEST(Tune, ABadKeyOrRangeIsNamed) {
    const TempFolder folder;
    EXPECT_THAT(tuneRange(folder, {"--free", "archetypes.target.helth=1..2"}).err, HasSubstr("'health'"));
    EXPECT_THAT(tuneRange(folder, {"--free", "archetypes.target.health=9..2"}).err,
                HasSubstr("the lower first"));
    EXPECT_THAT(tuneRange(folder, {"--free", "archetypes.target.skill=0..7"}).err, HasSubstr("from 0 to 1"));
    EXPECT_THAT(
        sandtable({"tune", folder.write("bare.yaml", "size: [9, 9]"), "--free", "tuning.aim.base=1..2"}).err,
        HasSubstr("expect"));
}

} // namespace
} // namespace sandtable::test

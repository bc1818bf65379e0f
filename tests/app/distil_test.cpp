#include "tests/support/support.hpp"

#include <nlohmann/json.hpp>

namespace sandtable::test {
namespace {

const std::string meeting = R"(size: [70, 30]
obstacles: [{kind: low, rect: [24, 6, 1, 8]}, {kind: low, rect: [45, 16, 1, 8]}]
archetypes: {pupil: {health: 400, weapons: [{name: rifle, clips: 20}, {name: pistol, clips: 20}]}}
squads:
  - {team: blue, at: [4, 15], goal: [66, 15], members: [{archetype: pupil, count: 3}]}
  - {team: red, at: [66, 15], goal: [4, 15], members: [{archetype: pupil, count: 3}]}
)";

const std::string byDistance = "tree: {if: distance < 30, then: {prefer: pistol}, else: {prefer: rifle}}\n";

TEST(Distil, RecoversAKnownRuleWhichThenLoadsAndShips) {
    const TempFolder folder;
    const std::string map = folder.write("map.yaml", meeting);
    const Output output =
        sandtable({"distil", map, "--selector", folder.write("teacher.yaml", byDistance), "-o",
                   folder.path("learnt.yaml"), "--fights", "6", "--seconds", "40", "--json"});
    ASSERT_EQ(output.status, cli::Exit::Done) << output.err;
    const nlohmann::json found = nlohmann::json::parse(output.out);
    EXPECT_GT(found["agreement"], 0.99);
    EXPECT_LT(found["commonest_agreement"], 0.9);
    EXPECT_THAT(folder.read("learnt.yaml"),
                testing::ContainsRegex(
                    "\n  if: \"distance < (29[.][0-9]+|30|30[.][0-9]+)\"\n  then: .prefer: .pistol"));
    EXPECT_THAT(sandtable({"export", map, "--set", "archetypes.pupil.selector=learnt.yaml"}).out,
                HasSubstr("[tree learnt]"));
}

TEST(Tree, ExplainsItselfByThePathTaken) {
    const TempFolder folder;
    folder.write("rule.yaml", byDistance);
    const Output output = sandtable({"explain", folder.write("map.yaml", R"(size: [40, 20]
squads:
  - {team: blue, at: [10, 10], facing: 0, members: [{weapons: [rifle, pistol], selector: rule.yaml}]}
  - {team: red, at: [25, 10], control: dummy, members: [{health: 9000}]}
)"),
                                     "--agent", "1", "--at", "5"});
    EXPECT_THAT(output.out,
                testing::AllOf(testing::ContainsRegex("Weapon +Pistol"), HasSubstr("distance < 30")));
}

TEST(Tree, ASlipIsNamedWithItsPlace) {
    const TempFolder folder;
    const auto error = [&](const std::string& text) {
        return sandtable({"check", folder.write("t.yaml", text)}).err;
    };
    EXPECT_THAT(error("tree:\n  if: distanse < 3\n  then: {prefer: rifle}\n  else: {prefer: rifle}\n"),
                testing::AllOf(HasSubstr("t.yaml:2:"), HasSubstr("'distance'")));
    EXPECT_THAT(error("tree:\n  if: visible\n  then: {prefer: rifel}\n  else: {prefer: rifle}\n"),
                testing::AllOf(HasSubstr("t.yaml:3:"), HasSubstr("'rifle'")));
    EXPECT_THAT(error("tree: {if: visible, then: {prefer: rifle}}\n"), HasSubstr("'else'"));
    EXPECT_THAT(error("tree: {then: {prefer: rifle}, else: {prefer: rifle}}\n"), HasSubstr("'if'"));
}

} // namespace
} // namespace sandtable::test

#include "tests/support/fields.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

TEST(Threads, AnyNumberOfThemGivesTheSameFight) {
    const TempFolder folder;
    for (const std::string& map :
         {folder.write("crowd.yaml", crowdedField(200, 300, 400)), sourcePath("maps/siege.yaml").string()}) {
        const auto result = [&](const char* threads) {
            return sandtable({"sim", map, "--seconds", "25", "--threads", threads, "--json"}).out;
        };
        const std::string alone = result("1");
        EXPECT_THAT(alone, HasSubstr("\"hash\""));
        EXPECT_EQ(result("2"), alone);
        EXPECT_EQ(result("5"), alone);
    }
}

TEST(Threads, TheReplayOfABattleHasEveryFrame) {
    const TempFolder folder;
    sandtable({"sim", "battle", "--seconds", "20", "--threads", "2", "--record", folder.path("b.replay")});
    const Output output = sandtable({"replay", "info", folder.path("b.replay")});
    EXPECT_EQ(output.err, "");
    EXPECT_THAT(output.out, HasSubstr("0:20.0"));
}

TEST(Budget, AFightWithLateAnswersGoesOnTheSameFromASnapshot) {
    const TempFolder folder;
    const std::string map =
        folder.write("map.yaml", scene::skirmish +
                                     "tuning: {fight: {ray_budget: 16, route_budget: 1, answer_delay: 2}}\n");
    const std::string plain = sandtable({"sim", map, "--json"}).out;
    EXPECT_THAT(plain, HasSubstr("\"winner\": \""));
    EXPECT_EQ(sandtable({"sim", map, "--json", "--sync-test"}).out, plain);
}

} // namespace
} // namespace sandtable::test

#include "tests/support/support.hpp"

#include "engine/fight/design_check.hpp"

#include <future>

namespace sandtable::test {
namespace {

class ShippedMap : public testing::TestWithParam<std::string> {};

TEST_P(ShippedMap, HasNoWarningsAndItsFightsEndInOneToThreeMinutes) {
    const LevelPtr level = shippedLevel(GetParam());
    EXPECT_TRUE(designWarnings(*level).empty());
    std::vector<double> lengths;
    for (std::uint64_t seed = 1; seed <= 9; ++seed) {
        const Summary summary = playSoundly(level, seed);
        EXPECT_NE(summary.result->outcome, Outcome::Timeout) << "seed " << seed;
        lengths.push_back(secondsAt(summary.ticks));
    }
    std::sort(lengths.begin(), lengths.end());
    EXPECT_THAT(lengths[4], testing::AllOf(testing::Gt(60), testing::Lt(180)));
}

INSTANTIATE_TEST_SUITE_P(Maps, ShippedMap, testing::Values("crossroads", "farmhouse", "street"),
                         [](const testing::TestParamInfo<std::string>& map) { return map.param; });

TEST(Fight, EveryShippedMapHasADescriptionAndNoWarningsAndNobodyInItPassesAWall) {
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("maps"))) {
        const LevelPtr level = shippedLevel(entry.path().stem());
        EXPECT_NE(level->map.description, "") << entry.path();
        EXPECT_TRUE(designWarnings(*level).empty()) << entry.path();
        EXPECT_THAT(playSoundly(level, 1).scriptErrors, testing::IsEmpty()) << entry.path();
    }
}

TEST(Fight, NobodyPassesAWallOrGetsStuckOnRandomFields) {
    int decided = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const std::string control = seed % 2 == 0 ? "squad" : "individual";
        decided += playSoundly(levelFrom(randomField(seed), {"squads.bravo.control=" + control}), seed)
                           .result->winner
                       ? 1
                       : 0;
    }
    EXPECT_GE(decided, 18);
}

TEST(Fight, OneSeedGivesTheSameHashOnEveryTickWatchedOrNotAndOnAnyThread) {
    const LevelPtr level = levelFrom(scene::skirmish);
    const auto hashes = [&](std::uint64_t seed) {
        std::vector<std::uint64_t> chain;
        Fight fight(level, {seed});
        for (; !fight.over(); fight.step()) {
            chain.push_back(fight.summary().hash);
        }
        chain.push_back(fight.summary().hash);
        return chain;
    };
    std::future<std::vector<std::uint64_t>> elsewhere = std::async(std::launch::async, hashes, 7);
    std::vector<std::uint64_t> watched;
    play(level, 7, 300, [&](const Frame& frame) { watched.push_back(frame.hash); });
    EXPECT_EQ(watched, elsewhere.get());
    // The hash starts from the seed, so only the events can show that another seed gives another fight.
    EXPECT_NE(ticksOf(framesOf(level, 7, 20), EventType::Shot, {2}),
              ticksOf(framesOf(level, 8, 20), EventType::Shot, {2}));
}

} // namespace
} // namespace sandtable::test

#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

/// Three riflemen who hold their ground behind the given obstacles, and one dummy to draw a line against.
std::string lineAgainst(const std::string& obstacles, const std::string& dummy) {
    return "size: [60, 40]\nobstacles: [" + obstacles + R"(]
squads:
  - {team: blue, at: [13, 20], facing: 0, members: [{count: 3, weapons: [rifle]}]}
  - {team: red, control: dummy, members: [{health: 1000000}], )" +
           dummy + R"(}
tuning:
  squad: {closing_rate: 0}
)" + scene::steadyNerves;
}

TEST(Stabilisers, WithoutSmoothingTheLineJitters) {
    const std::string pacing =
        lineAgainst("{kind: low, rect: [15, 8, 1, 24]}", "at: [45, 20], patrol: [[45, 16], [45, 24]]");
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const auto jitter = [&](const std::vector<std::string>& overrides) {
            return play(levelFrom(pacing, overrides), seed, 30).measures[0].jitter.value();
        };
        EXPECT_LT(jitter({}), jitter({"tuning.frontline.smoothing=0"}) / 3) << "seed " << seed;
    }
}

TEST(Stabilisers, ALineDrawnFromBodiesTwitchesAsTheyShiftRoundTheirSlots) {
    // The walls are high, so each man steps out to fire and back to hide.
    const std::string corners =
        lineAgainst("{rect: [15, 12, 1, 3]}, {rect: [15, 19, 1, 3]}, {rect: [15, 26, 1, 3]}", "at: [45, 17]");
    const auto twitches = [&](const std::string& slots, std::uint64_t seed) {
        const std::vector<Frame> frames =
            framesOf(levelFrom(corners, {"tuning.frontline.smoothing=0", "tuning.frontline.slots=" + slots}),
                     seed, 30);
        int count = 0;
        for (std::size_t i = 300; i < frames.size(); ++i) {
            count += frames[i].squad({1})->frontline.value().direction !=
                             frames[i - 1].squad({1})->frontline.value().direction
                         ? 1
                         : 0;
        }
        return count;
    };
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        EXPECT_LT(twitches("1", seed), twitches("0", seed) / 3) << "seed " << seed;
    }
}

TEST(Stabilisers, WithGhostsOffAFlankerKeepsHisLaneAndPullsAtTheLine) {
    for (const bool ghosts : {true, false}) {
        const std::vector<Frame> frames = framesOf(
            levelFrom(scene::assault, {ghosts ? "tuning.frontline.ghosts=1" : "tuning.frontline.ghosts=0"}),
            1, 20);
        const Frame* start = firstFrame(frames, [](const Frame& f) { return !f.squad({1})->flanks.empty(); });
        ASSERT_NE(start, nullptr);
        const Frame& later = frames.at(static_cast<std::size_t>(start->tick) + 15);
        EXPECT_EQ(later.squad({1})->ghosts.empty(), !ghosts);
        EXPECT_EQ(later.mind(start->squad({1})->flanks[0].soldier)->lane.has_value(), !ghosts);
        EXPECT_EQ(later.squad({1})->frontline->lanes, start->squad({1})->frontline->lanes);
    }
}

} // namespace
} // namespace sandtable::test


#include <sandtable/ai/confidence.hpp>

#include <sandtable/ai/frontline.hpp>

#include <gmock/gmock.h>

namespace sandtable::ai {
namespace {

using testing::ElementsAre;

const std::vector<Vec2> ours{{0, -6}, {2, 0}, {-2, 6}};
const std::vector<Vec2> theirs{{38, -3}, {42, 3}};

TEST(Frontline, CloseModePutsAStripBeforeTheNearestEnemy) {
    const Frontline line = *computeFrontline(ours, theirs, {FrontMode::Close, 5, 12, 2});
    EXPECT_EQ(line.direction, (Vec2{1, 0}));
    EXPECT_EQ(line.lanes, 3);
    EXPECT_FLOAT_EQ(line.width, 15); // three lanes of 5 m beat the enemy's 6 m and its padding
    EXPECT_THAT(line.neutralArea(),
                ElementsAre(Vec2{24, -7.5}, Vec2{36, -7.5}, Vec2{36, 7.5}, Vec2{24, 7.5}));
    EXPECT_THAT(line.enemyArea(), ElementsAre(Vec2{36, -5}, Vec2{44, -5}, Vec2{44, 5}, Vec2{36, 5}));
}

TEST(Frontline, FarModeMakesTheWholeGapNeutral) {
    const Frontline line = *computeFrontline(ours, theirs, {FrontMode::Far, 5, 12, 2});
    EXPECT_EQ(line.mode, FrontMode::Far);
    EXPECT_FLOAT_EQ(line.origin.x, 4);
    EXPECT_FLOAT_EQ(line.neutralDepth, 32);
    EXPECT_EQ(computeFrontline(ours, theirs, {FrontMode::Far, 5, 33, 2})->mode, FrontMode::Close);
}

TEST(Frontline, IsAsWideAsAWiderEnemy) {
    EXPECT_FLOAT_EQ(
        computeFrontline(ours, std::vector<Vec2>{{40, -20}, {40, 20}}, {FrontMode::Close, 5, 12, 2})->width,
        44);
}

TEST(Frontline, LanesFollowTheSidewaysOrder) {
    const std::vector<Vec2> mixed{{0, 9}, {5, -4}, {-5, 1}, {0, 1}};
    std::array<int, 4> lanes{};
    assignLanes(*computeFrontline(mixed, std::vector<Vec2>{{50, 1.75F}}, {}), mixed, lanes);
    EXPECT_THAT(lanes, ElementsAre(3, 0, 1, 2));
}

TEST(Confidence, IsOwnFriendsAndKillsOverEnemiesAndLosses) {
    const std::vector<Fighter> friends{{2}, {2.7F}};
    const std::vector<Fighter> enemies{{3.5F}};
    EXPECT_FLOAT_EQ(weighOdds({1.3F, friends, enemies, 1, 0.8F}, {}).value, 7 / 4.3F);
    EXPECT_FLOAT_EQ(weighOdds({1.3F, friends, {}, 1, 0.8F}, {}).value, 1);
}

TEST(Confidence, APanickedSoldierCountsForTheOtherSide) {
    Tuning tuning;
    tuning.confidenceContagion = 0.1F;
    const std::vector<Fighter> friends{{1, Confidence::Panicked}, {1, Confidence::Heroic}};
    const std::vector<Fighter> enemies{{1}};
    EXPECT_FLOAT_EQ(weighOdds({1, friends, enemies}, tuning).value, (1 + 1.2F) / (1 + 0.8F));
}

TEST(Confidence, ALevelSurvivesASmallSwingBack) {
    Tuning tuning;
    tuning.confidentAbove = 1.5F;
    tuning.worriedBelow = 0.6F;
    EXPECT_EQ(confidenceLevel(1.45F, Confidence::Neutral, tuning), Confidence::Neutral);
    EXPECT_EQ(confidenceLevel(1.45F, Confidence::Confident, tuning), Confidence::Confident);
    EXPECT_EQ(confidenceLevel(1.3F, Confidence::Confident, tuning), Confidence::Neutral);
    EXPECT_EQ(confidenceLevel(0.63F, Confidence::Worried, tuning), Confidence::Worried);
    EXPECT_EQ(confidenceLevel(0.1F, Confidence::Heroic, tuning), Confidence::Panicked);
}

TEST(Confidence, ASquadsLevelIsTheNearestToTheMeanAndATieGoesTowardNeutral) {
    using enum Confidence;
    EXPECT_EQ(squadConfidence(std::array{Confident, Confident, Neutral}), Confident); // 2/3
    EXPECT_EQ(squadConfidence(std::array{Confident, Neutral, Neutral}), Neutral);     // 1/3
    EXPECT_EQ(squadConfidence(std::array{Panicked, Panicked, Worried}), Panicked);    // -5/3
    EXPECT_EQ(squadConfidence(std::array{Worried, Neutral}), Neutral);                // -1/2
    EXPECT_EQ(squadConfidence(std::array{Heroic, Confident}), Confident);             // 3/2
    EXPECT_EQ(squadConfidence({}), Neutral);
}

TEST(Confidence, HisOwnLevelScalesHisOwnStrength) {
    Tuning tuning;
    tuning.confidenceContagion = 0.1F;
    const std::vector<Fighter> enemies{{2}};
    const auto ratio = [&](Confidence own) {
        return weighOdds({.own = 2, .enemies = enemies, .confidence = own}, tuning).value;
    };
    EXPECT_FLOAT_EQ(ratio(Confidence::Heroic), 1.2F);
    EXPECT_FLOAT_EQ(ratio(Confidence::Neutral), 1);
    EXPECT_FLOAT_EQ(ratio(Confidence::Panicked), 0.8F);
}

TEST(Confidence, CourageMultipliesTheRatioHoweverWaryHeIs) {
    const std::vector<Fighter> enemies{{2}};
    // Wariness levels an advantage of 3 to 2, and leaves a disadvantage of 1 to 2 as it is.
    EXPECT_FLOAT_EQ(weighOdds({.own = 3, .enemies = enemies, .wariness = 1, .courage = 10}, {}).value, 10);
    EXPECT_FLOAT_EQ(weighOdds({.own = 1, .enemies = enemies, .wariness = 1, .courage = 10}, {}).value, 5);
}

} // namespace
} // namespace sandtable::ai

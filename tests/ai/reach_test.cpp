#include "house_host.hpp"

namespace sandtable::ai {
namespace {

constexpr Vec3 downstairs{30, 20, 0};
constexpr Vec3 overhead{30, 20, House::upstairs};

class Reach : public HouseHost {
protected:
    void buildStairs() {
        world.hasStairs = true;
        ASSERT_TRUE(director.groundChanged({{26, 10}, {32, 13}}));
    }
};

TEST_F(Reach, AGoalThatCannotBeReachedIsReportedOnceAndTakenUpWhenItCan) {
    world.hasStairs = false;
    muster({.goal = overhead}, downstairs, 3);
    run(10);
    EXPECT_EQ(squad().unreachable, overhead);
    EXPECT_EQ(squad().state, SquadState::Hold);
    EXPECT_EQ(squad().reason, Reason::Unreachable);
    ASSERT_TRUE(director.groundChanged({{0, 0}, {1, 1}}));
    run(2);
    EXPECT_EQ(squad().state, SquadState::Hold) << "that change has not helped";
    EXPECT_EQ(reasons.count(Reason::Unreachable), 2) << "the report, and the state that it led to";
    EXPECT_EQ(reasons.count(Reason::GoalReached), 0);

    buildStairs();
    EXPECT_TRUE(allGetTo(overhead, 6, 40));
    EXPECT_FALSE(squad().unreachable);
}

TEST_F(Reach, WithEnemiesAboutTheySearchInstead) {
    world.hasStairs = false;
    muster({.goal = overhead}, downstairs, 2);
    addDistantEnemy();
    EXPECT_TRUE(runUntil(25, [&] { return squad().state == SquadState::Search; }));
}

TEST_F(Reach, AWaypointThatCannotBeReachedIsPassedBy) {
    world.hasStairs = false;
    const Vec3 goal{8, 20, 0};
    muster({.goal = goal, .waypoints = {overhead}}, downstairs, 2);
    EXPECT_TRUE(allGetTo(goal, 4, 30));
    EXPECT_EQ(squad().unreachable, overhead);
    ASSERT_TRUE(director.order({1}, downstairs));
    EXPECT_FALSE(squad().unreachable);
}

TEST_F(Reach, APatrolThatIsWhollyOutOfReachIsGivenUpForTheTimeBeing) {
    world.hasStairs = false;
    muster({.patrol = {overhead, {36, 26, House::upstairs}}}, downstairs, 2);
    run(20);
    EXPECT_EQ(squad().state, SquadState::Hold);
    EXPECT_EQ(reasons.count(Reason::Unreachable), 2);
    buildStairs();
    EXPECT_TRUE(runUntil(40, [&] { return near(men[0], overhead, 4); }));
}

TEST_F(Reach, AZoneThatCannotBeReachedIsReportedAndMannedWhenItCan) {
    world.hasStairs = false;
    ai::Setup setup = plainSetup();
    setup.zones = {{.outline = {{26, 16}, {34, 16}, {34, 24}, {26, 24}}, .ground = House::upstairs}};
    director = Director(world, setup);
    muster({.zones = {{1}}}, {10, 20, 0}, 2);
    ASSERT_TRUE(runUntil(20, [&] { return squad().unreachable.has_value(); }));
    run(5);
    world.routesAsked = 0;
    run(10);
    EXPECT_EQ(world.routesAsked, 0) << "they have settled down";
    EXPECT_EQ(timesStuck, 0);
    buildStairs();
    EXPECT_TRUE(allGetTo(overhead, 6, 40));
    EXPECT_FALSE(squad().unreachable);
}

TEST_F(Reach, HeLeavesCoverThatHasBeenShotAway) {
    const auto slot = [](std::uint32_t id, Vec3 at) {
        return CoverSlot{{id}, CoverKind::Low, at, at, {1, 0}};
    };
    world.cover = {slot(2'000'000'000, {5, 35, 0}), slot(41, {5, 39, 0})};
    muster({}, {4, 35, 0}, 1);
    run(3);
    ASSERT_EQ(mind(0).cover, world.cover[0].id);
    world.cover.erase(world.cover.begin());
    ASSERT_TRUE(director.groundChanged({{5.5F, 34}, {6, 36}}));
    run(0.3F);
    EXPECT_EQ(mind(0).cover, CoverId{41});
}

TEST_F(Reach, ADeadlineMustBeFiniteAndForASquadThatExists) {
    muster({.goal = Vec3{15, 5, 0}}, {5, 5, 0}, 1);
    EXPECT_TRUE(director.setDeadline({1}, 30));
    EXPECT_TRUE(director.setDeadline({1}, std::nullopt));
    EXPECT_THAT(director.setDeadline({1}, std::numeric_limits<float>::infinity()).error,
                testing::HasSubstr("not finite"));
    EXPECT_FALSE(director.setDeadline({7}, 30));
}

TEST_F(Reach, OnlyThoseWhoseRoutesPassAChangePlanAgain) {
    Tuning noSurvey;
    noSurvey.surveyWork = 0; // It asks for routes of its own.
    ASSERT_TRUE(director.setTuning(noSurvey));
    muster({.goal = Vec3{15, 5, 0}}, {5, 5, 0}, 1);
    run(1);
    world.routesAsked = 0;
    ASSERT_TRUE(director.groundChanged({{50, 30}, {51, 31}}));
    run(0.3F);
    EXPECT_EQ(world.routesAsked, 0);
    ASSERT_TRUE(director.groundChanged({{12, 4}, {13, 6}}));
    EXPECT_EQ(world.routesAsked, 0) << "the call itself asks nothing";
    run(0.3F);
    EXPECT_GT(world.routesAsked, 0);
    EXPECT_THAT(director.groundChanged({{1, 1}, {0, 0}}).error, testing::HasSubstr("inside out"));
}

} // namespace
} // namespace sandtable::ai

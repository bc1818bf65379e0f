#include "host.hpp"

namespace sandtable::ai {
namespace {

TEST_F(Host, ASquadWaitsForAPendingRouteAndThenMarchesToItsGoal) {
    enlist(Vec3{60, 100, 0});
    world.answer = RouteStatus::Pending;
    run(2);
    EXPECT_EQ(senses[0].body.position.x, 20);
    world.answer = RouteStatus::Complete;
    run(20);
    EXPECT_LT(distance(senses[0].body.position.xy(), {60, 100}), 5);
    EXPECT_EQ(director.snapshot().squads[0].state, SquadState::Hold);
}

TEST_F(Host, ASoldierFiresWhileHeWaitsForARoute) {
    enlist(Vec3{160, 100, 0});
    world.answer = RouteStatus::Pending;
    const std::array seen{enemyAt(9, {45, 100})};
    senses[0].sightings = senses[1].sightings = seen;
    std::array<int, 2> pulls{};
    for (int step = 0; step < 100; ++step) {
        run(dt);
        for (std::size_t i = 0; i < pulls.size(); ++i) {
            pulls[i] += intents[i].trigger && soldier(i).notMoving == Reason::RoutePending ? 1 : 0;
        }
    }
    EXPECT_THAT(pulls, testing::Each(testing::Gt(10)));
}

TEST_F(Host, ASoldierWhomASidestepGetsNowhereGoesStraightOn) {
    enlist(Vec3{160, 100, 0});
    ASSERT_TRUE(director.setDriven({2}, true));
    run(1);
    // A friend stands just ahead, and the game lets neither move.
    const Vec2 way = unit(intents[0].move);
    senses[1].body.position = senses[0].body.position.moved(way * 0.6F);
    std::vector<float> straightness;
    for (int step = 0; step < 20; ++step) {
        ASSERT_TRUE(director.step(dt, senses, intents));
        straightness.push_back(dot(unit(intents[0].move), way));
    }
    EXPECT_LT(straightness.front(), 0.9F);
    EXPECT_GT(straightness.back(), 0.99F);
}

TEST_F(Host, ASightingIsSharedWithTheSquad) {
    enlist();
    const std::array seen{enemyAt(9, {50, 100})};
    senses[0].sightings = seen;
    run(1);
    ASSERT_EQ(soldier(1).beliefs.size(), 1);
    EXPECT_EQ(soldier(1).beliefs[0].source, BeliefSource::Told);
    EXPECT_EQ(soldier(1).beliefs[0].position.xy(), (Vec2{50, 100}));
}

TEST_F(Host, DoubtAboutAHiddenThreatGrowsUntilItIsForgotten) {
    enlist();
    const std::array seen{enemyAt(9, {190, 100})};
    senses[0].sightings = seen;
    run(dt);
    senses[0].sightings = {};
    run(10);
    ASSERT_EQ(soldier(0).beliefs.size(), 1);
    EXPECT_NEAR(soldier(0).beliefs[0].uncertainty, 10 * Tuning().uncertaintyGrowth, 0.01);
    run(Tuning().memoryTime);
    EXPECT_TRUE(soldier(0).beliefs.empty());
}

TEST_F(Host, ASoldierStaysOnHisTargetUntilAnotherIsClearlyBetter) {
    enlist();
    std::array seen{enemyAt(8, {50, 98}), enemyAt(9, {53, 102})};
    senses[0].sightings = seen;
    run(1);
    EXPECT_EQ(soldier(0).target, SoldierId{8});
    seen[1] = enemyAt(9, {48, 102});
    run(3);
    EXPECT_EQ(soldier(0).target, SoldierId{8});
    seen[1] = enemyAt(9, senses[0].body.position.xy() + Vec2{4, 0});
    run(1.5F);
    EXPECT_EQ(soldier(0).target, SoldierId{9});
}

TEST_F(Host, AimSettlesWithTimeOnTargetAndOnlyThenFires) {
    world.answer = RouteStatus::Failed;
    enlist();
    const std::array seen{enemyAt(9, {50, 100})};
    senses[0].sightings = seen;
    run(0.3F);
    EXPECT_GT(soldier(0).aim.error, Tuning().aimBase + 2);
    EXPECT_FALSE(intents[0].trigger);
    run(4);
    EXPECT_NEAR(soldier(0).aim.error, Tuning().aimBase, 0.1);
    EXPECT_TRUE(intents[0].trigger);
}

TEST_F(Host, AnEnemyWhoWasSeenDeadIsFoughtWhenHeIsSeenAliveAgain) {
    enlist();
    std::array seen{enemyAt(9, {50, 100})};
    senses[0].sightings = seen;
    for (const float health : {100.0F, 0.0F, 100.0F, 0.0F, 100.0F}) {
        seen[0].body.health = health;
        run(3);
        EXPECT_EQ(soldier(1).beliefs.size(), health > 0 ? 1 : 0);
        EXPECT_EQ(director.snapshot().squads[0].frontline.has_value(), health > 0);
    }
}

TEST_F(Host, ACrowdFarOffDoesNotBlindHimToAManAtHisElbow) {
    world.answer = RouteStatus::Failed;
    enlist();
    std::vector<Sighting> seen;
    for (std::uint32_t i = 0; i < 40; ++i) {
        seen.push_back(enemyAt(10 + i, {80, 80 + static_cast<float>(i)}));
    }
    senses[0].sightings = seen;
    run(1);
    seen.push_back(enemyAt(9, {23, 100}));
    senses[0].sightings = seen;
    run(2);
    EXPECT_EQ(soldier(0).target, SoldierId{9});
}

TEST_F(Host, AGameWithNoModesFiresAndAPausedOneChangesNothing) {
    world.answer = RouteStatus::Failed;
    enlist();
    const std::array seen{enemyAt(9, {50, 100})};
    senses[0].sightings = seen;
    senses[0].mode = {};
    run(4);
    EXPECT_TRUE(intents[0].trigger);
    senses[0].body.facing = 20;
    senses[0].body.stance = Stance::Crouch;
    EXPECT_TRUE(director.step(0, senses, intents));
    EXPECT_EQ(intents[0], (Intent{.heading = 20, .stance = Stance::Crouch}));
}

TEST_F(Host, ASoldierMovesToAnotherSquadWhichMergesAndThenRefusesOrders) {
    enlist();
    ASSERT_TRUE(director.addSquad({.id = {UINT32_MAX}, .team = {1}, .merges = true}));
    EXPECT_EQ(director.nextSquadId(), SquadId{2});
    EXPECT_FALSE(director.updateSoldier({.id = {2}, .squad = {5}}));
    ASSERT_TRUE(director.updateSoldier({.id = {2}, .squad = {UINT32_MAX}}));
    EXPECT_EQ(director.squadOf({2}), SquadId{UINT32_MAX});
    run(2);
    EXPECT_EQ(director.squadOf({2}), SquadId{1});
    EXPECT_THAT(director.order({UINT32_MAX}, {}).error, HasSubstr("merged into squad 1"));
}

TEST_F(Host, ASoldierWhoLeavesGetsNoIntentAndIsNotMourned) {
    enlist(Vec3{60, 100, 0});
    run(1);
    EXPECT_TRUE(director.removeSoldier({2}, Departure::Left));
    run(1);
    EXPECT_EQ(intents[1].move, Vec2{});
    EXPECT_NE(intents[0].move, Vec2{});
    EXPECT_NE(soldier(0).callout, Callout::ManDown);
}

} // namespace
} // namespace sandtable::ai

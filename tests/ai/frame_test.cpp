// Fitting a host's frame: budgets, late answers, a level of rays alone, and bodies that differ.

#include "host.hpp"
#include "skirmish.hpp"

namespace sandtable::ai {
namespace {

class SampledLevel : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(level.sample(BoxLevel::sampling())); }

    BoxLevel level;
    std::vector<Vec3> corners;
};

TEST_F(SampledLevel, HasGroundOnAndUnderADeck) {
    EXPECT_NEAR(level.nearestGround({30, 12, 0.2F}, 1).value_or(Vec3{0, 0, 9}).z, 0, 0.05);
    EXPECT_NEAR(level.nearestGround({30, 12, 2.9F}, 1).value_or(Vec3{}).z, 3, 0.05);
    EXPECT_FALSE(level.walkable({30, 12, 0}, {31, 12, 3}));
}

TEST_F(SampledLevel, RoutesRoundAWallByTheShortWay) {
    EXPECT_FALSE(level.walkable({27, 2, 0}, {33, 2, 0}));
    ASSERT_EQ(level.route({27, 2, 0}, {33, 2, 0}, corners), RouteStatus::Complete);
    float length = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        length += groundDistance(corners[i - 1], corners[i]);
        EXPECT_EQ(level.cast(corners[i - 1].raised(1), corners[i].raised(1)), 1);
    }
    // A string pulled round the wall's end is 13.6 m, and a soldier keeps clear of the corner.
    EXPECT_THAT(length, testing::AllOf(testing::Gt(13.6F), testing::Lt(16.0F)));
}

TEST_F(SampledLevel, RoutesUpTheStairs) {
    ASSERT_EQ(level.route({27, 12, 0}, {27, 12, 3}, corners), RouteStatus::Complete);
    EXPECT_TRUE(std::ranges::any_of(corners, [](Vec3 corner) { return corner.x < 21.5F; }));
    EXPECT_NEAR(corners.back().z, 3, 0.05);
}

TEST_F(SampledLevel, FindsCoverBehindALowWall) {
    std::vector<CoverSlot> slots;
    level.coverNear({11.5F, 8, 0}, 1.5F, slots);
    EXPECT_TRUE(std::ranges::any_of(
        slots, [](const CoverSlot& slot) { return slot.kind == CoverKind::Low && slot.facing.x > 0.9F; }));
}

TEST_F(SampledLevel, RefusesAStartWithNoGroundAndAnAreaTooLarge) {
    EXPECT_THAT(level.sample({.bounds = {{0, 0}, {60, 30}}, .starts = {{2, 2, 50}}}).error,
                HasSubstr("no floor"));
    EXPECT_THAT(level.sample({.bounds = {{0, 0}, {60, 30}}, .starts = {{2, 2, -1.5F}}}).error,
                HasSubstr("inside something"));
    EXPECT_FALSE(level.sample({.bounds = {{0, 0}, {60, 30}}, .starts = {{2, 2, 0}}, .spacing = notANumber}));
    EXPECT_TRUE(level.nearestGround({5, 5, 0}, 1));
}

TEST_F(SampledLevel, ABudgetIsNeverExceededAndTheFightGoesOn) {
    Skirmish lavish(level, {}, 12);
    lavish.run(10);
    EXPECT_GT(lavish.mostRays, 100U);

    for (const Budget budget : {Budget{32, 2, true}, Budget{32, 2, false}, Budget{4, 1, true}}) {
        Skirmish fight(level, {.budget = budget}, 12);
        fight.run(40);
        EXPECT_EQ(fight.error, "");
        EXPECT_EQ(fight.mostRays, budget.rays);
        EXPECT_EQ(fight.mostRoutes, budget.routes);
        EXPECT_LT(fight.standing({1}) + fight.standing({2}), 18);
    }
}

TEST_F(Host, RefusesABudgetOfNothingAndAnAnswerThatIsNoNumber) {
    EXPECT_THAT(director.setBudget(Budget{0, 2}).error, HasSubstr("budget"));
    ASSERT_TRUE(director.setBudget(Budget{8, 1, true}));
    const RayQuery unsound{{0, 0, 0}, {1, 1, 1}, LineKind::Sight, notANumber};
    EXPECT_FALSE(director.answerRays({&unsound, 1}));
}

TEST_F(Host, ItSaysWhenARouteIsNeverAnsweredOrNoWeaponIsInHand) {
    world.answer = RouteStatus::Pending;
    enlist(Vec3{150, 100, 0});
    senses[0].body.weapon = {};
    run(3);
    const std::vector<ManoeuvreReport> reports = director.snapshot().squads[0].manoeuvres;
    EXPECT_THAT(reports, testing::Contains(testing::Field(&ManoeuvreReport::reason, Reason::RoutePending)));
    EXPECT_EQ(soldier(0).notFiring, Reason::NothingInHand);
}

TEST_F(Host, ASoldierWithABodyHoldsHisFireUntilHeFacesHisTarget) {
    enlist();
    ASSERT_TRUE(director.updateSoldier({.id = {1}, .squad = {1}, .body = BodyDef{}}));
    const Sighting enemy = enemyAt(9, {20, 80});
    senses[0].sightings = {&enemy, 1};
    const auto fires = [&](bool turns) {
        bool fired = false;
        for (int step = 0; step < 50; ++step) {
            EXPECT_TRUE(director.step(dt, senses, intents));
            fired = fired || intents[0].trigger;
            senses[0].body.facing = turns ? intents[0].heading : 0;
        }
        return fired;
    };
    EXPECT_FALSE(fires(false));
    EXPECT_TRUE(fires(true));
}

TEST_F(Host, ASlowBodyTurnsNoFasterThanItsRate) {
    enlist();
    ASSERT_TRUE(director.updateSoldier({.id = {1}, .squad = {1}, .body = BodyDef{.turnRate = 30}}));
    const Sighting enemy = enemyAt(9, {20, 80});
    senses[0].sightings = {&enemy, 1};
    for (int step = 0; step < 60; ++step) {
        ASSERT_TRUE(director.step(dt, senses, intents));
        EXPECT_TRUE(step > 15 || std::abs(intents[0].heading) < 70) << step;
        senses[0].body.facing = intents[0].heading;
    }
    EXPECT_NEAR(std::remainder(senses[0].body.facing, 360.0F), -90, 10);
}

TEST(Body, IsPassedOnWithEachRoute) {
    struct Narrow : Plain {
        RouteStatus routeFor(Metres radius, Metres /*height*/, Vec3 from, Vec3 to, std::vector<Vec3>& corners,
                             std::vector<RouteLink>& /*links*/) override {
            widest = std::max(widest, radius);
            return route(from, to, corners);
        }
        bool walkable(Vec3 /*from*/, Vec3 /*to*/) const override { return false; }
        Metres widest = 0;
    } world;
    Director director(world, plainSetup());
    ASSERT_TRUE(director.addSquad({.id = {1}, .team = {1}, .goal = Vec3{100, 20, 0}}));
    EXPECT_FALSE(director.addSoldier({.id = {1}, .squad = {1}, .body = BodyDef{.physique = {.radius = -1}}}));
    ASSERT_TRUE(
        director.addSoldier({.id = {1}, .squad = {1}, .body = BodyDef{.physique = {.radius = 0.9F}}}));
    const Senses senses{.id = {1}, .body = {.position = {20, 20, 0}}};
    Intent intent;
    for (int step = 0; step < 20; ++step) {
        ASSERT_TRUE(director.step(0.1F, {&senses, 1}, {&intent, 1}));
    }
    EXPECT_EQ(world.widest, 0.9F);
}

TEST(PortableMaths, AgreesWithTheCLibrary) {
    for (int tenths = -7200; tenths <= 7200; tenths += 7) {
        const double degrees = tenths / 10.0;
        const Vec2 way = direction(static_cast<float>(degrees));
        EXPECT_NEAR(way.x, std::cos(degrees * std::numbers::pi / 180), 2e-6);
        EXPECT_NEAR(way.y, std::sin(degrees * std::numbers::pi / 180), 2e-6);
        EXPECT_NEAR(std::remainder(headingOf(way * 3) - degrees, 360), 0, 2e-4);
    }
}

} // namespace
} // namespace sandtable::ai

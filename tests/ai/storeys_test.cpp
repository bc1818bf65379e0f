#include "house_host.hpp"

#include <sandtable/ai/commander.hpp>

namespace sandtable::ai {
namespace {

constexpr Vec3 below{30, 20, 0};
constexpr Vec3 above{30, 20, House::upstairs};

class Storeys : public HouseHost {
protected:
    /// Keeps a soldier where he is, by a role.
    struct Sentry : CustomRole {
        std::string_view name() const override { return "sentry"; }
        std::optional<Post> post(const RoleInput& input) override { return Post{input.body.position}; }
    };

    void station(Vec3 at) {
        muster({}, at, 1);
        ASSERT_TRUE(director.updateSoldier({.id = men.back().senses.id, .role = &sentry}));
    }
    /// Has the first soldier see an enemy.
    void show(Vec3 at) {
        enemy = {{99}, {2}, {.position = at, .weapon = {1}}, 0.5F};
        men[0].senses.sightings = {&enemy, 1};
    }
    /// Gives the first soldier a hand grenade that does not bounce, and nothing else.
    void issueGrenades() {
        ai::Setup setup;
        const WeaponId frag = weaponNamed(setup.weapons, "frag");
        ASSERT_TRUE(frag);
        grenades = issue(setup.weapons, frag);
        director = Director(world, setup);
    }
    /// Where the first soldier's first throw would go off.
    std::optional<Vec3> throwAt(Vec3 target) {
        men[0].weapons = {grenades};
        men[0].senses.body.weapon = grenades.id;
        show(target);
        std::optional<Vec3> blast;
        runUntil(12, [&] {
            for (const ArcTrial& arc : mind(0).arcs) {
                blast = arc.veto == Reason::None && intents[0].trigger ? arc.flight.end : blast;
            }
            return blast.has_value();
        });
        return blast;
    }

    Sentry sentry;
    Sighting enemy;
    CarriedWeapon grenades;
};

TEST_F(Storeys, AGoalOverheadIsReachedByTheStairs) {
    muster({.goal = above}, below, 4);
    ASSERT_TRUE(runUntil(40, [&] { return reasons.contains(Reason::GoalReached); }));
    EXPECT_TRUE(allGetTo(above, 8, 2));
    EXPECT_EQ(timesStuck, 0);
}

TEST_F(Storeys, ADummyWalksAPatrolThatIsStraightUpAndDown) {
    muster({.control = Control::Dummy, .patrol = {above, below}}, below, 1);
    EXPECT_TRUE(allGetTo(above, 1.5F, 20));
    EXPECT_TRUE(allGetTo(below, 1.5F, 20));
}

TEST_F(Storeys, ACommanderDoesNotTakeHimToHaveArrivedFromBelow) {
    struct Climber : CustomRole {
        bool atPost = false;
        std::string_view name() const override { return "climber"; }
        std::optional<Post> post(const RoleInput& input) override {
            atPost = input.atPost;
            return Post{above};
        }
    } climber;
    Commander commander(world);
    ASSERT_TRUE(commander.addSquad({.id = {1}, .team = {1}}));
    ASSERT_TRUE(commander.addSoldier({.id = {1}, .squad = {1}, .role = &climber}));
    for (const Vec3 feet : {below, above}) {
        const Report report{.id = {1}, .body = {feet}};
        MoveOrder order;
        for (int i = 0; i < 20; ++i) {
            ASSERT_TRUE(commander.step(dt, {&report, 1}, {&order, 1}));
        }
        EXPECT_EQ(climber.atPost, feet == above);
    }
}

TEST_F(Storeys, AFriendIsInTheLineOfFireOnlyAtItsHeight) {
    station({22, 24, House::upstairs});
    station({27, 24, 0});
    show({36, 24, House::upstairs});
    EXPECT_TRUE(runUntil(4, [&] { return !intents.empty() && intents[0].trigger; }));
    men[1].feet().z = House::upstairs;
    ASSERT_TRUE(director.displace({2}, men[1].feet()));
    EXPECT_TRUE(runUntil(2, [&] { return mind(0).notFiring == Reason::AllyInLine; }));
}

TEST_F(Storeys, HeWalksStraightUnderAFriend) {
    muster({.control = Control::Dummy, .patrol = {{36, 20, 0}}}, {24, 20, 0}, 1);
    station(above);
    EXPECT_TRUE(runUntil(8, [&] {
        EXPECT_FLOAT_EQ(men[0].feet().y, 20);
        return men[0].feet().x > 35;
    }));
}

TEST_F(Storeys, CoverUpstairsIsNotAtHandAndAFriendThereTakesNoneOfHis) {
    world.cover = {{{1}, CoverKind::Low, above, above, {1, 0}}, {{2}, CoverKind::Low, below, below, {1, 0}}};
    muster({}, below.moved({-1, 0}), 1);
    muster({}, above.moved({-1, 0}), 1);
    run(3);
    EXPECT_EQ(mind(0).cover, CoverId{2});
    EXPECT_EQ(mind(1).cover, CoverId{1});
}

TEST_F(Storeys, AGrenadeUpstairsMovesNobodyDownstairs) {
    station(below);
    station(above);
    const Hazard grenade{above.moved({1, 0}), 5};
    men[0].senses.hazards = men[1].senses.hazards = {&grenade, 1};
    run(1.5F);
    EXPECT_EQ(men[0].feet(), below);
    EXPECT_GT(groundDistance(men[1].feet(), above), 2);
}

TEST_F(Storeys, AnEnemyHeardOverheadIsNotGivenUpByStandingUnderHim) {
    station(below);
    const Sound steps{{99}, {2}, above, 1};
    men[0].senses.sounds = {&steps, 1};
    run(0.5F);
    men[0].senses.sounds = {};
    run(5);
    ASSERT_EQ(mind(0).beliefs.size(), 1);
    EXPECT_EQ(mind(0).beliefs[0].position, above);
}

TEST_F(Storeys, ASquadGoesUpToAnEnemyWhomItKeepsHearing) {
    muster({}, below, 3);
    addDistantEnemy();
    const Sound steps{{90}, {2}, above, 1};
    men[0].senses.sounds = {&steps, 1};
    EXPECT_TRUE(runUntil(40, [&] {
        return std::ranges::count_if(men, [](Man& man) { return man.feet().z == House::upstairs; }) >= 2;
    }));
}

TEST_F(Storeys, ASearchGoesUpstairsAndComesDownAgain) {
    muster({}, {10, 20, 0}, 1);
    addDistantEnemy();
    dt = 0.2F;
    EXPECT_TRUE(runUntil(240, [&] { return men[0].feet().z == House::upstairs; }));
    EXPECT_TRUE(runUntil(120, [&] { return men[0].feet().z == 0; }));
}

TEST_F(Storeys, SquadsOnTwoStoreysDoNotMerge) {
    muster({.merges = true}, {36, 26, 0}, 2);
    muster({.merges = true}, {36, 26, House::upstairs}, 2);
    run(4);
    EXPECT_EQ(director.snapshot().squads.size(), 2);
}

TEST_F(Storeys, HeGoesRoundByTheStairsForAmmunitionOverhead) {
    muster({}, {30, 15, 0}, 1);
    men[0].weapons[0].ammo[0] = {};
    const Loot box{{5}, {30, 15, House::upstairs}};
    men[0].senses.loot = {&box, 1};
    ASSERT_TRUE(runUntil(20, [&] { return !intents.empty() && intents[0].pickUp; }));
    EXPECT_TRUE(near(men[0], box.position, 1.2F));
}

TEST_F(Storeys, AThrowIndoorsKeepsUnderTheCeilingThoughAFriendIsOverhead) {
    issueGrenades();
    station({23, 20, 0});
    station({35, 20, House::upstairs});
    const std::optional<Vec3> blast = throwAt({35, 20, 0});
    EXPECT_LT(length(blast.value_or(Vec3{}) - Vec3{35, 20, 0}), 2);
}

TEST_F(Storeys, AThrowGoesInAtAWindowUpstairs) {
    issueGrenades();
    station({9, 24, 0});
    const Vec3 target{23, 24, House::upstairs};
    const Vec3 blast = throwAt(target).value_or(Vec3{});
    EXPECT_GT(blast.x, 20.2);
    EXPECT_NEAR(blast.z, House::upstairs, 0.3);
}

TEST_F(Storeys, AThrowGoesOutOfAWindowAndDown) {
    issueGrenades();
    station({21, 24, House::upstairs});
    const Vec3 target{9, 24, 0};
    EXPECT_LT(length(throwAt(target).value_or(Vec3{}) - target), 2);
}

TEST(Hills, AGoalWithNoHeightIsReachedOnAHostWhoseRoutesAreFlat) {
    struct Hill : Plain {
        std::optional<Vec3> nearestGround(Vec3 point, Metres /*radius*/) const override {
            return Vec3{point.xy(), point.x / 3};
        }
    } hill;
    Director director(hill, plainSetup());
    ASSERT_TRUE(director.addSquad({.id = {1}, .team = {1}, .goal = Vec3{40, 50, 0}}));
    ASSERT_TRUE(director.addSoldier({{1}, {1}}));
    Senses senses{.id = {1}, .body = {{0, 50, 0}}};
    Intent intent;
    for (int i = 0; i < 250; ++i) {
        ASSERT_TRUE(director.step(0.1F, {&senses, 1}, {&intent, 1}));
        const Vec2 at = senses.body.position.xy() + intent.move * 0.3F;
        senses.body.position = {at, at.x / 3};
    }
    const Snapshot snapshot = director.snapshot();
    EXPECT_NEAR(senses.body.position.x, 40, 4);
    EXPECT_EQ(snapshot.squads[0].reason, Reason::GoalReached);
    EXPECT_EQ(snapshot.soldiers[0].notMoving, Reason::InPosition);
}

} // namespace
} // namespace sandtable::ai

#include <sandtable/ai/director.hpp>

#include <gtest/gtest.h>

namespace sandtable::ai {
namespace {

/// An empty plain, as the smallest host would describe it.
class Plain final : public World {
public:
    RouteStatus answer = RouteStatus::Complete;

    Box bounds() const override { return {{0, 0}, {200, 200}}; }
    float clearFraction(Vec3 /*from*/, Vec3 /*to*/, LineKind /*kind*/) const override { return 1; }
    bool walkable(Vec3 /*from*/, Vec3 /*to*/) const override { return true; }
    std::optional<Vec3> nearestGround(Vec3 point, Metres /*radius*/) const override { return point; }
    RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) override {
        corners = answer == RouteStatus::Complete ? std::vector{from, to} : std::vector<Vec3>{};
        return answer;
    }
    void coverNear(Vec3 /*point*/, Metres /*radius*/, std::vector<CoverSlot>& slots) const override {
        slots.clear();
    }
};

/// Two soldiers of one squad, moved by a host with ten steps a second.
class Host : public testing::Test {
protected:
    static constexpr Seconds dt = 0.1F;

    void enlist(std::optional<Vec3> goal = std::nullopt) {
        ASSERT_TRUE(director.addSquad({{1}, {1}, Control::Squad, goal, {}, {}}));
        for (std::uint32_t i = 0; i < 2; ++i) {
            ASSERT_TRUE(director.addSoldier({{i + 1}, {1}}));
            senses[i].id = {i + 1};
            senses[i].body = {{20, 100 + 4 * static_cast<float>(i), 0}, {}, 0, Stance::Stand, 100, 0, 0, {1}};
            senses[i].weapons = rifle;
            senses[i].mode = {1};
        }
    }

    void run(Seconds duration) {
        for (long step = std::lround(duration / dt); step > 0; --step) {
            director.step(dt, senses, intents);
            for (std::size_t i = 0; i < 2; ++i) {
                senses[i].body.position = senses[i].body.position.moved(intents[i].move * (3 * dt));
            }
        }
    }

    static Sighting enemyAt(std::uint32_t id, Vec2 position) {
        return {{id}, {2}, {{position, 0}, {}, 90, Stance::Stand, 100, 0, 0, {1}}, 1};
    }
    SoldierSnapshot soldier(std::size_t index) const { return director.snapshot().soldiers[index]; }

    Plain world;
    Director director{world, {1, {}, {}, {WeaponFacts{{ModeFacts{{1, 1, 1, 1}}}, {FeedFacts{}}}}, {}}};
    std::array<CarriedWeapon, 1> rifle{CarriedWeapon{{1}, {Ammo{30, 150}}}};
    std::array<Senses, 2> senses{};
    std::array<Intent, 2> intents{};
};

TEST_F(Host, RefusesBadSquadsAndSoldiers) {
    enlist();
    EXPECT_FALSE(director.addSquad({{1}, {1}, Control::Squad, {}, {}, {}}));
    EXPECT_FALSE(director.addSquad({{2}, {1}, Control::Squad, {}, {{9}}, {}}));
    EXPECT_FALSE(director.addSoldier({{1}, {1}}));
    EXPECT_FALSE(director.addSoldier({{3}, {7}}));
    EXPECT_EQ(director.snapshot().soldiers.size(), 2);
}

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

TEST_F(Host, ASoldierWhoLeavesGetsNoIntentAndIsNotMourned) {
    enlist(Vec3{60, 100, 0});
    run(1);
    director.removeSoldier({2}, Departure::Left);
    run(1);
    EXPECT_EQ(intents[1].move, Vec2{});
    EXPECT_NE(intents[0].move, Vec2{});
    EXPECT_NE(soldier(0).callout, Callout::ManDown);
}

} // namespace
} // namespace sandtable::ai

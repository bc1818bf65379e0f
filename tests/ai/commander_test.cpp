#include "host.hpp"

#include <sandtable/ai/commander.hpp>

#include <set>

namespace sandtable::ai {
namespace {

/// Short walls in ranks across the plain.
class Walls final : public Plain {
public:
    Walls() {
        std::vector<Outline> walls;
        for (int i = 0; i < 18 * 18; ++i) {
            const Vec2 at = Vec2{8 * static_cast<float>(i % 18), 4 * std::floor(static_cast<float>(i) / 18)} +
                            Vec2{30, 68};
            walls.push_back({{at, at + Vec2{0.5F, 0}, at + Vec2{0.5F, 2}, at + Vec2{0, 2}}, 1.1F});
        }
        EXPECT_TRUE(generateCover(walls, Plain::bounds(), all_));
    }

    float clearFraction(Vec3 from, Vec3 to, LineKind /*kind*/) const override {
        const auto hides = [&](Vec3 end, Vec3 other) {
            return end.z < 1.1F && std::any_of(all_.begin(), all_.end(), [&](const CoverSlot& slot) {
                       return groundDistance(slot.hide, end) < 0.4F &&
                              dot(slot.facing, unit(other.xy() - end.xy())) > 0.6F;
                   });
        };
        return hides(from, to) || hides(to, from) ? 0.5F : 1;
    }
    void coverNear(Vec3 point, Metres radius, std::vector<CoverSlot>& slots) const override {
        slots.clear();
        std::copy_if(all_.begin(), all_.end(), std::back_inserter(slots),
                     [&](const CoverSlot& s) { return groundDistance(s.hide, point) <= radius; });
    }

private:
    std::vector<CoverSlot> all_;
};

/// A game that walks four soldiers of its own wherever they are sent. Only the first knows of any enemy.
class OwnSoldiers : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(commander.addSquad({.id = {1}, .team = {1}}));
        for (std::uint32_t i = 0; i < reports.size(); ++i) {
            ASSERT_TRUE(commander.addSoldier({.id = {i + 1}, .squad = {1}}));
            reports[i] = {.id = {i + 1},
                          .body = {.position = {90, 94 + 4 * static_cast<float>(i), 0}},
                          .hasShot = true};
        }
    }

    void believe(std::uint32_t count) {
        enemies.clear();
        for (std::uint32_t i = 0; i < count; ++i) {
            enemies.push_back(
                {.id = {100 + i}, .position = {130, 95 + 2 * static_cast<float>(i), 0}, .inView = true});
        }
    }

    void run(Seconds duration, float speed = 4) {
        for (long step = std::lround(duration * 10); step > 0; --step) {
            reports[0].beliefs = enemies;
            ASSERT_EQ(commander.step(0.1F, reports, orders).error, "");
            for (std::size_t i = 0; i < reports.size(); ++i) {
                Vec3& at = reports[i].body.position;
                const Vec2 way = orders[i].spot ? orders[i].spot->hide.xy() - at.xy() : Vec2{};
                at = at.moved(unit(way) * std::min(length(way), speed / 10));
                roles.insert(orders[i].role);
            }
        }
    }

    SquadSnapshot squad() const { return commander.snapshot().squads.at(0); }

    Walls world;
    Commander commander{world};
    std::vector<Belief> enemies;
    std::array<Report, 4> reports;
    std::array<MoveOrder, 4> orders;
    std::set<Role> roles;
};

TEST_F(OwnSoldiers, OneMansBeliefsPutEachInALaneOfHisOwnBehindCover) {
    believe(4);
    run(14);
    ASSERT_EQ(squad().state, SquadState::Combat);
    const Frontline line = squad().frontline.value_or(Frontline{.direction = {}});
    EXPECT_GT(line.direction.x, 0.95);
    std::set<int> lanes;
    for (const MoveOrder& order : orders) {
        ASSERT_TRUE(order.spot && order.lane);
        lanes.insert(*order.lane);
        EXPECT_EQ(order.spot->kind, CoverKind::Low);
        EXPECT_GT(order.spot->facing.x, 0.9);
        EXPECT_LT(line.depthOf(order.spot->hide.xy()), 0);
        EXPECT_GE(order.target.value, 100);
    }
    EXPECT_THAT(lanes, testing::ElementsAre(0, 1, 2, 3));
}

TEST_F(OwnSoldiers, TheyPressOnceTheHostSaysThatMostOfTheEnemyAreDead) {
    believe(4);
    run(14);
    enemies[1].health = enemies[2].health = enemies[3].health = 0;
    run(20);
    EXPECT_EQ(squad().state, SquadState::Press);
    EXPECT_THAT(roles, testing::IsSupersetOf({Role::Bounder, Role::Coverer}));
    EXPECT_EQ(commander.snapshot().soldiers[3].beliefs.size(), 1);
}

TEST_F(OwnSoldiers, TheyFallBackFromThreeTimesTheirNumber) {
    believe(12);
    run(25);
    EXPECT_TRUE(roles.contains(Role::Withdrawer));
    EXPECT_THAT(reports,
                testing::Each(testing::Truly([](const Report& r) { return r.body.position.x < 85; })));
}

TEST_F(OwnSoldiers, FreshNewsThatAnEnemyLivesBeatsOldNewsOfHisDeath) {
    believe(1);
    const Belief corpse{.id = enemies[0].id, .age = 30, .health = 0};
    reports[1].beliefs = {&corpse, 1};
    run(2);
    EXPECT_EQ(orders[1].target, enemies[0].id);
    enemies[0].age = 40;
    run(1);
    EXPECT_FALSE(orders[0].target);
}

TEST_F(OwnSoldiers, WhatTheHostForgetsIsForgotten) {
    believe(4);
    run(5);
    believe(0);
    run(0.5F);
    EXPECT_FALSE(squad().frontline);
    EXPECT_THAT(commander.snapshot().soldiers[1].beliefs, testing::IsEmpty());
}

TEST_F(OwnSoldiers, OneWhoCannotGetToHisSpotIsGivenAnotherAndABadReportIsRefused) {
    believe(4);
    run(1, 0);
    const std::array before = orders;
    std::size_t changed = 0;
    for (int i = 0; i < 8; ++i) {
        run(1, 0);
        changed += orders[0].spot.value_or(CoverSlot{}).id != before[0].spot.value_or(CoverSlot{}).id ? 1 : 0;
    }
    EXPECT_GT(changed, 0);
    enemies[0].age = -1;
    EXPECT_THAT(commander.step(0.1F, reports, orders).error, HasSubstr("soldier 1: a belief"));
}

TEST_F(OwnSoldiers, ABeliefInASquadmateIsRefusedThoughItNamesNoTeam) {
    const Belief mistake{.id = {2}, .position = {130, 95, 0}, .inView = true};
    reports[0].beliefs = {&mistake, 1};
    EXPECT_THAT(commander.step(0.1F, reports, orders).error, HasSubstr("own team"));
    EXPECT_TRUE(commander.removeSoldier({2}, Departure::Left));
    EXPECT_TRUE(commander.step(0.1F, std::span(reports).first(1), orders));
}

TEST_F(OwnSoldiers, APauseGivesTheOrdersThatStand) {
    believe(4);
    run(3);
    std::array<MoveOrder, 4> paused;
    EXPECT_TRUE(commander.step(0, reports, paused));
    for (std::size_t i = 0; i < paused.size(); ++i) {
        ASSERT_TRUE(paused[i].spot && orders[i].spot);
        EXPECT_EQ(paused[i].spot->hide, orders[i].spot->hide);
        EXPECT_EQ(paused[i].role, orders[i].role);
    }
}

} // namespace
} // namespace sandtable::ai

#include "engine/fight/fight_snapshot.hpp"

#include "tests/support/buildings.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

constexpr SoldierId trooper{1};

/// A fight in which a player drives the first soldier.
class DrivenFight {
public:
    explicit DrivenFight(const std::string& map, const std::vector<std::string>& overrides = {})
        : level_(levelFrom(map, overrides)), fight_(level_, {}) {
        fight_.apply(TakeControl{trooper});
    }

    /// He holds these buttons, and `use` too if he wants to and has something at hand.
    void hold(ai::Intent intent, double seconds, bool uses = false) {
        for (Tick left = tickAt(seconds); left > 0; --left) {
            const Frame now = frame();
            intent.use = uses ? linkAtHand(*level_, terrainAt(*level_, now), now.soldier(trooper)->body)
                                    .value_or(LinkId{})
                              : intent.use;
            fight_.apply(PressButtons{intent});
            fight_.step();
            for (const Event& event : fight_.events()) {
                events_.emplace_back(fight_.tick(), event);
            }
        }
    }

    Frame frame() const { return fight_.exactFrame(); }
    Vec3 feet(SoldierId id = trooper) const { return frame().soldier(id)->body.position; }
    void reload() { ASSERT_TRUE(saveAndReload(fight_)); }

    std::vector<std::pair<Tick, Event>> events(EventType type) const {
        std::vector<std::pair<Tick, Event>> found;
        std::ranges::copy_if(events_, std::back_inserter(found),
                             [&](const auto& entry) { return entry.second.type == type; });
        return found;
    }

private:
    LevelPtr level_;
    Fight fight_;
    std::vector<std::pair<Tick, Event>> events_;
};

const ai::Intent eastward{.move = {1, 0}};

std::string loneManAt(const std::string& place) {
    return "\nsquads:\n  - {team: a, at: " + place + ", facing: 0, members: [rifleman]}\n";
}

TEST(BuildingRules, AClosedDoorStopsHimUntilHeOpensIt) {
    DrivenFight fight(scene::oneDoor + loneManAt("[17, 10]"));
    fight.hold(eastward, 3);
    EXPECT_NEAR(fight.feet().x, 19.5F, 0.15F);
    fight.hold(eastward, 2, true);
    EXPECT_GT(fight.feet().x, 23);
    ASSERT_EQ(fight.events(EventType::Door).size(), 1);
    EXPECT_EQ(fight.events(EventType::Door)[0].first, 90 + 12);
    EXPECT_FALSE(fight.events(EventType::Door)[0].second.forced);
    EXPECT_EQ(fight.frame().barrier({2})->state, BarrierState::Open);
}

TEST(BuildingRules, ALockedDoorTakesThreeSecondsOnEndAndNobodyWorksItFromAfar) {
    DrivenFight fight(scene::oneDoor + loneManAt("[17, 10]"), {"obstacles.gate.state=locked"});
    fight.hold({.use = {1}}, 4);
    fight.hold(eastward, 2);
    fight.hold({}, 2, true);
    fight.hold({}, 1);
    fight.hold({}, 2, true);
    EXPECT_TRUE(fight.events(EventType::Door).empty());
    fight.reload();
    fight.hold({}, 1, true);
    ASSERT_EQ(fight.events(EventType::Door).size(), 1);
    EXPECT_TRUE(fight.events(EventType::Door)[0].second.forced);
    fight.reload();
    fight.hold(eastward, 2);
    EXPECT_GT(fight.feet().x, 23);
}

TEST(BuildingRules, HeWalksUpStairsAndCannotWalkOffAFloor) {
    DrivenFight fight(scene::house + loneManAt("[24, 11.8]"), {"obstacles.6.line=[[20, 10], [40, 10]]"});
    fight.hold(eastward, 1.7);
    EXPECT_NEAR(fight.feet().z, (fight.feet().x - 26) / 2, 0.02F);
    fight.hold(eastward, 8);
    EXPECT_NEAR(fight.feet().x, 39.75F, 0.25F);
    EXPECT_NEAR(fight.feet().z, 3, 0.01F);
}

TEST(BuildingRules, HeClimbsALadderAtItsSpeedAndCannotFireFromIt) {
    DrivenFight fight(scene::deck + loneManAt("[19.6, 10]"));
    fight.hold({}, 0.1, true);
    fight.hold({.trigger = true}, 0.9);
    EXPECT_NEAR(fight.feet().z, 1.5F, 0.15F);
    EXPECT_TRUE(fight.events(EventType::Shot).empty());
    fight.hold({}, 2);
    EXPECT_NEAR(fight.feet().z, 3, 0.01F);
    EXPECT_GT(fight.feet().x, 20.1F);
    EXPECT_EQ(fight.events(EventType::Climb).size(), 1);
}

TEST(BuildingRules, HeVaultsOnceForEachWall) {
    DrivenFight fight("size: [40, 20]\nobstacles: [{kind: low, rect: [20, 0, 0.6, 20], vault: true}]" +
                      loneManAt("[17, 10]"));
    fight.hold(eastward, 4, true);
    EXPECT_GT(fight.feet().x, 24);
    EXPECT_EQ(fight.events(EventType::Vault).size(), 1);
}

TEST(BuildingRules, MenOnDifferentStoreysNeverCollide) {
    for (const int storey : {0, 1}) {
        DrivenFight fight(scene::deck + loneManAt("[21, 12]") +
                          "  - {team: a, control: dummy, at: [25, 12.1], storey: " + std::to_string(storey) +
                          ", members: [rifleman]}");
        fight.hold(eastward, 3);
        EXPECT_EQ(fight.feet({2}).xy() == (Vec2{25, 12.1F}), storey == 1);
        EXPECT_EQ(fight.feet().y == 12, storey == 1);
    }
}

TEST(BuildingRules, CoverFallsOnceItHasTakenItsHealthAndThenRoundsGoThrough) {
    DrivenFight fight(R"(size: [40, 20]
weapons: {pistol: {damage: 24, spread: 0}} # Hollow points make that 30.
obstacles: [{kind: wall, rect: [20, 0, 0.6, 20], health: 100}])" +
                          loneManAt("[15, 10]") +
                          "  - {team: a, control: dummy, at: [23, 10], members: [{health: 10000}]}",
                      {"squads.1.members.1.weapons=[pistol]"});
    fight.hold({}, 1);
    for (int shot = 0; shot < 5; ++shot) {
        EXPECT_EQ(fight.events(EventType::Destroyed).size(), shot >= 4 ? 1 : 0) << shot;
        EXPECT_TRUE(fight.events(EventType::Hit).empty());
        fight.hold({.pitch = -3, .trigger = true}, 0.04);
        fight.hold({.pitch = -3}, 1);
    }
    EXPECT_EQ(fight.events(EventType::Shot).size(), 5);
    EXPECT_EQ(fight.events(EventType::Hit).size(), 1);
    fight.hold({.move = {1, 0.3F}}, 3);
    EXPECT_GT(fight.feet().x, 22);
}

TEST(BuildingRules, ABlastBreaksCoverAndDoesNotGoThroughAFloor) {
    DrivenFight fight(scene::deck + R"(  - {kind: low, rect: [26, 8, 0.6, 4], health: 20}
  - {kind: low, storey: 1, rect: [26, 8, 0.6, 4], health: 20}
squads:
  - {team: a, at: [25, 10], facing: 0, members: [{health: 10000, weapons: [frag]}]}
  - {team: a, control: dummy, at: [25, 10], storey: 1, members: [rifleman]})");
    fight.hold({}, 1);
    fight.hold({.pitch = 80, .trigger = true, .power = 0.4F}, 0.2);
    fight.hold({.pitch = 80, .power = 0.4F}, 6);
    ASSERT_EQ(fight.events(EventType::Explosion).size(), 1);
    ASSERT_EQ(fight.events(EventType::Hit).size(), 1);
    EXPECT_EQ(fight.events(EventType::Hit)[0].second.other, trooper);
    ASSERT_EQ(fight.events(EventType::Destroyed).size(), 1);
    EXPECT_EQ(fight.events(EventType::Destroyed)[0].second.obstacle, ObstacleId{3});
}

TEST(BuildingRules, RoundsThatPassUnderAFloorDoNotSuppressTheManOnIt) {
    for (const int storey : {0, 1}) {
        DrivenFight fight(scene::deck + loneManAt("[10, 12]") +
                          "  - {team: b, control: dummy, at: [25, 13], storey: " + std::to_string(storey) +
                          ", members: [{health: 10000}]}");
        fight.hold({}, 1);
        fight.hold({.trigger = true}, 0.1);
        EXPECT_EQ(fight.frame().soldier({2})->body.suppression > 0, storey == 0);
    }
}

TEST(BuildingRules, AClosedDoorMufflesAShot) {
    // The shot carries 20 m in the open and 7 m through a door. The listener is 12 m off, behind the wall.
    for (const std::string state : {"open", "closed"}) {
        DrivenFight fight(scene::oneDoor + "weapons: {rifle: {loudness: 20}}" + loneManAt("[14, 4]") +
                              "  - {team: b, at: [26, 4], facing: 0, members: [rifleman]}",
                          {"obstacles.gate.state=" + state});
        fight.hold({.heading = 180}, 1);
        fight.hold({.heading = 180, .trigger = true}, 1);
        EXPECT_EQ(fight.frame().mind({2})->beliefs.size(), state == "open" ? 1 : 0) << state;
    }
}

TEST(BuildingRules, AZoneHoldsOnItsOwnStoreyAlone) {
    const std::string map =
        scene::house + R"(zones: [{name: top, kind: defend, storey: 1, rect: [33, 10, 7, 20]}]
objectives: [{kind: capture, zone: top, seconds: 100}])";
    for (const auto& [start, inside] : {std::pair{"[35, 20]", false}, {"[35, 20, 3]", true}}) {
        DrivenFight fight(map + loneManAt(start));
        fight.hold({}, 1);
        EXPECT_EQ(fight.frame().objectives[0].progress > 0, inside) << start;
    }
}

} // namespace
} // namespace sandtable::test

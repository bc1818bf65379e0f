#include "engine/fight/fight_snapshot.hpp"

#include "tests/support/buildings.hpp"
#include "tests/support/support.hpp"
#include "tests/support/trespass.hpp"

namespace sandtable::test {
namespace {

/// The last frame of a fight in which nobody may trespass or get stuck.
Frame endOf(const std::string& map, double seconds, std::uint64_t seed,
            const std::vector<std::string>& overrides = {}) {
    const LevelPtr level = levelFrom(map, overrides);
    TrespassWatch watch(*level);
    Fight fight(level, {seed, tickAt(seconds)});
    std::string trespass;
    while (!fight.over() && trespass.empty()) {
        fight.step();
        trespass = watch.check(fight.exactFrame());
    }
    EXPECT_EQ(trespass, "") << "seed " << seed;
    EXPECT_EQ(fight.summary().stuck, 0) << "seed " << seed;
    return fight.exactFrame();
}

TEST(BuildingSquads, TwelveGoThroughOneDoorWhateverItsState) {
    for (const std::string state : {"open", "closed", "locked"}) {
        const Frame end =
            endOf(scene::oneDoor + "squads: [{team: a, at: [8, 10], goal: [34, 10], members: [{count: 12}]}]",
                  45, 1, {"obstacles.gate.state=" + state});
        for (const SoldierFrame& soldier : end.soldiers) {
            EXPECT_GT(soldier.position().x, 20.4F) << state << ", soldier " << soldier.id.value;
        }
    }
}

TEST(BuildingSquads, TwelveFromEachSideGoThroughOneDoor) {
    const std::string map = scene::oneDoor + R"(squads:
  - {team: a, merge: false, at: [8, 10], goal: [34, 10], members: [{count: 12}]}
  - {team: a, merge: false, at: [32, 10], goal: [6, 10], members: [{count: 12}]})";
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        for (const SoldierFrame& soldier : endOf(map, 60, seed).soldiers) {
            EXPECT_EQ(soldier.position().x > 20, soldier.id.value <= 12)
                << "seed " << seed << ", soldier " << soldier.id.value;
        }
    }
}

TEST(BuildingSquads, ASquadGetsToAGoalStraightAboveItByStairsOrByLadder) {
    for (const std::string& map :
         {scene::house + "squads: [{team: a, at: [30, 22], goal: [30, 22, 3], members: [{count: 6}]}]",
          scene::deck + "squads: [{team: a, at: [25, 10], goal: [25, 10, 3], members: [{count: 6}]}]"}) {
        for (const SoldierFrame& soldier : endOf(map, 50, 1).soldiers) {
            EXPECT_NEAR(soldier.body.position.z, 3, 0.01F) << map << soldier.id.value;
        }
    }
}

TEST(BuildingSquads, ASquadVaultsAWallThatItCannotGoRound) {
    const std::string map = R"(size: [40, 20]
obstacles: [{kind: low, rect: [20, 0, 0.6, 20], vault: true}]
squads: [{team: a, at: [8, 10], goal: [34, 10], members: [{count: 6}]}])";
    for (const SoldierFrame& soldier : endOf(map, 25, 1).soldiers) {
        EXPECT_GT(soldier.position().x, 21);
    }
}

const std::string houseFight =
    scene::house + R"(  - {kind: low, rect: [12, 16, 0.6, 8], vault: true, health: 150}
  - {kind: ladder, at: [19.4, 15], facing: 0}
squads:
  - {team: a, at: [4, 20], goal: [30, 20, 3], members: [rifleman, rifleman, grenadier, gunner]}
  - {team: b, at: [28, 20], storey: 1, members: [{count: 3}]})";

TEST(BuildingSquads, AFightForAnUpperStoreyIsSoundAndDecided) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        EXPECT_NE(endOf(houseFight, 300, seed).result->outcome, Outcome::Timeout) << "seed " << seed;
    }
}

TEST(BuildingSquads, AFightInAHouseGoesOnTheSameFromSnapshotsAndLeavesTheLevelAsItWas) {
    const LevelPtr level = levelFrom(houseFight);
    Fight twin(level, {1, tickAt(60)});
    while (!twin.over()) {
        ASSERT_TRUE(twin.tick() % 20 != 0 || saveAndReload(twin));
        twin.step();
    }
    EXPECT_FALSE(twin.frame().barriers.empty());
    EXPECT_EQ(twin.summary().hash, play(level, 1, 60).hash);
}

} // namespace
} // namespace sandtable::test

#include "app/session/session.hpp"
#include "tests/support/frame_bits.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

/// Fifteen seconds of a live fight, with one change on a tick that has a snapshot and one between two such.
Branch watchedFight(const std::string& selector = "fitness") {
    Branch branch(levelFrom("size: [50, 30]\nsquads:\n"
                            "  - {team: red, at: [40, 15], members: &men [{count: 2, health: 5000}]}\n"
                            "  - {team: blue, at: [10, 15], members: *men, selector: '" +
                            selector + "'}"),
                  1);
    while (branch.recording().last() < 450) {
        if (const Tick tick = branch.recording().last(); tick == 100 || tick == 300) {
            branch.queue(SpawnSoldier{"rifleman", {1}, {45, 5}});
        }
        branch.grow();
    }
    return branch;
}

/// Branches with no change, and returns how many ticks had to be simulated again.
int ticksToBranchAt(Branch& branch, Tick tick) {
    branch.branchOff(tick, std::nullopt);
    int calls = 0;
    for (; branch.progress(); ++calls) {
        branch.work();
    }
    EXPECT_EQ(branch.recording().last(), tick);
    return calls - 1;
}

void expectItRepeatsTheOriginal(Branch& branch) {
    while (branch.recording().last() < 400) {
        branch.grow();
    }
    EXPECT_EQ(FrameBits(branch.recording().at(400)).firstDifference(FrameBits(branch.original()->at(400))),
              "");
}

TEST(BranchFromSnapshot, ALiveFightGoesOnFromTheNearest) {
    Branch branch = watchedFight();
    EXPECT_EQ(ticksToBranchAt(branch, 310), 10);
    expectItRepeatsTheOriginal(branch);
    EXPECT_EQ(ticksToBranchAt(branch, 120), 0);
    expectItRepeatsTheOriginal(branch);
}

TEST(BranchFromSnapshot, AChangedFightDoesNotUseTheLaterSnapshotsOfItsOriginal) {
    Branch branch = watchedFight();
    ticksToBranchAt(branch, 70);
    branch.branchOff(70, RemoveSoldier{{1}});
    while (branch.recording().last() < 200) {
        branch.grow();
    }
    EXPECT_EQ(ticksToBranchAt(branch, 185), 5);
    EXPECT_FALSE(branch.fight()->frame().soldiers[0].alive());
}

TEST(BranchFromSnapshot, OnlyTheFirstBranchOfAnOpenedReplayIsSlow) {
    const TempFolder folder;
    saveReplay(folder.path("fight.replay"), watchedFight().recording());
    Branch branch(loadReplay(folder.path("fight.replay")).recording);
    EXPECT_EQ(ticksToBranchAt(branch, 310), 310);
    branch.returnToOriginal();
    EXPECT_EQ(ticksToBranchAt(branch, 250), 10);
    expectItRepeatsTheOriginal(branch);
}

TEST(BranchFromSnapshot, AScriptThatCannotBeSavedIsSimulatedFromTheStart) {
    const TempFolder folder;
    Branch branch =
        watchedFight(folder.write("s.lua", "kept = ('a'):gmatch('.'); function score() return 1 end"));
    EXPECT_EQ(ticksToBranchAt(branch, 310), 310);
    expectItRepeatsTheOriginal(branch);
}

TEST(BranchFromSnapshot, TheProbeSkipsBackAndAhead) {
    const Branch branch = watchedFight();
    Probe probe;
    probe.aim(Vec2{12, 12});
    for (const auto& [tick, expected] : {std::pair{365, 5}, {367, 2}, {130, 10}, {20, 20}, {421, 1}}) {
        int steps = 0;
        while (!probe.update(branch, tick, {3})) {
            ++steps;
        }
        EXPECT_EQ(steps, expected);
        EXPECT_TRUE(probe.reading()->rating) << probe.reading()->excuse;
    }
}

} // namespace
} // namespace sandtable::test

#include "example/game.hpp"
#include "host.hpp"

#include <sandtable/ai/commander.hpp>

#include <fstream>
#include <sstream>

namespace sandtable::ai {
namespace {

TEST(Saving, TheExampleGamePressesTheSameButtonsAfterEachOfManyLoads) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const example::Options options{.seed = seed, .turnLength = seed % 2 == 0 ? 0.2F : 0.05F};
        example::Game straight(options);
        example::Game broken(options);
        std::minstd_rand dice(static_cast<std::uint32_t>(seed));
        int loads = 0;
        for (int turn = 0; turn < 2000 && !straight.over(); ++turn) {
            if (dice() % 12 == 0) {
                const std::string bytes = broken.saveAi();
                broken.loadAi(bytes);
                ASSERT_EQ(broken.saveAi(), bytes);
                ++loads;
            }
            straight.playTurn();
            broken.playTurn();
            ASSERT_EQ(broken.intents(), straight.intents()) << "seed " << seed << ", turn " << turn;
        }
        EXPECT_EQ(broken.saveAi(), straight.saveAi());
        EXPECT_GT(loads, 15);
    }
}

TEST(Saving, TheFrozenSaveLoadsAndItsSoldiersFightOn) {
    const std::ifstream file(SANDTABLE_SAMPLES "/save_v1.save", std::ios::binary);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    example::Game game({});
    game.loadAi(bytes.str());
    // It is the example game's, 30 s into a fight.
    const Snapshot snapshot = game.director().snapshot();
    ASSERT_EQ(snapshot.squads.size(), 2);
    EXPECT_EQ(snapshot.soldiers.size(), 11);
    for (const SquadSnapshot& squad : snapshot.squads) {
        EXPECT_TRUE(squad.frontline);
        EXPECT_EQ(squad.manoeuvres.at(0).state, ManoeuvreState::Running);
    }
    bool fired = false;
    for (int turn = 0; turn < 300; ++turn) {
        game.playTurn();
        fired = fired || std::ranges::any_of(game.intents(), &Intent::trigger);
    }
    EXPECT_TRUE(fired);
}

class Saves : public Host {
protected:
    std::string saved() const {
        std::string bytes;
        EXPECT_TRUE(director.save(bytes));
        return bytes;
    }
};

TEST_F(Saves, ARollbackBringsBackTheDeadTheOrdersAndTheTuning) {
    enlist(Vec3{150, 100, 0});
    run(2);
    const std::string bytes = saved();
    const auto start = senses;
    run(3);
    const auto expected = intents;
    ASSERT_TRUE(director.order({1}, {0, 0, 0}));
    ASSERT_TRUE(director.removeSoldier({2}, Departure::Killed));
    ASSERT_TRUE(director.setTuning({.aimTurnRate = 30}));
    ASSERT_TRUE(director.load(bytes));
    senses = start;
    run(3);
    EXPECT_TRUE(latest);
    EXPECT_EQ(intents, expected);
}

TEST_F(Saves, ADamagedSaveIsRefusedAndChangesNothing) {
    enlist(Vec3{150, 100, 0});
    const std::string early = saved();
    run(2);
    const std::string before = saved();
    for (std::size_t at = 0; at < early.size(); at += 97) {
        std::string flipped = early;
        flipped[at] ^= 4;
        EXPECT_FALSE(director.load(flipped)) << at;
        EXPECT_FALSE(director.load(early.substr(0, at))) << at;
    }
    EXPECT_THAT(director.load(early + "x").error, HasSubstr("damaged"));
    EXPECT_EQ(saved(), before);
}

TEST_F(Saves, AForeignSaveIsRefusedWithItsCause) {
    enlist();
    std::string bytes = saved();
    EXPECT_THAT(director.load("size: [9, 9]").error, HasSubstr("not a save"));
    EXPECT_THAT(Commander(world, plainSetup()).load(bytes).error, HasSubstr("a Director's"));
    EXPECT_THAT(Director(world).load(bytes).error, HasSubstr("other weapons"));
    ai::Setup zoned = plainSetup();
    zoned.zones = {{.outline = {{0, 0}, {9, 0}, {0, 9}}}};
    EXPECT_THAT(Director(world, zoned).load(bytes).error, HasSubstr("other bounds or zones"));
    bytes[8] = 99;
    EXPECT_THAT(director.load(bytes).error, HasSubstr("version"));
}

TEST_F(Saves, ASoldierWhoHadASelectorMustBeGivenOne) {
    VotingSelector selector({}, plainSetup().weapons);
    enlist();
    ASSERT_TRUE(director.updateSoldier({.id = {2}, .selector = &selector}));
    const std::string bytes = saved();
    EXPECT_TRUE(director.load(bytes)) << "he keeps the one that he has";
    Director fresh(world, plainSetup());
    EXPECT_THAT(fresh.load(bytes).error, HasSubstr("soldier 2: he was saved with a selector"));
    EXPECT_TRUE(fresh.snapshot().soldiers.empty());
    EXPECT_TRUE(fresh.load(bytes, [&](SoldierDef& soldier) { soldier.selector = &selector; }));
}

TEST_F(Saves, ACommanderGivesTheSameOrdersAfterALoad) {
    Commander straight(world);
    ASSERT_TRUE(straight.addSquad({.id = {1}, .team = {1}}));
    const Belief enemy{.id = {9}, .position = {60, 100, 0}, .inView = true};
    std::array<Report, 3> reports;
    for (std::uint32_t i = 0; i < reports.size(); ++i) {
        ASSERT_TRUE(straight.addSoldier({{i + 1}, {1}}));
        reports[i] = {
            .id = {i + 1}, .body = {{20, 100.0F + static_cast<float>(i), 0}}, .beliefs = {&enemy, 1}};
    }
    for (int step = 0; step < 200; ++step) {
        std::string bytes;
        Commander loaded(world);
        ASSERT_TRUE(straight.save(bytes) && loaded.load(bytes));
        std::array<MoveOrder, 3> orders;
        std::array<MoveOrder, 3> again;
        ASSERT_TRUE(straight.step(dt, reports, orders) && loaded.step(dt, reports, again));
        for (std::size_t i = 0; i < orders.size(); ++i) {
            Vec3& at = reports[i].body.position;
            const Vec3 goal = orders[i].spot.value_or(CoverSlot{.hide = at}).hide;
            ASSERT_EQ(again[i].spot.value_or(CoverSlot{.hide = at}).hide, goal) << step;
            ASSERT_EQ(std::pair(again[i].role, again[i].fire), std::pair(orders[i].role, orders[i].fire))
                << step;
            at = at + (goal - at) * 0.2F;
        }
    }
    EXPECT_GT(reports[0].body.position.x, 21) << "the line has moved";
}

} // namespace
} // namespace sandtable::ai

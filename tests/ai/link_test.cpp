#include "house_host.hpp"

namespace sandtable::ai {
namespace {

constexpr Vec3 westYard{10, 18, 0};
constexpr Vec3 southYard{28, 35, 0};
constexpr Vec3 hall{30, 20, 0};
constexpr Vec3 loft{30, 20, House::upstairs};

class Links : public HouseHost {
protected:
    void onlyByLadder() {
        world.hasStairs = false;
        world.ladder = LinkState::Open;
    }
    /// Runs until each man has been on both sides of something.
    template <class Side>
    bool allCross(Seconds limit, Side side) {
        std::vector<bool> start;
        for (Man& man : men) {
            start.push_back(side(man.feet()));
        }
        std::set<std::size_t> across;
        return runUntil(limit, [&] {
            for (std::size_t i = 0; i < men.size(); ++i) {
                if (!men[i].senses.crossing && side(men[i].feet()) != start[i]) {
                    across.insert(i);
                }
            }
            return across.size() == men.size();
        });
    }
};

TEST_F(Links, HeOpensAClosedDoorAndSaysSo) {
    world.door = LinkState::Closed;
    muster({.goal = hall}, westYard, 1);
    ASSERT_TRUE(runUntil(10, [&] { return !intents.empty() && intents[0].use; }));
    EXPECT_EQ(mind(0).action, Action::Open);
    EXPECT_EQ(describe(mind(0).notMoving), "opening a door");
    EXPECT_TRUE(allGetTo(hall, 1, 8));
}

TEST_F(Links, HeKeepsAtALockedDoorUntilItGives) {
    world.door = LinkState::Locked;
    muster({.goal = hall}, westYard, 1);
    ASSERT_TRUE(runUntil(10, [&] { return mind(0).action == Action::Breach; }));
    EXPECT_TRUE(runUntil(3.5F, [&] { return world.door == LinkState::Open; }));
    EXPECT_TRUE(allGetTo(hall, 1, 8));
    EXPECT_EQ(reasons.count(Reason::MoveFailed), 0);
}

TEST_F(Links, ADoorThatIsShutInHisFaceIsOpenedAgain) {
    muster({.goal = hall}, westYard, 1);
    ASSERT_TRUE(runUntil(10, [&] { return men[0].feet().x > 19; }));
    world.door = LinkState::Closed;
    EXPECT_TRUE(allGetTo(hall, 1, 8));
}

TEST_F(Links, HeTakesTheStairsWhenTheLadderGoes) {
    world.ladder = LinkState::Open;
    const Vec3 goal{30, 27, House::upstairs};
    muster({.goal = goal}, southYard, 1);
    run(0.8F);
    world.ladder = LinkState::Gone;
    EXPECT_TRUE(allGetTo(goal, 1, 40));
}

TEST_F(Links, ANewOrderOrAGrenadeWaitsUntilHeIsOffTheLadder) {
    onlyByLadder();
    muster({.goal = loft}, southYard, 1);
    ASSERT_TRUE(runUntil(10, [&] { return men[0].feet().z > 0.5F; }));
    EXPECT_EQ(mind(0).action, Action::Climb);
    ASSERT_TRUE(director.order({1}, westYard));
    const Hazard grenade{{30, 32, 0}, 4};
    men[0].senses.hazards = {&grenade, 1};
    while (men[0].senses.crossing) {
        step();
        EXPECT_EQ(mind(0).notMoving, Reason::Climbing);
    }
    men[0].senses.hazards = {};
    EXPECT_TRUE(allGetTo(westYard, 1, 20));
    EXPECT_EQ(reasons.count(Reason::Unreachable), 0);
}

TEST_F(Links, TwoSquadsPassEachOtherOnOneLadder) {
    onlyByLadder();
    muster({.goal = loft}, southYard, 6);
    muster({.goal = Vec3{45, 35, 0}}, {30, 22, House::upstairs}, 6);
    EXPECT_TRUE(allCross(60, [](Vec3 feet) { return feet.z > 1; }));
    EXPECT_EQ(timesStuck, 0);
}

TEST_F(Links, AQueueGoesOnTheSameAfterALoad) {
    onlyByLadder();
    muster({.goal = loft}, southYard, 5);
    ASSERT_TRUE(runUntil(10, [&] { return men[0].feet().z > 1; }));
    std::string bytes;
    ASSERT_TRUE(director.groundChanged({{29, 29}, {31, 31}}) && director.save(bytes));
    const std::vector<Man> start = men;
    run(5);
    const std::vector<Intent> expected = intents;
    const Vec3 last = men[4].feet();
    director = Director(world, plainSetup());
    ASSERT_TRUE(director.load(bytes));
    men = start;
    run(5);
    EXPECT_EQ(intents, expected);
    EXPECT_EQ(men[4].feet(), last);
}

TEST_F(Links, ALinkThatIsNotOnItsRouteIsAFault) {
    struct Muddled : Plain {
        RouteStatus routeWithLinks(Vec3 from, Vec3 to, std::vector<Vec3>& corners,
                                   std::vector<RouteLink>& links) override {
            links = {{{1}, LinkKind::Ladder, 5, 1}};
            return route(from, to, corners);
        }
    } muddled;
    Director other(muddled);
    ASSERT_TRUE(other.addSquad({.id = {1}, .team = {1}, .goal = hall}) && other.addSoldier({{1}, {1}}));
    const Senses senses{.id = {1}};
    Intent intent;
    std::string errors;
    for (int i = 0; i < 5; ++i) {
        errors += other.step(dt, {&senses, 1}, {&intent, 1}).error;
    }
    EXPECT_THAT(errors, testing::HasSubstr("routeWithLinks"));
}

struct Crowd {
    int goingIn;
    int comingOut;
    LinkState door;
    Seconds dt;
};

class OneDoor : public Links, public testing::WithParamInterface<Crowd> {};

TEST_P(OneDoor, TheyAllGetThroughAndNobodyIsStuck) {
    dt = GetParam().dt;
    world.door = GetParam().door;
    muster({.goal = Vec3{34, 20, 0}}, westYard, GetParam().goingIn);
    if (GetParam().comingOut > 0) {
        muster({.goal = Vec3{5, 20, 0}}, {28, 18, 0}, GetParam().comingOut);
    }
    EXPECT_TRUE(allCross(35, [](Vec3 feet) { return feet.x > 20; }));
    EXPECT_EQ(timesStuck, 0);
}

INSTANTIATE_TEST_SUITE_P(Crowds, OneDoor,
                         testing::Values(Crowd{12, 0, LinkState::Open, 0.05F},
                                         Crowd{12, 0, LinkState::Locked, 0.1F},
                                         Crowd{6, 6, LinkState::Closed, 0.05F},
                                         Crowd{6, 6, LinkState::Closed, 0.25F},
                                         Crowd{12, 12, LinkState::Open, 0.1F}));

} // namespace
} // namespace sandtable::ai

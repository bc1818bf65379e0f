#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

std::vector<Tick> throwsIn(std::span<const Frame> frames) {
    std::vector<Tick> ticks;
    for (const Frame& frame : frames) {
        ticks.insert(ticks.end(), std::ranges::count(frame.events, EventType::Throw, &Event::type),
                     frame.tick);
    }
    return ticks;
}

TEST(Volley, ASquadThrowsTogetherWhereItsMenAloneWouldTakeTurns) {
    const std::string map = R"(size: [60, 40]
obstacles: [{kind: low, rect: [38.5, 16, 0.8, 8]}]
zones: [{name: post, kind: defend, rect: [14, 10, 8, 20]}]
squads:
  - {name: a, team: blue, at: [20, 20], facing: 0, zones: [post], members: [{count: 3, weapons: [rifle, {name: frag, rounds: 1}]}]}
  - {team: red, at: [40, 20], control: dummy, members: [{health: 100000}]}
tuning:
)" + scene::steadyNerves;
    const std::vector<Tick> together = throwsIn(framesOf(levelFrom(map), 1, 60));
    ASSERT_EQ(together.size(), 3);
    EXPECT_LT(secondsAt(together[2] - together[0]), 3.4) << "the last leaves before the first goes off";
    const std::vector<Tick> inTurn =
        throwsIn(framesOf(levelFrom(map, {"squads.a.manoeuvres.volley=0"}), 1, 60));
    ASSERT_GE(inTurn.size(), 2);
    EXPECT_GT(secondsAt(inTurn[1] - inTurn[0]), 8);
}

TEST(Budget, AManWhoWaitsForHisRaysStillGetsHisGrenadesAway) {
    const std::string map = R"(size: [60, 30]
obstacles: [{kind: low, rect: [20, 11, 0.8, 8]}, {kind: low, rect: [39, 11, 0.8, 8]}]
squads:
  - {team: blue, at: [19, 15], facing: 0, members: [{health: 100000, weapons: [pistol, {name: frag, rounds: 4, clips: 9}]}]}
  - {team: red, at: [41, 15], facing: 180, members: [{health: 100000, weapons: [{name: rifle, clips: 99}]}]}
)";
    const auto thrown = [&](const std::string& rays) {
        const LevelPtr level = levelFrom(map, {"tuning.fight.ray_budget=" + rays});
        std::size_t count = 0;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            count += throwsIn(framesOf(level, seed, 60)).size();
        }
        return count;
    };
    EXPECT_GT(5 * thrown("64"), 2 * thrown("0"));
}

/// Three men who have smoke are ordered back from under the fire of one who cannot follow them.
const std::string gettingAway = R"(size: [120, 40]
zones: [{name: nest, kind: defend, circle: [20, 20, 2], binding: 20}, {name: rear, kind: defend, circle: [110, 20, 5]},
        {name: post, kind: defend, circle: [55, 20, 3]}]
squads:
  - {name: a, team: blue, at: [55, 20], facing: 180, zones: [post], members: [{count: 3, health: 5000, weapons: [pistol, smoke]}]}
  - {team: red, at: [20, 20], facing: 0, zones: [nest], members: [{health: 100000, weapons: [rifle]}]}
triggers: [{when: time, after: 6, do: order, squad: a, to: rear}]
tuning:
)" + scene::steadyNerves;

TEST(Smoke, IsLaidBetweenASquadThatIsGettingAwayAndItsEnemy) {
    const std::vector<Frame> frames = framesOf(levelFrom(gettingAway), 1, 40);
    const Frame* laid = firstFrame(frames, [](const Frame& frame) { return !frame.clouds.empty(); });
    ASSERT_NE(laid, nullptr);
    EXPECT_GT(laid->tick, tickAt(6));
    EXPECT_GT(laid->clouds[0].centre.x, 25);
    EXPECT_LT(laid->clouds[0].centre.x, 55);

    const auto sightings = [&](SoldierId of, const Frame& frame) {
        return std::ranges::count(frame.mind(of)->beliefs, true, &ai::Belief::inView);
    };
    EXPECT_EQ(sightings({4}, frames[tickAt(5)]), 3);
    const Frame& screened = frames[laid->tick + tickAt(3)];
    EXPECT_LE(sightings({4}, screened), 1);
    EXPECT_LE(sightings({1}, screened) + sightings({2}, screened) + sightings({3}, screened), 1);
}

TEST(Smoke, IsNeverThrownAsAWeapon) {
    EXPECT_THAT(throwsIn(framesOf(levelFrom(gettingAway, {"squads.a.manoeuvres.smoke=0"}), 1, 40)),
                testing::IsEmpty());
}

} // namespace
} // namespace sandtable::test

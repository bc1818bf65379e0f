#include "tests/support/support.hpp"

namespace sandtable::test {

namespace {

TEST(Allies, TheyFightSideBySideOnOneFrontAndWinTogether) {
    const LevelPtr level = levelFrom(R"(size: [90, 60]
obstacles: [{kind: low, rect: [26, 8, 1, 44]}, {kind: low, rect: [62, 20, 1, 20]}]
teams: {green: {allies: [blue]}}
squads:
  - {team: blue, at: [22, 26], facing: 0, members: [{count: 3, health: 400, weapons: [rifle]}]}
  - {team: green, at: [22, 33], facing: 0, members: [{count: 3, health: 400, weapons: [rifle]}]}
  - {team: red, at: [65, 30], facing: 180, members: [{count: 4, weapons: [rifle]}]}
)");
    int samples = 0;
    int abreast = 0;
    const Summary summary = play(level, 1, 200, [&](const Frame& frame) {
        const ai::SquadSnapshot* blue = frame.squad({1});
        const ai::SquadSnapshot* green = frame.squad({2});
        if (frame.tick > 60 && frame.tick < 300 && blue->frontline && green->frontline) {
            ++samples;
            const ai::Frontline& line = *blue->frontline;
            const bool apart = std::abs(line.offsetOf(green->frontline->origin)) >
                               0.4F * (line.width + green->frontline->width);
            abreast += apart && dot(line.direction, green->frontline->direction) > 0.95F ? 1 : 0;
        }
    });
    EXPECT_GT(abreast, 0.8 * samples);
    EXPECT_TRUE(summary.wonBy({1}) && summary.wonBy({2}) && !summary.wonBy({3}));
    EXPECT_EQ(summary.result->winner, TeamId{2}) << "green is the first in the file";
    EXPECT_LT(summary.teams[0].friendlyDamage + summary.teams[1].friendlyDamage, 25)
        << "less than one rifle round";
}

TEST(Allies, NewsReachesThemAfterTheDelayAndNeverReachesAStranger) {
    const std::string map = R"(size: [90, 60]
obstacles: [{rect: [0, 29, 90, 2]}]
tuning: {allies: {share_delay: 3}}
squads:
  - {team: blue, at: [20, 10], facing: 0, fire: hold, members: [rifleman]}
  - {team: green, at: [20, 50], facing: 0, fire: hold, members: [rifleman]}
  - {team: red, at: [50, 10], control: dummy, members: [rifleman]}
)";
    const auto knows = [](SoldierId id) {
        return [id](const Frame& f) {
            return std::ranges::count(f.mind(id)->beliefs, SoldierId{3}, &ai::Belief::id) > 0;
        };
    };
    const std::vector<Frame> frames = framesOf(levelFrom(map + "teams: {blue: {allies: green}}"), 1, 8);
    ASSERT_NE(firstFrame(frames, knows({2})), nullptr);
    const double delay =
        secondsAt(firstFrame(frames, knows({2}))->tick - firstFrame(frames, knows({1}))->tick);
    EXPECT_THAT(delay, testing::AllOf(testing::Ge(3), testing::Le(5.5)));
    EXPECT_EQ(firstFrame(framesOf(levelFrom(map), 1, 8), knows({2})), nullptr);
}

TEST(Neutrals, TheyRunFromGunfireAndNobodyAimsAtThemOrThroughThem) {
    const LevelPtr level = levelFrom(R"(size: [100, 80]
teams: {town: {neutral: true}}
squads:
  - {team: blue, at: [30, 40], facing: 0, members: [{count: 3, health: 900}]}
  - {team: red, at: [62, 40], facing: 180, members: [{count: 3, health: 900}]}
  - {team: town, at: [46, 40], facing: 0, members: [{count: 4, weapons: []}]}
)");
    float harm = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const std::vector<Frame> frames = framesOf(level, seed, 12);
        for (const Frame& frame : frames) {
            ASSERT_TRUE(std::ranges::none_of(frame.minds.soldiers,
                                             [](const auto& mind) { return mind.target.value > 6; }));
        }
        for (const SoldierFrame& civilian : std::span(frames.back().soldiers).last(4)) {
            harm += 100 - civilian.body.health;
            EXPECT_GT(distance(civilian.position(), {46, 40}), 12) << "seed " << seed;
        }
    }
    EXPECT_LT(harm, 0.03 * 5 * 4 * 100);
}

const std::string block = R"(size: [70, 60]
obstacles: [{line: [[25, 20], [45, 20], [45, 40], [25, 40], [25, 20]]}, {kind: doorway, rect: [24.8, 29, 0.4, 1.4]}]
squads:
  - {name: hero, team: blue, at: [22, 17], facing: 0, members: [{player: true, weapons: [rifle]}]}
  - {name: friends, team: blue, at: [18, 16], follow: hero, members: [{count: 2, weapons: [rifle]}]}
)";

/// A fight in which the test drives soldier 1.
struct Led {
    explicit Led(const std::string& map, std::uint64_t seed = 1) : fight(levelFrom(map), {seed}) {
        fight.apply(TakeControl{{1}});
    }

    Vec2 placeOf(std::uint32_t id) const { return fight.frame().soldiers[id - 1].position(); }
    void press(const ai::Intent& intent, Seconds time) {
        fight.apply(PressButtons{intent});
        for (const Tick end = fight.tick() + tickAt(time); fight.tick() < end && !fight.over();
             fight.step()) {
            const Frame frame = fight.frame();
            const ai::Body& leader = frame.soldiers[0].body;
            for (const SoldierFrame& companion : std::span(frame.soldiers).subspan(1, 2)) {
                const Vec2 offset = companion.position() - leader.position.xy();
                const Vec2 aim = ai::direction(leader.facing);
                farthest = std::max(farthest, length(offset));
                inLine += dot(offset, aim) > 0 && std::abs(cross(offset, aim)) < 0.8F ? 1 : 0;
                ++samples;
            }
            for (const Event& event : frame.events) {
                friendsShots +=
                    event.type == EventType::Shot && event.agent != SoldierId{1} && event.agent.value <= 3
                        ? 1
                        : 0;
            }
        }
    }
    void walkTo(Vec2 place, bool sprint = false) {
        for (int i = 0; i < 200 && distance(placeOf(1), place) > 1; ++i) {
            press({.move = unit(place - placeOf(1)),
                   .sprint = sprint,
                   .heading = ai::headingOf(place - placeOf(1))},
                  0.2F);
        }
    }

    Fight fight;
    Metres farthest = 0;
    int inLine = 0;
    int samples = 0;
    int friendsShots = 0;
};

TEST(Companions, TheyKeepNearALeaderWhoWalksRoundABuildingAndOutOfHisLine) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Led led(block, seed);
        for (const Vec2 corner : {Vec2{48, 17}, {48, 43}, {22, 43}, {22, 17}, {48, 17}}) {
            led.walkTo(corner, seed > 2);
            led.press({.heading = led.fight.frame().soldiers[0].body.facing}, seed % 2 == 0 ? 2 : 0);
        }
        EXPECT_LT(led.farthest, 15) << "seed " << seed;
        EXPECT_LT(led.inLine, 0.02 * led.samples) << "seed " << seed;
    }
}

TEST(Companions, TheyLeaveHisDoorwayClear) {
    Led led(block);
    for (const Vec2 place : {Vec2{22, 29.7F}, {29, 29.7F}}) {
        led.walkTo(place);
    }
    led.press({}, 8);
    for (const std::uint32_t id : {2, 3}) {
        EXPECT_GT(distance(led.placeOf(id), {25, 29.7F}), 1.2);
    }
    const Tick before = led.fight.tick();
    led.walkTo({21, 29.7F});
    EXPECT_LT(secondsAt(led.fight.tick() - before), 4);
}

TEST(Companions, TheyHoldGoThereAndFollowAgainWhenHeSays) {
    Led led(block);
    led.press({}, 2);
    led.fight.apply(OrderCompanions{true});
    led.walkTo({60, 17});
    EXPECT_LT(led.placeOf(2).x, 27);
    led.fight.apply(OrderCompanions{true, Vec3{10, 50, 0}});
    led.press({}, 16);
    EXPECT_LT(distance(led.placeOf(2), {10, 50}), 7);
    led.fight.apply(OrderCompanions{});
    led.press({}, 22);
    EXPECT_LT(distance(led.placeOf(2), led.placeOf(1)), 9);
}

TEST(Companions, AnOrderGivenBeforeTheFirstTickIsObeyed) {
    Led held(block);
    held.fight.apply(OrderCompanions{true});
    held.walkTo({60, 17});
    EXPECT_LT(held.placeOf(2).x, 27);

    Led sent(block);
    sent.fight.apply(OrderCompanions{true, Vec3{10, 50, 0}});
    sent.press({}, 18);
    EXPECT_LT(distance(sent.placeOf(2), {10, 50}), 7);
}

TEST(Companions, TheyAreQuietWhileHeIsUnseenAndPressWhenHePresses) {
    Led led(block + "  - {team: red, at: [66, 15], facing: 0, control: dummy, members: [{health: 99999}]}\n");
    led.press({}, 6);
    EXPECT_EQ(led.friendsShots, 0);
    led.press({.trigger = true}, 4);
    EXPECT_GT(led.friendsShots, 0);
    EXPECT_EQ(led.fight.frame().squad({2})->state, ai::SquadState::Combat);
    led.walkTo({45, 16});
    EXPECT_EQ(led.fight.frame().squad({2})->state, ai::SquadState::Press);
    EXPECT_GT(led.placeOf(2).x, 33);
}

} // namespace

} // namespace sandtable::test

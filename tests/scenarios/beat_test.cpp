#include "app/session/trigger_words.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {

namespace {

using testing::ElementsAre;

/// Nobody can meet anybody, so only the triggers act. Soldier 1 walks to and fro, and is in the zone for a
/// part of each lap.
const std::string stage = R"(size: [80, 40]
obstacles:
  - {rect: [40, 0, 1, 40]}
  - {line: [[50, 10], [60, 10], [60, 20], [50, 20], [50, 10]]}
  - {kind: door, name: gate, rect: [49.8, 14, 0.4, 1.4]}
zones: [{name: spot, kind: defend, rect: [20, 0, 19, 40]}, {name: far, kind: defend, rect: [66, 28, 10, 10]}]
squads:
  - {name: walker, team: blue, at: [5, 20], control: dummy, patrol: [[30, 20], [5, 20]], members: [rifleman]}
  - {name: guard, team: red, at: [70, 5], fire: hold, members: [rifleman]}
  - {name: wave, team: red, at: [45, 35], fire: hold, members: [{count: 2}]}
triggers:
)";

std::vector<double> firings(std::span<const Frame> frames, TriggerId id) {
    std::vector<double> times;
    for (const Frame& frame : frames) {
        if (std::ranges::count(frame.events, id, &Event::trigger) > 0) {
            times.push_back(std::round(secondsAt(frame.tick)));
        }
    }
    return times;
}

TEST(Beats, AllAnyAndNotJoinConditionsAndADelayFollowsThem) {
    const std::vector<Frame> frames = framesOf(levelFrom(stage + R"(
  - {when: all, conditions: [{when: time, after: 2}, {when: time, after: 4}], after: 1, do: nothing}
  - {when: any, conditions: [{when: time, after: 9}, {when: trigger, of: trigger_1}], do: nothing}
  - {when: all, conditions: [{when: time, after: 3}, {when: not, conditions: [{when: trigger, of: trigger_1}]}], do: nothing}
  - {when: all, conditions: [{when: time, after: 7}, {when: not, conditions: {when: trigger, of: trigger_1}}], do: nothing}
  - {when: any, conditions: [{when: trigger, of: trigger_3, after: 4}], do: nothing}
)"),
                                               1, 10);
    EXPECT_THAT(firings(frames, {1}), ElementsAre(5));
    EXPECT_THAT(firings(frames, {2}), ElementsAre(5));
    EXPECT_THAT(firings(frames, {3}), ElementsAre(3));
    EXPECT_THAT(firings(frames, {4}), ElementsAre());
    EXPECT_THAT(firings(frames, {5}), ElementsAre(7));
}

TEST(Beats, ARepeatBringsAWaveEachTimeAndAZoneMustBeEnteredAnew) {
    const std::vector<Frame> frames = framesOf(levelFrom(stage + R"(
  - {when: time, after: 2, every: 3, repeat: 3, do: spawn, squad: wave}
  - {when: enter, zone: spot, of: walker, repeat: 9, do: nothing}
)"),
                                               1, 45);
    EXPECT_THAT(firings(frames, {1}), ElementsAre(2, 5, 8));
    EXPECT_EQ(frames[std::size_t{6} * ticksPerSecond].minds.soldiers.size(), 2 + 4);
    EXPECT_EQ(frames.back().minds.soldiers.size(), 2 + 6);
    std::size_t entries = 0;
    for (std::size_t i = 1; i < frames.size(); ++i) {
        entries +=
            frames[i].soldiers[0].position().x > 20 && frames[i - 1].soldiers[0].position().x <= 20 ? 1 : 0;
    }
    EXPECT_GE(entries, 2);
    EXPECT_EQ(firings(frames, {2}).size(), entries);
}

TEST(Beats, OneWorksADoorAndAnotherAnswersByChangingASquad) {
    const LevelPtr level = levelFrom(stage + R"(
  - {when: time, after: 2, do: door, door: gate, state: locked}
  - {name: answer, when: door, of: gate, is: locked, after: 2, do: set, squad: guard, faction: militia, fire: return, zones: [far]}
)");
    const std::vector<Frame> frames = framesOf(level, 1, 25);
    EXPECT_EQ(frames.back().barrier({3})->state, BarrierState::Locked);
    EXPECT_THAT(firings(frames, {2}), ElementsAre(4));
    EXPECT_EQ(level->map.rules.faction(frames.back().squad({2})->faction).name, "militia");
    EXPECT_EQ(frames.back().squad({2})->fire, ai::FireDiscipline::Return);
    EXPECT_TRUE(Box({{64, 26}, {78, 40}}).contains(frames.back().soldiers[1].position()));

    EXPECT_EQ(words::triggerStatus(level->map, frames[30], {2}), "waits until the door gate is locked");
    EXPECT_EQ(words::triggerStatus(level->map, frames[100], {2}), "in 1 s");
    EXPECT_EQ(words::triggerStatus(level->map, frames.back(), {2}), "fired");
}

TEST(Beats, AlertnessCasualtiesAndConfidenceFollowTheFight) {
    const std::vector<Frame> frames = framesOf(levelFrom(R"(size: [90, 40]
squads:
  - {name: many, team: blue, at: [10, 20], facing: 0, fire: hold, members: [{count: 8, weapons: [rifle]}]}
  - {name: few, team: red, at: [45, 20], facing: 0, alertness: unaware, members: [{count: 3, weapons: [pistol]}]}
triggers:
  - {when: time, after: 3, do: set, squad: many, fire: free}
  - {when: alert, of: few, do: nothing}
  - {when: confidence, of: few, confidence: worried, do: nothing}
  - {when: casualties, of: few, count: 2, do: nothing}
  - {when: casualties, of: many, count: 5, do: nothing}
)"),
                                               1, 60);
    const auto firing = [&](TriggerId id) {
        return firstFrame(frames, [&](const Frame& f) { return f.triggers[id.index()].fired > 0; });
    };
    ASSERT_TRUE(firing({2}) && firing({3}) && firing({4}));
    EXPECT_GT(firing({2})->tick, 3 * ticksPerSecond);
    EXPECT_GT(firing({3})->tick, 3 * ticksPerSecond);
    EXPECT_LE(firing({3})->squad({2})->confidence, ai::Confidence::Worried);
    EXPECT_EQ(firing({4}), firstFrame(frames, [](const Frame& f) { return f.minds.soldiers.size() <= 9; }));
    EXPECT_EQ(firing({5}), nullptr);
}

TEST(Beats, AFalseConditionIsNamedWhereverItIsNested) {
    const LevelPtr level = levelFrom(stage + R"(
  - when: all
    do: nothing
    conditions: [{when: time, after: 0}, {when: casualties, of: guard}, {when: not, conditions: [{when: door, of: gate, is: closed}]}]
)");
    EXPECT_EQ(words::triggerStatus(level->map, framesOf(level, 1, 1).back(), {1}),
              "waits until Guard has lost 1, and no longer the door gate is closed");
}

} // namespace

} // namespace sandtable::test

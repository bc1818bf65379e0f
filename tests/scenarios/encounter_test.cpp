#include "app/session/session.hpp"
#include "engine/replay/moment.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

using ai::Alertness;
using ai::SquadState;
using testing::ElementsAre;

TEST(Encounter, APatrolWalksItsLoopAndAGoalIsReachedByItsWaypoints) {
    for (const std::string orders : {"patrol", "goal"}) {
        const std::vector<Frame> frames = framesOf(
            levelFrom("{size: [60, 60], squads: [{team: a, at: [10, 10], members: [rifleman, gunner], " +
                      orders + ": [[50, 10], [50, 50], [10, 50]]}]}"),
            1, 75);
        std::vector<int> visits;
        for (const Frame& frame : frames) {
            int corner = 0;
            for (const Vec2 point : {Vec2{50, 10}, {50, 50}, {10, 50}}) {
                if (++corner; distance(frame.soldiers[0].position(), point) < 4 &&
                              (visits.empty() || visits.back() != corner)) {
                    visits.push_back(corner);
                }
            }
        }
        EXPECT_EQ(visits, (orders == "goal" ? std::vector{1, 2, 3} : std::vector{1, 2, 3, 1, 2}));
    }
}

TEST(Encounter, SentriesGrowSuspiciousGoToLookAndOnlyThenFight) {
    const std::vector<Frame> frames = framesOf(levelFrom(R"(
size: [100, 40]
squads:
  - {team: red, at: [10, 20], facing: 0, alertness: unaware, members: [rifleman, rifleman]}
  - {team: blue, at: [55, 12], control: dummy, patrol: [[55, 28], [55, 12]], members: [rifleman]})"),
                                               1, 40);
    std::vector<Alertness> levels;
    for (const Frame& frame : frames) {
        const ai::SoldierSnapshot& mind = *frame.mind({1});
        if (levels.empty() || levels.back() != mind.alertness) {
            levels.push_back(mind.alertness);
        }
        EXPECT_TRUE(mind.alertness == Alertness::Alert || mind.beliefs.empty());
    }
    EXPECT_THAT(levels, ElementsAre(Alertness::Unaware, Alertness::Suspicious, Alertness::Alert));
    const std::vector<SquadState> states = statesOf(frames, {1});
    EXPECT_THAT(std::vector(states.begin(), states.begin() + 2),
                ElementsAre(SquadState::Hold, SquadState::Investigate));
    EXPECT_FALSE(ticksOf(frames, EventType::Shot, {1}).empty());
}

TEST(Encounter, ASilencedKillWakesNobodyAndALoudOneWakesTheSquad) {
    const std::string map = R"(
size: [100, 60]
weapons: {rifle: {damage: 500}}
squads:
  - {team: blue, at: [10, 10], facing: 0, control: camper, members: [{skill: 1, weapons: [rifle]}]}
  - {team: red, facing: 0, alertness: unaware, merge: false, members: [{at: [22, 10]}, {at: [45, 40]}]}
obstacles: [{rect: [0, 25, 100, 1]}])";
    for (const bool silenced : {true, false}) {
        const Frame last = framesOf(levelFrom(map, {silenced ? "weapons.rifle.silencer=true"
                                                             : "weapons.rifle.silencer=false"}),
                                    1, 12)
                               .back();
        EXPECT_FALSE(last.soldier({2})->alive());
        EXPECT_EQ(last.mind({3})->alertness, silenced ? Alertness::Unaware : Alertness::Alert);
    }
}

TEST(Encounter, AnAmbushDoesBetterAgainstAnUnawarePatrol) {
    const std::string map = R"(
size: [120, 50]
obstacles: [{kind: low, rect: [88, 18, 0.8, 14]}, {kind: low, rect: [55, 12, 0.8, 5]}, {kind: low, rect: [55, 33, 0.8, 5]}, {kind: low, rect: [40, 22, 0.8, 6]}]
squads:
  - {name: ambush, team: blue, at: [90, 25], facing: 180, zones: [hide], members: [{count: 3}]}
  - {name: patrol, team: red, at: [10, 25], patrol: [[110, 25], [10, 25]], members: [{count: 4}]}
zones: [{name: hide, kind: home, rect: [88, 15, 8, 20]}])";
    std::array<int, 2> wins{};
    for (std::size_t alert = 0; alert < 2; ++alert) {
        const LevelPtr level = levelFrom(
            map, {alert == 1 ? "squads.patrol.alertness=alert" : "squads.patrol.alertness=unaware"});
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            wins[alert] += play(level, seed, 200).result->winner == TeamId{1} ? 1 : 0;
        }
    }
    EXPECT_GT(wins[0], wins[1] + 3);
}

const std::string triggered = R"(
size: [80, 40]
zones: [{name: gate, kind: defend, rect: [30, 0, 10, 40]}, {name: far, kind: home, rect: [70, 30, 8, 8]}]
squads:
  - {name: late, team: blue, at: [5, 35], control: dummy, members: [gunner]}
  - {name: walker, team: blue, at: [6, 5], control: dummy, patrol: [[50, 5]], members: [rifleman]}
  - {name: idle, team: blue, at: [60, 5], members: [rifleman]}
triggers:
  - {when: time, after: 4, do: spawn, squad: late}
  - {name: Gate, when: enter, zone: gate, team: blue, after: 1, do: order, squad: idle, to: far}
)";

TEST(Encounter, TriggersSpawnOnATimeAndOrderWhenAZoneIsEntered) {
    const std::vector<Frame> frames = framesOf(levelFrom(triggered), 1, 40);
    EXPECT_TRUE(frames[119].soldier({1})->waiting);
    EXPECT_THAT(ticksOf(frames, EventType::Spawn, {1}), ElementsAre(120));
    EXPECT_EQ(frames[120].soldier({1})->body.health, 100);
    const Tick entered =
        firstFrame(frames, [](const Frame& f) { return f.soldier({2})->position().x > 30; })->tick;
    ASSERT_EQ(ticksOf(frames, EventType::Order, {3}).size(), 1);
    EXPECT_NEAR(ticksOf(frames, EventType::Order, {3})[0], entered + 30, 1);
    EXPECT_LT(distance(frames.back().soldier({3})->position(), {74, 34}), 6);
}

TEST(Encounter, AnExportedMomentKeepsWhatIsStillToCome) {
    const TempFolder folder;
    Session session(levelFrom(triggered), 1);
    session.seek(90);
    session.catchUp();
    exportMoment(session.recording(), 90, folder.path("m.yaml"));
    const Map map = loadMap(folder.path("m.yaml"));
    ASSERT_EQ(map.triggers.size(), 2);
    EXPECT_EQ(map.triggers[0].condition.after, 1);
    EXPECT_TRUE(map.squads[map.triggers[0].squad.index()].reserve);
}

TEST(Encounter, ATeamWithReinforcementsOnTheWayIsNotEliminated) {
    const std::vector<Frame> frames = framesOf(levelFrom(R"(
size: [60, 20]
squads:
  - {team: blue, at: [5, 10], members: [gunner]}
  - {team: red, at: [20, 10], control: dummy, members: [rifleman]}
  - {name: relief, team: red, at: [30, 10], control: dummy, members: [rifleman]}
triggers: [{when: casualties, team: red, after: 5, do: spawn, squad: relief}])"),
                                               1, 90);
    EXPECT_THAT(ticksOf(frames, EventType::Spawn, {3}),
                ElementsAre(ticksOf(frames, EventType::Death, {2}).at(0) + 150));
    EXPECT_EQ(frames.back().result->outcome, Outcome::Eliminated);
    EXPECT_FALSE(frames.back().soldier({3})->alive());
}

TEST(Encounter, ACaptureNeedsTheZoneClearAndAHoldDoesNot) {
    const std::string map = R"(
size: [60, 20]
zones: [{name: yard, kind: defend, rect: [0, 0, 20, 20]}]
squads:
  - {team: blue, at: [5, 10], control: dummy, members: [rifleman]}
  - {name: r, team: red, at: [15, 10], control: dummy, members: [rifleman]}
objectives: [{kind: capture, zone: yard, team: blue, seconds: 7}])";
    EXPECT_EQ(play(levelFrom(map), 1, 20).result->outcome, Outcome::Timeout);
    for (const char* change : {"squads.r.at=[40, 10]", "objectives.1.kind=hold"}) {
        const Summary summary = play(levelFrom(map, {change}), 1, 20);
        EXPECT_EQ(summary.result->outcome, Outcome::Objective);
        EXPECT_EQ(summary.result->winner, TeamId{1});
        EXPECT_EQ(summary.ticks, 210);
    }
}

TEST(Encounter, WrongTriggersAndObjectivesAreNamedTogether) {
    const std::string errors = errorFrom(R"(size: [9, 9]
squads: [{name: a, team: red, at: [1, 1], members: [gunner]}]
triggers:
  - {when: enter, zone: nowhere, do: order, squad: a}
  - {when: tim, do: spawn, squad: b}
objectives: [{kind: hold, zone: x}])");
    for (const char* part : {"unknown zone 'nowhere'", "an order needs", "did you mean 'time'",
                             "unknown squad 'b'", "'team' is missing"}) {
        EXPECT_THAT(errors, HasSubstr(part));
    }
}

} // namespace
} // namespace sandtable::test

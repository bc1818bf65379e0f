#include "app/session/decision_log.hpp"
#include "app/shell/offscreen_renderer.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

void goTo(Session& session, Tick tick) {
    session.seek(tick);
    session.catchUp();
}

void change(Session& session, std::optional<Change::What> what) {
    session.branchOff(std::move(what));
    session.catchUp();
}

std::uint64_t hashAt(Session& session, Tick tick) {
    goTo(session, tick);
    return session.frame().hash;
}

TEST(Rewind, TheFirstDeathLooksAsItDidLive) {
    OffscreenRenderer renderer({1280, 560}, true);
    Workspace workspace({.bottom = 40}); // No timeline, which rightly shows what came later.
    workspace.show(levelFrom(scene::targetPractice), "map.yaml", {.at = {}, .selected = {1}});
    Session& session = workspace.session();
    session.breakpoints().on.set(static_cast<std::size_t>(BreakpointKind::Death));
    while (!session.paused()) {
        session.advance(0.37, 1e9);
    }
    const Tick death = session.tick();
    ASSERT_EQ(session.frame().minds.soldiers.size(), 11);
    EXPECT_EQ(session.recording().at(death - 1).minds.soldiers.size(), 12);
    goTo(session, death);
    const Picture live = renderer.shoot(workspace);
    goTo(session, death + 60 * ticksPerSecond);
    goTo(session, death); // By now its frames have been packed away.
    EXPECT_TRUE(renderer.shoot(workspace).rgb == live.rgb);
}

TEST(Rewind, PlaysInReverseAndJumpsBetweenEvents) {
    Session session(levelFrom(scene::targetPractice), 1);
    goTo(session, 600);
    session.play(true);
    session.advance(2, 1e9);
    EXPECT_EQ(session.tick(), 540);
    session.advance(60, 1e9);
    EXPECT_EQ(session.tick(), 0);
    EXPECT_TRUE(session.paused());

    std::vector<Tick> stops;
    for (int i = 0; i < 8; ++i) {
        session.jumpToEvent(true);
        session.catchUp();
        ASSERT_TRUE(session.stop());
        stops.push_back(session.tick());
    }
    session.jumpToEvent(false);
    EXPECT_EQ(session.tick(), stops[6]);
    session.branch().bookmarks() = {{stops[6] + 1, "here"}};
    session.jumpToEvent(true);
    EXPECT_EQ(session.tick(), stops[6] + 1);
}

TEST(Breakpoints, CanBeForTheSelectionAlone) {
    // A wall parts two lone men. Five enemies frighten the first at once, and five more the second at 8 s.
    const LevelPtr level = levelFrom(R"(size: [60, 60]
obstacles: [{rect: [0, 29, 60, 2]}]
squads:
  - {team: blue, at: [10, 10], facing: 0, members: [{weapons: [knife]}]}
  - {team: green, at: [10, 50], facing: 0, goal: [10, 50], members: [{weapons: [knife]}]}
  - {team: red, at: [35, 10], control: dummy, members: &five [{count: 5, health: 10000}]}
  - {name: late, team: red, at: [35, 50], control: dummy, members: *five}
triggers: [{when: time, after: 8, do: spawn, squad: late}])");
    for (const bool selectionOnly : {false, true}) {
        Session session(level, 1);
        session.select({2});
        session.breakpoints() = {1U << static_cast<unsigned>(BreakpointKind::ConfidenceChange),
                                 selectionOnly};
        session.advance(30, 1e9);
        const SoldierId shaken{selectionOnly ? 2U : 1U};
        ASSERT_TRUE(session.stop());
        EXPECT_EQ(session.stop()->soldier, shaken);
        EXPECT_NE(session.frame().mind(shaken)->confidence, ai::Confidence::Neutral);
        EXPECT_EQ(session.recording().at(session.tick() - 1).mind(shaken)->confidence,
                  ai::Confidence::Neutral);
    }
}

TEST(Branch, WithNothingChangedGivesTheSameHashesAndLeavesTheFileAlone) {
    const TempFolder folder;
    Session live(levelFrom(scene::standoff), 2);
    goTo(live, 700);
    change(live, SetRule{{"tuning", "aim", "base"}, "1.23456"});
    const std::uint64_t expected = hashAt(live, 1500);
    saveReplay(folder.path("r"), live.recording());
    const std::string bytes = folder.read("r");

    Session session(loadReplay(folder.path("r")).recording);
    goTo(session, 600);
    change(session, std::nullopt);
    EXPECT_EQ(session.recording().last(), 600);
    EXPECT_EQ(hashAt(session, 1500), expected);
    EXPECT_TRUE(folder.read("r") == bytes);
}

TEST(Branch, EachChangeTakesEffectRecordsAndVerifies) {
    const TempFolder folder;
    Session session(levelFrom(scene::standoff), 1);
    const std::uint64_t original = hashAt(session, 900);
    goTo(session, 450);
    change(session, MoveSoldier{{1}, {10.123F, 36}});
    EXPECT_LT(distance(session.frame().soldier({1})->position(), {10, 36}), 0.5);
    change(session, SpawnSoldier{"marksman", {2}, {60, 30}});
    EXPECT_EQ(session.frame().soldier({7})->team, TeamId{2});
    change(session, RemoveSoldier{{5}});
    EXPECT_EQ(session.frame().mind({5}), nullptr);
    change(session, SetRule{{"tuning", "move", "walk"}, "6"});
    change(session, OrderSquad{{1}, {3, 20}});
    EXPECT_NE(hashAt(session, 900), original);
    Metres westmost = 20; // Where his wall is.
    for (Tick tick = 450; tick <= 900; tick += 10) {
        westmost = std::min(westmost, session.recording().at(tick).soldier({3})->position().x);
    }
    EXPECT_LT(westmost, 8);
    EXPECT_EQ(session.branch().original()->at(900).hash, original);

    saveReplay(folder.path("r"), session.recording());
    EXPECT_EQ(sandtable({"replay", "verify", folder.path("r")}).status, cli::Exit::Done);
    EXPECT_EQ(sandtable({"shot", folder.path("r"), "-o", folder.path("a.png"), "--at", "20", "--select", "7",
                         "--panels"})
                  .status,
              cli::Exit::Done);
    session.returnToOriginal();
    EXPECT_EQ(session.frame().hash, original);
}

TEST(Branch, SaysWhereThisBuildDiffersAndPlaybackStillWorks) {
    const LevelPtr level = levelFrom(scene::standoff);
    Recording recording(level, {}, "old");
    play(level, 1, 20, [&](Frame frame) {
        frame.hash += frame.tick >= 200 ? 1 : 0;
        recording.add(frame);
    });
    Session session(std::move(recording));
    session.select({1});
    session.probe().aim(Vec2{30, 36});
    goTo(session, 400);
    EXPECT_THAT(session.probe().reading()->excuse, HasSubstr("tick 200"));
    change(session, RemoveSoldier{{1}});
    EXPECT_THAT(session.branch().takeTrouble(), HasSubstr("tick 200"));
    goTo(session, 600);
    EXPECT_EQ(session.frame().minds.soldiers.size(), 6);
}

TEST(Probe, GivesThePastTheAnswerThatItGaveLiveAndChangesNothing) {
    Session session(levelFrom(scene::standoff), 1);
    session.select({2});
    session.probe().aim(Vec2{19.4F, 20});
    goTo(session, 600);
    const ai::SpotRating live = session.probe().reading()->rating.value();
    EXPECT_TRUE(live.spot.id);
    EXPECT_EQ(hashAt(session, 1200), play(levelFrom(scene::standoff), 1, 40).hash);
    goTo(session, 600);
    EXPECT_EQ(session.probe().reading()->rating.value().score, live.score);
}

TEST(DecisionLog, FiltersBySoldierKindAndWords) {
    Session session(levelFrom(scene::standoff), 1);
    goTo(session, 600);
    const std::span<const Timestamped<ai::Decision>> all = session.recording().history().decisions();
    DecisionLog log;
    EXPECT_EQ(log.matches(session.recording(), {}).size(), all.size());
    const auto covers = std::count_if(all.begin(), all.end(), [](const Timestamped<ai::Decision>& d) {
        return d.value.soldier == SoldierId{2} && std::holds_alternative<CoverId>(d.value.choice.subject);
    });
    EXPECT_GT(covers, 0);
    EXPECT_EQ(log.matches(session.recording(), {"", {2}, {}, 1}).size(), covers);
    EXPECT_EQ(log.matches(session.recording(), {"TOOK gunner", {}, {1}, {}}).size(), covers);
}

TEST(Bookmarks, AreNotLostToARestartUnasked) {
    Workspace workspace({});
    workspace.show(levelFrom(scene::standoff), "map.yaml", {.at = 20, .selected = {}});
    workspace.run(Command::AddBookmark);
    workspace.run(Command::Restart);
    EXPECT_TRUE(workspace.dialogOpen());
    EXPECT_EQ(workspace.session().recording().bookmarks.size(), 1);
}

TEST(Bookmarks, GoStraightIntoAnOpenReplay) {
    const TempFolder folder;
    sandtable(
        {"sim", folder.write("m.yaml", scene::standoff), "--seconds", "10", "--record", folder.path("r")});
    Workspace workspace({});
    workspace.show(loadReplay(folder.path("r")), folder.path("r"), {.at = 77, .selected = {}});
    workspace.run(Command::AddBookmark);
    EXPECT_THAT(loadReplay(folder.path("r")).recording.bookmarks,
                testing::ElementsAre(Bookmark{77, "Bookmark"}));
    EXPECT_EQ(sandtable({"replay", "verify", folder.path("r")}).status, cli::Exit::Done);
}

} // namespace
} // namespace sandtable::test

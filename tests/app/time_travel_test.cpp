#include "app/session/decision_log.hpp"
#include "app/shell/photographer.hpp"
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
    workspace.show(shippedLevel("crossroads"), "crossroads.yaml", {.at = {}, .selected = {3}});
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
    goTo(session, 100'000);
    goTo(session, death); // By now its frames have been packed away.
    EXPECT_TRUE(renderer.shoot(workspace).rgb == live.rgb);
}

TEST(Rewind, PlaysInReverseAndJumpsBetweenEvents) {
    Session session(shippedLevel("crossroads"), 1);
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
    Session session(shippedLevel("crossroads"), 1);
    goTo(session, 100'000);
    const SoldierId survivor = session.frame().minds.soldiers.back().id;
    goTo(session, 0);
    session.select(survivor);
    session.breakpoints() = {1U << static_cast<unsigned>(BreakpointKind::ConfidenceChange), true};
    session.advance(300, 1e9);
    ASSERT_TRUE(session.stop());
    EXPECT_EQ(session.stop()->soldier, survivor);
    EXPECT_NE(session.frame().mind(survivor)->confidence, ai::Confidence::Neutral);
    EXPECT_EQ(session.recording().at(session.tick() - 1).mind(survivor)->confidence, ai::Confidence::Neutral);
}

TEST(Branch, WithNothingChangedGivesTheSameHashesAndLeavesTheFileAlone) {
    const TempFolder folder;
    Session live(shippedLevel("crossroads"), 2);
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
    Session session(shippedLevel("crossroads"), 1);
    const std::uint64_t original = hashAt(session, 900);
    goTo(session, 450);
    change(session, MoveSoldier{{1}, {20.123F, 72}});
    EXPECT_LT(distance(session.frame().soldier({1})->position(), {20, 72}), 0.5);
    change(session, SpawnSoldier{"marksman", {2}, {110, 30}});
    EXPECT_EQ(session.frame().soldier({13})->team, TeamId{2});
    change(session, RemoveSoldier{{8}});
    EXPECT_EQ(session.frame().mind({8}), nullptr);
    change(session, SetRule{{"tuning", "move", "walk"}, "6"});
    change(session, OrderSquad{{1}, {5, 40}});
    EXPECT_NE(hashAt(session, 900), original);
    EXPECT_LT(session.frame().soldier({3})->position().x, 28); // Back from about 43.
    EXPECT_EQ(session.branch().original()->at(900).hash, original);

    saveReplay(folder.path("r"), session.recording());
    EXPECT_EQ(sandtable({"replay", "verify", folder.path("r")}).status, cli::Exit::Done);
    EXPECT_EQ(sandtable({"shot", folder.path("r"), "-o", folder.path("a.png"), "--at", "20", "--select", "13",
                         "--panels"})
                  .status,
              cli::Exit::Done);
    session.returnToOriginal();
    EXPECT_EQ(session.frame().hash, original);
}

TEST(Branch, SaysWhereThisBuildDiffersAndPlaybackStillWorks) {
    const LevelPtr level = shippedLevel("street");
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
    EXPECT_EQ(session.frame().minds.soldiers.size(), 12);
}

TEST(Probe, GivesThePastTheAnswerThatItGaveLiveAndChangesNothing) {
    Session session(shippedLevel("crossroads"), 1);
    session.select({2});
    session.probe().aim(Vec2{43.3F, 30});
    goTo(session, 600);
    const ai::SpotRating live = session.probe().reading()->rating.value();
    EXPECT_TRUE(live.spot.id);
    EXPECT_EQ(hashAt(session, 1200), play(shippedLevel("crossroads"), 1, 40).hash);
    goTo(session, 600);
    EXPECT_EQ(session.probe().reading()->rating.value().score, live.score);
}

TEST(DecisionLog, FiltersBySoldierKindAndWords) {
    Session session(shippedLevel("crossroads"), 1);
    goTo(session, 1500);
    const std::span<const Timestamped<ai::Decision>> all = session.recording().history().decisions();
    DecisionLog log;
    EXPECT_EQ(log.matches(session.recording(), {}).size(), all.size());
    const auto covers = std::count_if(all.begin(), all.end(), [](const Timestamped<ai::Decision>& d) {
        return d.value.soldier == SoldierId{3} && std::holds_alternative<CoverId>(d.value.choice.subject);
    });
    EXPECT_GT(covers, 0);
    EXPECT_EQ(log.matches(session.recording(), {"", {3}, {}, 1}).size(), covers);
    EXPECT_EQ(log.matches(session.recording(), {"TOOK gunner", {}, {1}, {}}).size(), covers);
}

TEST(Bookmarks, AreNotLostToARestartUnasked) {
    Workspace workspace({});
    workspace.show(shippedLevel("street"), "street.yaml", {.at = 20, .selected = {}});
    workspace.run(Command::AddBookmark);
    workspace.run(Command::Restart);
    EXPECT_TRUE(workspace.dialogOpen());
    EXPECT_EQ(workspace.session().recording().bookmarks.size(), 1);
}

TEST(Bookmarks, GoStraightIntoAnOpenReplay) {
    const TempFolder folder;
    sandtable({"sim", sourcePath("maps/street.yaml"), "--seconds", "10", "--record", folder.path("r")});
    Workspace workspace({});
    workspace.show(loadReplay(folder.path("r")), folder.path("r"), {.at = 77, .selected = {}});
    workspace.run(Command::AddBookmark);
    EXPECT_THAT(loadReplay(folder.path("r")).recording.bookmarks,
                testing::ElementsAre(Bookmark{77, "Bookmark"}));
    EXPECT_EQ(sandtable({"replay", "verify", folder.path("r")}).status, cli::Exit::Done);
}

} // namespace
} // namespace sandtable::test

#include "tests/support/support.hpp"

#include "app/shell/offscreen_renderer.hpp"

#include <nlohmann/json.hpp>
#include <sandtable/ai/commander.hpp>

#include <fstream>

namespace sandtable::test {
namespace {

/// Open ground far from the origin, and 300 m up.
class Plateau : public ai::World {
public:
    Box bounds() const override { return {{-1100, 500}, {-1000, 560}}; }
    float clearFraction(Vec3 /*from*/, Vec3 /*to*/, ai::LineKind /*kind*/) const override { return 1; }
    bool walkable(Vec3 /*from*/, Vec3 /*to*/) const override { return true; }
    std::optional<Vec3> nearestGround(Vec3 point, Metres /*radius*/) const override { return point; }
    ai::RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) override {
        corners = {from, to};
        return ai::RouteStatus::Complete;
    }
    void coverNear(Vec3 /*point*/, Metres /*radius*/, std::vector<ai::CoverSlot>& slots) const override {
        slots.clear();
    }
};

constexpr SoldierId veteran{4'000'000'000};
constexpr SoldierId latecomer{77};
constexpr SoldierId outsider{500};

/// Six seconds of a game that uses the squad layer alone. The veteran walks east at 2 m/s and believes in the
/// outsider. The latecomer joins at 2 s, and is shot dead by the outsider at 4 s.
std::string plateauCapture(int rate, bool finished = true, bool withShot = true) {
    Plateau world;
    // A survey is done sooner at a higher rate, which would show in a capture so short.
    ai::Commander commander(world, {.tuning = {.surveyWork = 0},
                                    .zones = {{.outline = {{-1090, 510}, {-1080, 510}, {-1080, 520}}}}});
    std::string bytes;
    EXPECT_TRUE(commander.addSquad({.id = {900}, .team = {12}}) &&
                commander.addSoldier({.id = veteran, .squad = {900}}));
    EXPECT_TRUE(commander.startCapture([&](std::string_view more) { return !bytes.append(more).empty(); },
                                       {"Plateau",
                                        {{{{-1050, 520}, {-1049, 520}, {-1049, 530}}, 1},
                                         {{{-1060, 520}, {-1055, 525}, {-1060, 525}, {-1055, 520}}}},
                                        {{{12}, "rangers"}}}));
    const ai::Belief belief{.id = outsider, .position = {-1040, 530, 300}, .inView = true};
    for (int step = 0; step < 6 * rate; ++step) {
        const float time = static_cast<float>(step) / static_cast<float>(rate);
        if (step == 2 * rate) {
            EXPECT_TRUE(commander.addSoldier({.id = latecomer, .squad = {900}}));
        } else if (step == 4 * rate) {
            if (withShot) {
                commander.noteShot({outsider, {-1090, 535, 301}, latecomer, 100});
            }
            EXPECT_TRUE(commander.removeSoldier(latecomer, ai::Departure::Killed));
        }
        const std::array<ai::Report, 2> reports{
            {{veteran, {.position = {-1090 + 2 * time, 530, 300}, .velocity = {2, 0}}, {&belief, 1}},
             {latecomer, {.position = {-1090, 535, 300}}}}};
        std::array<ai::MoveOrder, 2> orders;
        EXPECT_TRUE(commander.step(1 / static_cast<float>(rate),
                                   std::span(reports).first(commander.squadOf(latecomer) ? 2 : 1), orders));
    }
    EXPECT_TRUE(!finished || commander.stopCapture());
    return bytes;
}

Replay captureFrom(const std::string& bytes) {
    return readReplay(bytes, Place::startOf("game.capture"));
}

TEST(Capture, WithObstaclesAndSoldiersAtSeveralHeightsOpensWithStoreys) {
    Plateau world;
    ai::Commander commander(world, {});
    std::string bytes;
    const std::vector<Vec2> block{{-1060, 520}, {-1040, 520}, {-1040, 540}, {-1060, 540}};
    ASSERT_TRUE(commander.addSquad({.id = {1}, .team = {1}}) &&
                commander.addSoldier({.id = {1}, .squad = {1}}) &&
                commander.addSoldier({.id = {2}, .squad = {1}}));
    ASSERT_TRUE(commander.startCapture([&](std::string_view more) { return !bytes.append(more).empty(); },
                                       {"House", {{block, 4, 300}, {block, 4, 304}}, {}}));
    const std::array<ai::Report, 2> reports{
        {{{1}, {.position = {-1050, 530, 300}}}, {{2}, {.position = {-1050, 530, 304}}}}};
    std::array<ai::MoveOrder, 2> orders;
    ASSERT_TRUE(commander.step(0.1F, reports, orders) && commander.stopCapture());

    Workspace workspace({});
    workspace.show(readReplay(bytes, Place::startOf("game.capture")), "game.capture", {});
    Scene scene(workspace.session(), workspace.scenery());
    EXPECT_EQ(scene.scenery.storeys, 2);
    EXPECT_EQ(scene.tierOf(SoldierId{1}), Tier::Shown);
    EXPECT_EQ(scene.tierOf(SoldierId{2}), Tier::Above);
    scene.storey = 1;
    EXPECT_EQ(scene.tierOf(SoldierId{1}), Tier::Below);
    EXPECT_EQ(scene.tierOf(SoldierId{2}), Tier::Shown);
}

TEST(Capture, PlaysAtThirtyTicksWhateverTheGamesRateIdsAndOrigin) {
    for (const int rate : {2, 30, 144}) {
        const Replay replay = captureFrom(plateauCapture(rate));
        const Recording& recording = replay.recording;
        const Map& map = recording.level().map;
        EXPECT_EQ(replay.damage, "");
        EXPECT_EQ(recording.last(), 180);
        EXPECT_EQ(map.size, (Vec2{100, 60}));
        EXPECT_EQ(map.obstacles.size(), 1);
        EXPECT_THAT(map.description, HasSubstr("1 cannot be drawn"));
        const ai::Body body = recording.at(100).soldier(map.soldierShownAs(veteran))->body;
        EXPECT_NEAR(body.position.x, 10 + 2 * 100 / 30.0, 0.03) << rate;
        EXPECT_EQ(body.position.y, 30);
        EXPECT_EQ(body.position.z, 0);
        EXPECT_EQ(body.velocity, (Vec2{2, 0}));
        const SoldierId late = map.soldierShownAs(latecomer);
        EXPECT_TRUE(recording.at(58).soldier(late)->waiting);
        EXPECT_TRUE(recording.at(62).soldier(late)->alive());
        ASSERT_EQ(recording.history().landmarks().size(), 1);
        EXPECT_NEAR(recording.history().landmarks()[0].tick, 120, 1);
        EXPECT_EQ(map.shown(recording.history().landmarks()[0].value.other), outsider);
        EXPECT_EQ(recording.at(100).soldier(map.soldierShownAs(outsider))->position(), (Vec2{60, 30}));
    }
    EXPECT_LT(plateauCapture(144).size(), plateauCapture(30).size() * 5 / 4);
}

TEST(Capture, FindSaysWhichKindsItLacksTheDataFor) {
    const TempFolder folder;
    const std::string file = folder.write("no_shots.capture", plateauCapture(30, true, false));
    const nlohmann::json lacking =
        nlohmann::json::parse(sandtable({"find", file, "--json"}).out)["lacks_data"];
    EXPECT_TRUE(lacking.contains("friendly_fire") && lacking.contains("wall_fire") &&
                !lacking.contains("stuck"))
        << lacking;
    EXPECT_THAT(sandtable({"find", file}).out, HasSubstr("cannot be judged in this file: it has no shots"));
}

TEST(Capture, CommandsAnswerInTheGamesOwnIds) {
    const TempFolder folder;
    const std::string file = folder.write("game.bin", plateauCapture(10));
    const auto json = nlohmann::json::parse(
        sandtable({"explain", file, "--agent", "4000000000", "--at", "3", "--json"}).out);
    EXPECT_EQ(json["agent"], veteran.value);
    EXPECT_EQ(json["target"], outsider.value);
    EXPECT_THAT(sandtable({"explain", file, "--agent", "77", "--at", "5"}).out,
                HasSubstr("Soldier 77 at 0:05.0 (tick 150)\n  Doing         Nothing: he is dead"));
    EXPECT_THAT(sandtable({"explain", file, "--agent", "1", "--at", "3"}).err,
                HasSubstr("ids from 77 to 4000000000"));
    EXPECT_THAT(sandtable({"replay", "trace", file, "--every", "90"}).out,
                HasSubstr(R"("id": 77, "team": "rangers", "squad": 900)"));
    EXPECT_THAT(sandtable({"replay", "verify", file}).err, HasSubstr("cannot run it again"));
    EXPECT_EQ(sandtable({"sim", file}).status, cli::Exit::BadInput);
}

/// A soldier starts at x = -1,090 and runs east at 20 m/s. At 20 s he dies, and is at once back at the start.
std::string respawnCapture() {
    struct Steppe final : Plateau {
        Box bounds() const override { return {{-2000, 0}, {0, 2000}}; }
    } world;
    ai::Commander commander(world);
    std::string bytes;
    EXPECT_TRUE(commander.addSquad({.id = {1}, .team = {1}}) && commander.addSoldier({{1}, {1}}));
    EXPECT_TRUE(
        commander.startCapture([&](std::string_view more) { return !bytes.append(more).empty(); }, {}));
    for (int step = 0; step < 42; ++step) {
        EXPECT_TRUE(step != 40 || (commander.removeSoldier({1}, ai::Departure::Killed) &&
                                   commander.addSoldier({{1}, {1}})));
        const ai::Report report{{1}, {.position = {-1090 + 10 * static_cast<float>(step % 40), 530, 0}}};
        ai::MoveOrder order;
        EXPECT_TRUE(commander.step(0.5F, {&report, 1}, {&order, 1}));
    }
    EXPECT_TRUE(commander.stopCapture());
    return bytes;
}

TEST(Capture, ADeathLiesWhereHeFellInTheGamesOwnCoordinates) {
    const TempFolder folder;
    const std::string file = folder.write("game.capture", respawnCapture());
    const auto origin = nlohmann::json::parse(sandtable({"replay", "info", file, "--json"}).out)["origin"];
    const std::string trace = sandtable({"replay", "trace", file, "--every", "100000"}).out;
    const auto death = nlohmann::json::parse(trace.substr(trace.find('\n')))["events"].at(0);
    EXPECT_EQ(death["pos"][0].get<double>() + origin[0].get<double>(), -700);
    EXPECT_EQ(death["pos"][1].get<double>() + origin[1].get<double>(), 530);
    EXPECT_TRUE(death["killer"].is_null());
}

TEST(Capture, OnWideGroundTheViewOpensWhereTheSoldiersAreAtThatMoment) {
    OffscreenRenderer renderer({640, 360}, false);
    Workspace workspace({});
    workspace.show(captureFrom(respawnCapture()), "game.capture",
                   {.at = 19 * ticksPerSecond, .selected = {}});
    workspace.session().catchUp();
    renderer.shoot(workspace);
    EXPECT_TRUE(workspace.camera().visible().contains(workspace.session().frame().soldier({1})->position()));
    EXPECT_LT(workspace.camera().visible().size().x, 250);
}

TEST(Capture, OneThatIsCutOrUnfinishedPlaysAsFarAsItIsSound) {
    const Replay crashed = captureFrom(plateauCapture(10, false));
    EXPECT_THAT(crashed.damage, HasSubstr("unfinished"));
    EXPECT_GE(crashed.recording.last(), 5 * ticksPerSecond - 3);

    std::string bytes = plateauCapture(10);
    bytes[bytes.size() - 3000] ^= 1;
    EXPECT_THAT(captureFrom(bytes).damage, HasSubstr("checksum"));
    const TempFolder folder;
    EXPECT_THAT(sandtable({"replay", "info", folder.write("a.capture", bytes.substr(0, 500))}).err,
                HasSubstr("damaged before its first step"));
    bytes[8] = 2;
    EXPECT_THAT(sandtable({"replay", "info", folder.write("b.capture", bytes)}).err, HasSubstr("version 2"));
}

TEST(Capture, TheAppDrawsItUnderEveryCommandAndKeepsItsBookmarks) {
    const TempFolder folder;
    const std::string file = folder.write("game.capture", plateauCapture(10));
    OffscreenRenderer renderer({320, 200}, true);
    for (const CommandInfo& info : commands()) {
        if (info.command == Command::AddBookmark || info.scope == Scope::Editing) {
            continue;
        }
        Workspace workspace({.layers = LayerSet().set()});
        workspace.show(loadReplay(file), file,
                       {.at = 125, .selected = static_cast<int>(info.command) % 2 == 0 ? veteran : outsider});
        workspace.run(info.command);
        workspace.update(0.1);
        renderer.shoot(workspace);
        EXPECT_EQ(workspace.title().find("A capture can only be watched") != std::string::npos,
                  simulates(info.command))
            << info.label;
    }
    Workspace workspace({});
    workspace.show(loadReplay(file), file, {.at = 90, .selected = {}});
    workspace.run(Command::AddBookmark);
    const Replay reopened = loadReplay(file);
    EXPECT_THAT(reopened.recording.bookmarks, testing::ElementsAre(Bookmark{90, "Bookmark"}));
    EXPECT_EQ(reopened.damage, "");
    EXPECT_EQ(reopened.recording.last(), 180);
}

TEST(Capture, TheFrozenSampleOpensWhole) {
    const Output output =
        sandtable({"replay", "trace", sourcePath("tests/samples/capture_v1.capture"), "--every", "100000"});
    EXPECT_EQ(output.err, "");
    nlohmann::json expected;
    std::ifstream(sourcePath("tests/samples/capture_v1.jsonl")) >> expected;
    for (const nlohmann::json& difference :
         nlohmann::json::diff(expected, nlohmann::json::parse(output.out.substr(output.out.find('\n'))))) {
        EXPECT_EQ(difference["op"], "add") << difference;
    }
}

} // namespace
} // namespace sandtable::test

#include <nlohmann/json.hpp>

#include "engine/replay/replay_file.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

std::string samplePath(const std::string& name) {
    return sourcePath("tests/samples/" + name);
}

/// A later build may add fields to what the release printed, but must not lose or change one.
void expectAllOf(const std::string& sample, const std::string& printed) {
    for (const nlohmann::json& difference :
         nlohmann::json::diff(nlohmann::json::parse(readBytes(samplePath(sample), megabyte)),
                              nlohmann::json::parse(printed))) {
        EXPECT_EQ(difference["op"], "add") << difference;
    }
}

std::string lastTraceLine(const std::string& sample) {
    const Output output = sandtable({"replay", "trace", samplePath(sample), "--every", "100000"});
    EXPECT_EQ(output.err, "");
    return output.out.substr(output.out.find('\n'));
}

TEST(Samples, AnExportedRulebookOfEachVersionLoadsWhole) {
    for (const char* name : {"rulebook_v1_export.rules", "rulebook_v2.rules"}) {
        const std::string text = readBytes(samplePath(name), megabyte);
        ai::Rulebook book;
        ASSERT_EQ(ai::readRulebook(text, book).error, "") << name;
        EXPECT_EQ(book.tuning.get("cover.urgency"), 2);
        EXPECT_EQ(book.weapons.size(), 28);
        EXPECT_THAT(ai::writeRulebook(book), HasSubstr(text.substr(text.find("[weapon"))));
        EXPECT_EQ(sandtable({"check", samplePath(name)}).err, "");
    }
}

TEST(Samples, ATreeLoadsFromItsFileAndFromARulebook) {
    EXPECT_EQ(sandtable({"check", samplePath("tree_v1.yaml")}).err, "");
    const std::string text = readBytes(samplePath("rulebook_v2_tree.rules"), megabyte);
    ai::Rulebook book;
    ASSERT_EQ(ai::readRulebook(text, book).error, "");
    ASSERT_EQ(book.trees.size(), 1);
    EXPECT_EQ(book.trees[0].nodes.size(), 5);
    EXPECT_THAT(ai::writeRulebook(book), HasSubstr(text.substr(text.find("[tree"))));
}

TEST(Samples, AFileOfFactionsIsCheckedByItself) {
    EXPECT_EQ(sandtable({"check", samplePath("map_v1_cast.yaml"), sourcePath("assets/factions.yaml")}).err,
              "");
}

TEST(Samples, ASweepWithExpectationsAndScriptErrorsMergesToWhatItsBatchPrinted) {
    expectAllOf("results_v1_sweep.json",
                sandtable({"merge", samplePath("results_v1_sweep.csv"), "--json"}).out);
}

TEST(Samples, ResultsWithBlundersMergeToWhatTheyDid) {
    expectAllOf("results_v1_blunders.json",
                sandtable({"merge", samplePath("results_v1_blunders.csv"), "--json"}).out);
}

TEST(Samples, AMapOfABuildingOpensWithNoWarning) {
    const Output output = sandtable({"check", samplePath("map_v1_building.yaml")});
    EXPECT_EQ(output.status, cli::Exit::Done);
    EXPECT_EQ(output.err, "");
}

TEST(Samples, AReplayKeepsTheGroundThatWasSurveyed) {
    const Replay replay = loadReplay(samplePath("replay_v1_ground.replay"));
    EXPECT_EQ(replay.damage, "");
    const ai::GroundSnapshot ground = replay.recording.at(replay.recording.last()).minds.ground;
    EXPECT_GT(std::ranges::count(ground.patches, ai::RegionKind::Room, &ai::GroundPatch::kind), 4);
    EXPECT_GT(std::ranges::count(ground.portals, ai::PortalKind::Door, &ai::PortalPlace::kind), 4);
    EXPECT_EQ(ground.pictures.size(), 2);
}

TEST(Samples, AReplayKeepsEachKindOfChangeItsScriptAndItsBookmark) {
    const Replay replay = loadReplay(samplePath("replay_v1_changes.replay"));
    EXPECT_EQ(replay.damage, "");
    const std::span<const Change> changes = replay.recording.changes();
    ASSERT_EQ(changes.size(), 8);
    EXPECT_EQ(std::get<MoveSoldier>(changes[0].what).to, (Vec2{6, 4}));
    EXPECT_EQ(std::get<SpawnSoldier>(changes[1].what).archetype, "gunner");
    EXPECT_EQ(std::get<RemoveSoldier>(changes[2].what).soldier, SoldierId{4});
    EXPECT_EQ(std::get<OrderSquad>(changes[3].what).goal, (Vec2{36, 4}));
    EXPECT_EQ(std::get<SetRule>(changes[4].what).path, (KeyPath{"weapons", "rifle", "damage"}));
    EXPECT_EQ(std::get<TakeControl>(changes[5].what).soldier, SoldierId{2});
    EXPECT_TRUE(std::get<PressButtons>(changes[6].what).intent.trigger);
    EXPECT_TRUE(std::get<SetPlayOptions>(changes[7].what).link.remote);
    EXPECT_THAT(replay.recording.level().map.source.scripts.at(0).source, HasSubstr("too hurt to choose"));
    EXPECT_EQ(replay.recording.bookmarks.at(0).note, "Hier, früh");
    expectAllOf("replay_v1_changes.jsonl", lastTraceLine("replay_v1_changes.replay"));
}

TEST(Samples, AnEncounterItsReplayAndItsRulebookKeepTheirFactionsAndBeats) {
    const Map map = loadMap(samplePath("map_v1_encounter.yaml"));
    EXPECT_EQ(map.rules.faction(map.squads.at(2).faction).name, "raiders");
    EXPECT_EQ(map.triggers.at(1).condition.parts.size(), 2);
    expectAllOf("replay_v1_encounter.jsonl", lastTraceLine("replay_v1_encounter.replay"));
    ai::Rulebook book;
    const std::string text = readBytes(samplePath("rulebook_v2_factions.rules"), megabyte);
    ASSERT_EQ(ai::readRulebook(text, book).error, "");
    EXPECT_THAT(ai::writeRulebook(book), HasSubstr(text.substr(text.find("[archetype"))));
}

TEST(Samples, AReplayKeepsItsMesh) {
    const Replay replay = loadReplay(samplePath("replay_v1_mesh.replay"));
    EXPECT_EQ(replay.damage, "");
    const Obstacle& mesh = replay.recording.level().map.obstacles.at(0);
    ASSERT_EQ(mesh.triangles->size(), 6);
    EXPECT_EQ(mesh.triangles->at(0).c, (Vec3{20, 12, 0}));
    EXPECT_EQ(mesh.height, 2.5F);
    expectAllOf("replay_v1_mesh.jsonl", lastTraceLine("replay_v1_mesh.replay"));
}

TEST(Samples, ACaptureFromTheMiddleOfAFightOpensWhole) {
    expectAllOf("capture_v1_fight.jsonl", lastTraceLine("capture_v1_fight.capture"));
}

TEST(Samples, AnImportedMapLoadsWhole) {
    const Map map = loadMap(samplePath("map_v1_imported.yaml"));
    EXPECT_EQ(map.size, (Vec2{16, 8}));
    EXPECT_EQ(map.squads.size(), 2);
    ASSERT_EQ(map.obstacles.size(), 3);
    EXPECT_EQ(map.obstacles[2].kind, ObstacleKind::Pit);
}

TEST(Samples, AnExportOfVersionOneThatIsCutShortIsRefusedOrWarnedOf) {
    const TempFolder folder;
    const std::string text = readBytes(samplePath("rulebook_v1_export.rules"), megabyte);
    const std::size_t firstWeapon = text.find("\n[weapon");
    for (std::size_t end = text.find('\n') + 1; end < text.find("[votes"); end = text.find('\n', end) + 1) {
        const Output output = sandtable({"check", folder.write("cut.rules", text.substr(0, end))});
        EXPECT_TRUE(output.status == cli::Exit::BadInput ||
                    (end >= firstWeapon && output.err.find("may be cut short") != std::string::npos))
            << end;
    }
    ai::Rulebook book;
    EXPECT_THAT(ai::readRulebook(text.substr(0, text.find("reach", text.find("[weapon smg"))), book).error,
                HasSubstr("cut short"));
}

TEST(Samples, AnExportOfVersionOneThatAPersonTrimmedLoads) {
    const std::string text = readBytes(samplePath("rulebook_v1_export.rules"), megabyte);
    const std::string start = text.substr(0, text.find("[tuning]"));
    for (const std::string& whole :
         {start + "[tuning]\naim.base = 2.5", text.substr(0, text.size() - 1),
          text.substr(0, text.find("[weapon")), text.substr(0, text.find("[weapon q1")),
          text.substr(0, text.find("[votes")), start + "[weapon rifle]\n[feed]\n[mode]\n"}) {
        ai::Rulebook book;
        EXPECT_EQ(ai::readRulebook(whole, book).error, "") << whole.size();
    }
}

} // namespace
} // namespace sandtable::test

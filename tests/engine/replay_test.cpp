#include "engine/replay/moment.hpp"
#include "engine/replay/replay_file.hpp"
#include "tests/support/support.hpp"

#include <nlohmann/json.hpp>

#include <fstream>
#include <set>

namespace sandtable {

/// One record as an old build and a new one would have it.
struct OldRecord {
    int kept = 0;
    std::vector<int> dropped;
};
struct NewRecord {
    float added = 7;
    std::vector<int> alsoAdded;
    int kept = 0;
};

template <class L>
void fields(Walker<L>& w, OldRecord& v) {
    w("kept", v.kept);
    w("dropped", v.dropped);
}

template <class L>
void fields(Walker<L>& w, NewRecord& v) {
    w("added", v.added);
    w("also_added", v.alsoAdded);
    w("kept", v.kept);
}

namespace test {
namespace {

using Json = nlohmann::json;
using cli::Exit;

/// Saves a scene as "m.yaml", records so many seconds of it, and returns the replay's path.
std::string record(const TempFolder& folder, const std::string& map, const std::string& seconds) {
    const Output result =
        sandtable({"sim", folder.write("m.yaml", map), "--seconds", seconds, "--record",
                   folder.path("r.replay"), "--trace", folder.path("live"), "--every", "7"});
    EXPECT_EQ(result.status, Exit::Done) << result.err;
    return folder.path("r.replay");
}

TEST(Replay, ItsTraceIsTheLiveOneByteForByteAndItVerifies) {
    // Two like squads start side by side, and a straggler far behind them.
    const std::string regrouping = R"(size: [120, 20]
squads:
  - {team: blue, at: [70, 8], goal: [80, 10], members: [rifleman, rifleman, {at: [2, 10]}]}
  - {team: blue, at: [70, 14], goal: [80, 10], members: [gunner]})";
    struct Case {
        std::string map;
        std::string seconds;
        std::vector<std::string> shows;
    };
    for (const Case& c : {Case{scene::skirmish, "300", {"shot", "hit", "death"}},
                          Case{scene::assault, "15", {"bounder", "flanker"}},
                          Case{scene::freeForAll, "20", {"pickup", "explosion"}},
                          Case{regrouping, "10", {"merge", "split"}}}) {
        SCOPED_TRACE(c.map);
        const TempFolder folder;
        const std::string file = record(folder, c.map, c.seconds);
        const std::string live = folder.read("live");
        for (const std::string& word : c.shows) {
            EXPECT_NE(live.find('"' + word + '"'), std::string::npos) << word;
        }
        EXPECT_TRUE(sandtable({"replay", "trace", file, "--every", "7"}).out == live);
        sandtable({"sim", folder.path("m.yaml"), "--seconds", c.seconds, "--trace", folder.path("plain"),
                   "--every", "7"});
        EXPECT_TRUE(folder.read("plain") == live);
        EXPECT_EQ(sandtable({"replay", "verify", file}).status, Exit::Done);
    }
}

TEST(Replay, NeedsNoOtherFile) {
    const TempFolder folder;
    folder.write("pick.lua", "function score(w) return w.name == 'pistol' and 1 or 0 end");
    const std::string map = folder.write("m.yaml", R"(size: [60, 20]
name: "A \"quoted\" name: é"
squads: [{team: a, at: [10, 10], selector: pick.lua, members: [rifleman]}, {team: 'null', at: [30, 10], members: [gunner]}])");
    sandtable({"sim", map, "--set", "weapons.pistol.damage=70", "--record", folder.path("r")});
    std::filesystem::remove(map);
    std::filesystem::remove(folder.path("pick.lua"));
    EXPECT_EQ(sandtable({"replay", "verify", folder.path("r")}).status, Exit::Done);
    EXPECT_EQ(Json::parse(sandtable({"replay", "info", folder.path("r"), "--json"}).out)["map"],
              "A \"quoted\" name: é");
}

TEST(Replay, ACutOrDamagedFilePlaysAsFarAsItIsSoundAndSaysSo) {
    const TempFolder folder;
    const std::string file = record(folder, scene::standoff, "30");
    const std::string bytes = folder.read("r.replay");
    const std::string whole = sandtable({"replay", "trace", file, "--every", "30"}).out;
    std::string flipped = bytes;
    flipped[bytes.size() * 2 / 3] ^= 1;
    for (const std::string& damaged : {bytes.substr(0, bytes.size() * 2 / 3), flipped}) {
        const Output trace =
            sandtable({"replay", "trace", folder.write("d.replay", damaged), "--every", "30"});
        EXPECT_THAT(trace.err, HasSubstr("plays only to tick"));
        EXPECT_GT(trace.out.size(), whole.size() / 3);
        EXPECT_TRUE(whole.starts_with(trace.out.substr(0, trace.out.rfind('\n', trace.out.size() - 2))));
        EXPECT_EQ(sandtable({"replay", "verify", folder.path("d.replay")}).status, Exit::Failed);
    }
}

TEST(Replay, AForeignNewerOrHopelessFileIsRefused) {
    const TempFolder folder;
    record(folder, scene::standoff, "1");
    const std::string bytes = folder.read("r.replay");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "not a Sandtable replay"},
        {"size: [9, 9]", "not a Sandtable replay"},
        {std::string(bytes).replace(8, 1, "\x02"), "version 2"},
        {bytes.substr(0, 100), "before its first frame"},
        {std::string(bytes).replace(16, 4, "\xff\xff\xff\xff"), "before its first frame"}};
    for (const auto& c : cases) {
        const Output result = sandtable({"replay", "info", folder.write("bad.replay", c.first)});
        EXPECT_EQ(result.status, Exit::BadInput);
        EXPECT_THAT(result.err, HasSubstr(c.second));
    }
}

TEST(Replay, AFullDiskIsReported) {
    const TempFolder folder;
    const Output result =
        sandtable({"sim", folder.write("m.yaml", scene::standoff), "--record", "/dev/full"});
    EXPECT_EQ(result.status, Exit::BadInput);
    EXPECT_THAT(result.err, HasSubstr("No space left"));
}

TEST(Replay, AWriterThatNeverFinishesLeavesAllButTheLastSeconds) {
    const TempFolder folder;
    const LevelPtr level = levelFrom(scene::standoff);
    Recording recording(level, {});
    ReplayWriter writer(folder.path("r"));
    play(level, 1, 20, [&](const Frame& frame) {
        recording.add(frame);
        writer.follow(recording);
    });
    EXPECT_GE(loadReplay(folder.path("r")).recording.last(), 17 * ticksPerSecond);
}

TEST(Replay, VerifyNamesTheFirstTickThatDiffers) {
    const TempFolder folder;
    const LevelPtr level = levelFrom(scene::standoff);
    Recording recording(level, {});
    play(level, 1, 10, [&](Frame frame) {
        frame.hash += frame.tick >= 123 ? 1 : 0;
        recording.add(frame);
    });
    saveReplay(folder.path("r"), recording);
    const Output result = sandtable({"replay", "verify", folder.path("r"), "--json"});
    EXPECT_EQ(result.status, Exit::Failed);
    EXPECT_EQ(Json::parse(result.out)["first_difference"], 123);
}

TEST(Replay, TheFrozenSampleOpensWhole) {
    const std::string file = sourcePath("tests/samples/replay_v1.replay");
    const Replay replay = loadReplay(file);
    EXPECT_EQ(replay.damage, "");
    EXPECT_THAT(replay.recording.blocks().front()->vocabulary->unknownNames(), testing::IsEmpty());
    std::ifstream frozen(sourcePath("tests/samples/replay_v1.jsonl"));
    Json expected;
    frozen >> expected;
    const std::string trace = sandtable({"replay", "trace", file, "--every", "100000"}).out;
    // A later build may add fields, but must not lose or change one.
    for (const Json& difference : Json::diff(expected, Json::parse(trace.substr(trace.find('\n'))))) {
        EXPECT_EQ(difference["op"], "add") << difference;
    }
}

TEST(Columns, AFieldCanBeAddedOrDropped) {
    ColumnWriter writer;
    writer.add(OldRecord{5, {1, 2}});
    writer.add(OldRecord{-9, {}});
    const std::string bytes = writer.bytes();
    ColumnReader reader(bytes, *Vocabulary::current(), {});
    EXPECT_EQ(reader.next<NewRecord>().kept, 5);
    const auto second = reader.next<NewRecord>();
    EXPECT_EQ(second.kept, -9);
    EXPECT_EQ(second.added, 7);
    EXPECT_THROW(reader.next<NewRecord>(), CorruptData);
}

TEST(Vocabulary, EnumsAreReadByNameAndNoNameIsUsedTwice) {
    EXPECT_EQ(Vocabulary({{"stance", {"prone", "crouch", "stand"}}}).translate<ai::Stance>(2),
              ai::Stance::Stand);
    for (const Words& words : Vocabulary::current()->words()) {
        EXPECT_EQ(std::set(words.names.begin(), words.names.end()).size(), words.names.size()) << words.of;
    }
}

TEST(Recording, DropsItsOldestFramesPastItsBudget) {
    const LevelPtr level = levelFrom(scene::standoff);
    Recording recording(level, {}, buildId(), 30'000);
    play(level, 1, 60, [&](const Frame& frame) { recording.add(frame); });
    EXPECT_EQ(recording.last(), 1800);
    EXPECT_GT(recording.first(), 0);
    EXPECT_EQ(recording.at(0).tick, recording.first());
}

TEST(Moment, ExportsAsAMapThatStartsThere) {
    for (const std::string& map :
         {scene::targetPractice, scene::standoff, scene::guardPost, scene::freeForAll}) {
        SCOPED_TRACE(map);
        const TempFolder folder;
        const Replay replay = loadReplay(record(folder, map, "12"));
        exportMoment(replay.recording, 320, folder.path("moment.yaml"));
        const Frame& then = replay.recording.at(320);
        const Frame start =
            Fight(std::make_shared<const Level>(loadMap(folder.path("moment.yaml"))), {}).frame();
        ASSERT_EQ(start.soldiers.size(), then.minds.soldiers.size());
        for (std::size_t i = 0; i < start.soldiers.size(); ++i) {
            const SoldierFrame& was = *then.soldier(then.minds.soldiers[i].id);
            EXPECT_LT(distance(start.soldiers[i].position(), was.position()), 0.8);
            EXPECT_NEAR(start.soldiers[i].body.health, was.body.health, 1);
            EXPECT_EQ(start.soldiers[i].inHand().ammo, was.inHand().ammo);
        }
    }
}

TEST(Explain, SaysTheSameOfAMapAndOfItsReplay) {
    const TempFolder folder;
    const std::string file = record(folder, scene::standoff, "30");
    const Output text = sandtable({"explain", file, "--agent", "2", "--at", "20"});
    EXPECT_EQ(text.out, sandtable({"explain", folder.path("m.yaml"), "--agent", "2", "--at", "20"}).out);
    EXPECT_THAT(text.out, testing::AllOf(StartsWith("Gunner 2 at 0:20.0"), HasSubstr("Runner-up"),
                                         HasSubstr("Moving")));
    EXPECT_EQ(sandtable({"explain", file, "--agent", "7", "--at", "1"}).status, Exit::BadInput);
}

TEST(Explain, SaysWhyEachEnemyIsNotSeen) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", R"(size: [160, 40]
obstacles: [{rect: [40, 25, 1, 15]}]
squads:
  - {team: a, at: [30, 20], facing: 0, members: [rifleman]}
  - {team: b, control: dummy, members: [{at: [45, 20]}, {at: [10, 20]}, {at: [50, 35]}, {at: [150, 20]}]})");
    const Json sight =
        Json::parse(sandtable({"explain", map, "--agent", "1", "--at", "0.25", "--json"}).out)["sight"];
    std::vector<std::string> whys;
    for (const Json& check : sight) {
        whys.push_back(check["why"]);
    }
    EXPECT_THAT(whys, testing::ElementsAre("in view", "outside his field of view", "line of sight blocked",
                                           "too far to see"));
}

TEST(Shot, DrawsAReplayAsItDrawsTheLiveFightAndMakesAGif) {
    const TempFolder folder;
    const std::string file = record(folder, scene::standoff, "10");
    sandtable({"shot", file, "-o", folder.path("a.png"), "--at", "7", "--select", "3", "--layers",
               "frontline,cover,beliefs,aim,raw"});
    sandtable({"shot", folder.path("m.yaml"), "-o", folder.path("b.png"), "--at", "7", "--select", "3",
               "--layers", "frontline,cover,beliefs,aim,raw"});
    EXPECT_TRUE(folder.read("a.png") == folder.read("b.png"));
    EXPECT_EQ(sandtable({"shot", file, "-o", folder.path("c.gif"), "--at", "5", "--until", "6", "--size",
                         "320x200"})
                  .status,
              Exit::Done);
    const std::string gif = folder.read("c.gif");
    EXPECT_THAT(gif, StartsWith("GIF89a"));
    int pictures = 0;
    for (std::size_t at = 0; (at = gif.find("\x21\xF9\x04", at + 1)) != std::string::npos;) {
        ++pictures;
    }
    EXPECT_EQ(pictures, 11);
}

} // namespace
} // namespace test
} // namespace sandtable

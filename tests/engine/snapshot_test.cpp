#include "engine/fight/fight_snapshot.hpp"
#include "engine/replay/rerun.hpp"
#include "tests/soak/random_player.hpp"
#include "tests/support/frame_bits.hpp"
#include "tests/support/support.hpp"

#include <fmt/core.h>

namespace sandtable::test {
namespace {

using ChangesAfter = std::function<std::vector<Change::What>(const Frame&)>;

/// Runs a fight beside a twin that is saved and loaded every so many ticks, and compares all their frames.
Summary expectTwinKeepsStep(const LevelPtr& level, Tick ticks, Tick every, const ChangesAfter& changes = {}) {
    Fight plain(level, {3, ticks, true});
    Fight twin(level, plain.options());
    for (bool last = false; !last; plain.step(), twin.step()) {
        last = plain.over();
        for (const Change::What& change : changes ? changes(plain.frame()) : std::vector<Change::What>()) {
            plain.apply(change);
            twin.apply(change);
        }
        EXPECT_TRUE(twin.tick() % every != 0 || saveAndReload(twin));
        const std::string field = FrameBits(plain.exactFrame()).firstDifference(FrameBits(twin.exactFrame()));
        if (!field.empty()) {
            ADD_FAILURE() << field << " differs at tick " << plain.tick();
            return {};
        }
    }
    EXPECT_EQ(summaryJson(twin.summary(), level->map.teams), summaryJson(plain.summary(), level->map.teams));
    return twin.summary();
}

/// Four sturdy soldiers in sight of each other, with a choice of weapons.
std::string skirmishWith(const std::string& selector) {
    return fmt::format(R"(size: [50, 30]
obstacles: [{{kind: low, rect: [14, 12, 1, 6]}}, {{kind: low, rect: [35, 12, 1, 6]}}]
pickups: [{{item: ammo, at: [12, 15], respawn: 2}}]
squads:
  - {{team: blue, at: [10, 15], selector: "{0}", members: &men [{{count: 2, health: 900, weapons: [rifle, saw, shotgun]}}]}}
  - {{team: red, at: [40, 15], facing: 180, selector: "{0}", members: *men}}
)",
                       selector);
}

TEST(FightSnapshots, TheComparisonOfFramesSeesTheLastBitOfANumber) {
    Frame frame = Fight(levelFrom(skirmishWith("fitness")), {}).exactFrame();
    const FrameBits before(frame);
    EXPECT_EQ(before.firstDifference(FrameBits(frame)), "");
    frame.soldiers[3].body.position.y = std::nextafter(frame.soldiers[3].body.position.y, 0.0F);
    EXPECT_THAT(before.firstDifference(FrameBits(frame)), testing::EndsWith(".y"));
}

TEST(FightSnapshots, CarryTriggersObjectivesRecruitsAndChangedRules) {
    const LevelPtr level =
        levelFrom(skirmishWith("voting") + R"(  - {name: relief, team: red, at: [46, 4], members: [grenadier]}
zones: [{name: post, kind: defend, circle: [10, 15, 6]}]
triggers: [{name: call, when: enter, zone: post, team: blue, after: 2, do: spawn, squad: relief}]
objectives: [{kind: hold, zone: post, team: blue, seconds: 60}])");
    const std::map<Tick, Change::What> script{{20, SpawnSoldier{"grenadier", {1}, {6, 6}}},
                                              {45, SetRule{{"weapons", "saw", "magazine"}, "3"}},
                                              {50, SetRule{{"tuning", "aim", "base"}, "4"}},
                                              {84, MoveSoldier{{1}, {20, 25}}},
                                              {120, RemoveSoldier{{3}}},
                                              {150, OrderSquad{{1}, {45, 25}}}};
    const Summary summary = expectTwinKeepsStep(level, 300, 7, [&](const Frame& frame) {
        return script.contains(frame.tick) ? std::vector{script.at(frame.tick)} : std::vector<Change::What>();
    });
    ASSERT_EQ(summary.teams.size(), 2);
    EXPECT_EQ(summary.teams[0].start, 3);
    EXPECT_EQ(summary.teams[1].start, 3);
    EXPECT_GT(summary.teams[0].shots, 0);
}

TEST(FightSnapshots, CarryThePlayerAndThePacketsOnHisLink) {
    RandomPlayer player(5);
    std::ptrdiff_t lost = 0;
    expectTwinKeepsStep(levelFrom(skirmishWith("fitness")), 300, 3, [&](const Frame& frame) {
        lost += frame.player ? std::ranges::count_if(frame.player->packets, &Packet::lost) : 0;
        return frame.tick == 100 ? std::vector<Change::What>{SetRule{{"weapons", "rifle", "magazine"}, "2"}}
                                 : player.next(frame);
    });
    EXPECT_GT(lost, 5);
}

TEST(FightSnapshots, CarryACrowdThatJostlesInADoorway) {
    const LevelPtr level = levelFrom(R"(size: [24, 12]
obstacles: [{rect: [10, 0, 1, 5.3]}, {rect: [10, 6.7, 1, 5.3]}]
squads: [{team: blue, at: [7, 6], goal: [20, 6], control: individual, members: [{count: 14}]}])");
    int overlaps = 0;
    expectTwinKeepsStep(level, 150, 2, [&](const Frame& frame) {
        for (const SoldierFrame& a : frame.soldiers) {
            for (const SoldierFrame& b : frame.soldiers) {
                overlaps += a.id < b.id && distance(a.position(), b.position()) < 2 * physique.radius ? 1 : 0;
            }
        }
        return std::vector<Change::What>();
    });
    EXPECT_GT(overlaps, 10);
}

TEST(FightSnapshots, OneOutlastsItsFightAndStartsAnyNumberOfOthers) {
    const LevelPtr level = levelFrom(skirmishWith("voting.lua"));
    const FightOptions options{1, 200};
    const auto runTo = [](Fight fight, Tick tick) {
        while (fight.tick() < tick) {
            fight.step();
        }
        return fight;
    };
    const std::shared_ptr<const FightSnapshot> snapshot = runTo(Fight(level, options), 90).save();
    const std::uint64_t hash = runTo(Fight(level, options), 200).summary().hash;
    EXPECT_EQ(runTo(Fight(*snapshot, options), 200).summary().hash, hash);
    EXPECT_EQ(runTo(Fight(*snapshot, options), 200).summary().hash, hash);
}

/// A script's scores show in the frames, so each of these makes its score depend on what it keeps.
class ScriptSnapshots : public testing::TestWithParam<std::pair<const char*, const char*>> {};

TEST_P(ScriptSnapshots, GoOnAsTheScriptWould) {
    const TempFolder folder;
    const LevelPtr level = levelFrom(skirmishWith(folder.write("s.lua", GetParam().second)));
    const Summary summary = expectTwinKeepsStep(level, 180, 5);
    EXPECT_EQ(summary.scriptErrors.size(), std::string_view(GetParam().first).starts_with("Fails") ? 1 : 0)
        << testing::PrintToString(summary.scriptErrors);
}

INSTANTIATE_TEST_SUITE_P(
    Each, ScriptSnapshots,
    testing::Values(std::pair{"Globals", R"(min_interval = 0.2; gone = 1
function score(w) n = (n or 0) + 1; f = (f or 0.5) * 1.01; flag = not flag; text = (text or "\0") .. "a"
  assert(math.type(n) == "integer" and math.type(f) == "float" and (n == 1) == (gone == 1)); gone = nil
  return (n + #text) % 7 + f + (flag and 1 or 0) end)"},
                    std::pair{"SharedUpvalues", R"(local n = 0
local function count() n = n + 1 end
function score(w) count(); return n % 5 end)"},
                    std::pair{"SharedAndCyclicTables",
                              R"(local a = {n = 0}; local b = {a = a, [a] = 0, list = {}}; a.b = b
function score(w, s, me) a.n = a.n + 1; b[a] = b[a] + 2; b.last = me; table.insert(b.list, w.rounds)
  assert(b.a.b == b); return (b.a.n + b[b.a] + #b.list) % 11 end)"},
                    std::pair{"ALongChain", R"(for i = 1, 3000 do chain = {next = chain, n = i} end
function score(w) chain = chain.next or chain; return chain.n % 3 end)"},
                    std::pair{"RandomStream", "function score(w) return math.random() end"},
                    std::pair{"ClosuresAndMetatables",
                              R"(local counters = setmetatable({}, {__index = function(t, k)
  local n = 0; t[k] = function() n = n + 1; return n end; return t[k] end})
function string.twice(s) return s .. s end
function score(w) return counters[w.name:twice():match("%a+")]() % 4 end)"},
                    std::pair{"FailsLate", R"(local n = 0
function score(w) n = n + 1
  if n > 20 then return math.floor({}) end
  return n end)"},
                    std::pair{"FailsForLackOfMemory", R"(local hoard = {}
function score(w) hoard[#hoard + 1] = ("x"):rep(1000):rep(300) .. #hoard; return #hoard end)"}),
    [](const auto& test) { return test.param.first; });

TEST(SyncTestFlag, ChangesNoOutput) {
    const TempFolder folder;
    const std::string map = folder.write("map.yaml", skirmishWith("voting.lua"));
    const Output plain = sandtable(
        {"sim", map, "--seconds", "6", "--json", "--trace", folder.path("a"), "--record", folder.path("b")});
    const Output synced = sandtable({"sim", map, "--seconds", "6", "--json", "--trace", folder.path("c"),
                                     "--record", folder.path("d"), "--sync-test"});
    EXPECT_EQ(synced.status, cli::Exit::Done);
    EXPECT_EQ(synced.out, plain.out);
    EXPECT_EQ(synced.err, "");
    EXPECT_TRUE(folder.read("c") == folder.read("a"));
    EXPECT_TRUE(folder.read("d") == folder.read("b"));
}

TEST(SyncTestFlag, GivesTheHashOfAPlainRunOnEveryShippedMap) {
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("maps"))) {
        const std::string map = entry.path().string();
        const Output plain = sandtable({"sim", map, "--seconds", "10"});
        EXPECT_THAT(plain.out, HasSubstr("hash"));
        EXPECT_EQ(sandtable({"sim", map, "--seconds", "10", "--sync-test"}).out, plain.out);
    }
}

TEST(SyncTestFlag, SaysOnceThatAScriptCannotBeSavedAndGoesOn) {
    const TempFolder folder;
    for (const char* script :
         {"local next = ('abc'):rep(500):gmatch('.'); function score(w) return next():byte() end",
          "t = {}; for i = 1, 20000 do t[i] = function() return i end end; function score(w) return 1 end"}) {
        const std::string map = folder.write("map.yaml", skirmishWith(folder.write("s.lua", script)));
        const Output synced = sandtable({"sim", map, "--seconds", "3", "--sync-test"});
        EXPECT_EQ(synced.status, cli::Exit::Done);
        EXPECT_EQ(synced.out, sandtable({"sim", map, "--seconds", "3"}).out);
        EXPECT_THAT(synced.err, HasSubstr("cannot be saved"));
        EXPECT_EQ(std::ranges::count(synced.err, '\n'), 1);
    }
}

TEST(SnapshotStore, ThinsOutEvenlyToStayInItsBudget) {
    Fight fight(levelFrom("size: [20, 20]\nsquads: [{team: blue, at: [5, 5], members: [rifleman]}]"),
                {1, 9000, true});
    const std::size_t budget = 21 * fight.save()->bytes() / 2;
    SnapshotStore store(budget);
    while (fight.tick() < 3000) {
        fight.step();
        store.offer(fight);
        ASSERT_LE(store.bytes(), budget);
    }
    // Ten fit. Intervals of 60, 120 and 240 ticks would need 50, 25 and 12.
    EXPECT_EQ(store.latestBy(479), nullptr);
    for (Tick tick = 480; tick <= 3000; tick += 70) {
        EXPECT_EQ(store.latestBy(tick)->tick(), tick / 480 * 480);
    }
}

TEST(SnapshotStore, ARerunThatASnapshotLeadsAstrayBeginsAgain) {
    const LevelPtr level = levelFrom(skirmishWith("fitness"));
    Fight fight(level, {1, 100, true});
    Fight other(level, fight.options());
    Recording recording(level, fight.options());
    recording.add(fight.frame());
    while (!fight.over()) {
        fight.step();
        other.step();
        other.apply(other.tick() == 60 ? RemoveSoldier{{1}} : RemoveSoldier{});
        recording.add(fight.frame());
        recording.snapshots().offer(other);
    }
    Rerun rerun(recording, fight.options());
    std::vector<Tick> ticks;
    while (!rerun.fight().over() && ticks.size() < 200) {
        rerun.skipToward(recording, 100);
        ticks.push_back(rerun.fight().tick());
        rerun.step(recording);
    }
    EXPECT_THAT(std::vector(ticks.begin(), ticks.begin() + 3), testing::ElementsAre(60, 0, 1));
    EXPECT_FALSE(rerun.difference());
    EXPECT_EQ(rerun.fight().summary().hash, fight.summary().hash);
}

} // namespace
} // namespace sandtable::test

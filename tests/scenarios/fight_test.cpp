#include "tests/support/support.hpp"

#include "engine/fight/design_check.hpp"

#include <future>
#include <set>

namespace sandtable::test {
namespace {

using ai::SquadState;
using testing::Contains;
using testing::IsSupersetOf;

class ShippedMap : public testing::TestWithParam<std::string> {};

TEST_P(ShippedMap, HasNoWarningsAndItsFightsEndInOneToThreeMinutes) {
    const LevelPtr level = shippedLevel(GetParam());
    EXPECT_TRUE(designWarnings(*level).empty());
    std::vector<double> lengths;
    for (std::uint64_t seed = 1; seed <= 9; ++seed) {
        const Summary summary = playSoundly(level, seed);
        EXPECT_NE(summary.result->outcome, Outcome::Timeout) << "seed " << seed;
        lengths.push_back(secondsAt(summary.ticks));
    }
    std::sort(lengths.begin(), lengths.end());
    EXPECT_THAT(lengths[4], testing::AllOf(testing::Gt(60), testing::Lt(180)));
}

INSTANTIATE_TEST_SUITE_P(Maps, ShippedMap, testing::Values("crossroads", "farmhouse", "street"),
                         [](const testing::TestParamInfo<std::string>& map) { return map.param; });

TEST(Fight, EveryShippedMapHasADescriptionAndNoWarningsAndEnds) {
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("maps"))) {
        const LevelPtr level = shippedLevel(entry.path().stem());
        EXPECT_NE(level->map.description, "") << entry.path();
        EXPECT_TRUE(designWarnings(*level).empty()) << entry.path();
        const Summary summary = playSoundly(level, 1);
        EXPECT_NE(summary.result->outcome, Outcome::Timeout) << entry.path();
        EXPECT_THAT(summary.scriptErrors, testing::IsEmpty());
    }
}

TEST(Fight, NobodyPassesAWallOrGetsStuckOnRandomFields) {
    int decided = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const std::string control = seed % 2 == 0 ? "squad" : "individual";
        decided += playSoundly(levelFrom(randomField(seed), {"squads.bravo.control=" + control}), seed)
                           .result->winner
                       ? 1
                       : 0;
    }
    EXPECT_GE(decided, 18);
}

TEST(Fight, OneSeedGivesTheSameHashOnEveryTickWatchedOrNotAndOnAnyThread) {
    const LevelPtr level = shippedLevel("crossroads");
    const auto hashes = [&](std::uint64_t seed) {
        std::vector<std::uint64_t> chain;
        Fight fight(level, {seed});
        for (; !fight.over(); fight.step()) {
            chain.push_back(fight.summary().hash);
        }
        chain.push_back(fight.summary().hash);
        return chain;
    };
    std::future<std::vector<std::uint64_t>> elsewhere = std::async(std::launch::async, hashes, 7);
    std::vector<std::uint64_t> watched;
    play(level, 7, 300, [&](const Frame& frame) { watched.push_back(frame.hash); });
    EXPECT_EQ(watched, elsewhere.get());
    EXPECT_NE(play(level, 7, 40).teams[0].shots, play(level, 8, 40).teams[0].shots);
}

const std::string lopsided = R"(size: [260, 70]
obstacles: [{rect: [120, 12, 2, 46]}, {rect: [150, 0, 2, 30]}, {rect: [150, 40, 2, 30]},
            {kind: low, rect: [60, 25, 1, 20]}, {kind: low, rect: [100, 25, 1, 20]}]
squads:
  - {name: many, team: blue, at: [50, 35], facing: 0, zones: [camp], members: [{count: 9, health: 1000, weapons: [rifle]}]}
  - {name: few, team: red, at: [101.7, 35], facing: 180, members: [{count: 4, health: 1000, weapons: [rifle]}]}
zones: [{name: camp, kind: defend, rect: [0, 0, 70, 70], binding: 20}, {name: hut, kind: home, rect: [123, 25, 12, 20]}]
)";

TEST(Squad, AnOutnumberedSquadRetreatsInHalvesAndIsRouted) {
    const std::vector<Frame> frames = framesOf(levelFrom(lopsided), 1, 300);
    EXPECT_THAT(statesOf(frames, {2}), IsSupersetOf({SquadState::FormUp, SquadState::Retreat}));
    std::size_t mostRunning = 0;
    for (const Frame& frame : frames) {
        const auto running = std::count_if(
            frame.minds.soldiers.begin(), frame.minds.soldiers.end(), [](const ai::SoldierSnapshot& mind) {
                return mind.squad == SquadId{2} && mind.role == ai::Role::Withdrawer && !mind.path.empty();
            });
        mostRunning = std::max(mostRunning, static_cast<std::size_t>(running));
    }
    EXPECT_EQ(mostRunning, 2);
    EXPECT_EQ(frames.back().result->outcome, Outcome::Routed);
    EXPECT_EQ(frames.back().result->winner, TeamId{1});
}

TEST(Squad, WithAHomeItRetreatsThereAndMakesALastStand) {
    const LevelPtr level =
        levelFrom(lopsided, {"squads.few.zones=[hut]", "squads.few.goal=[80, 35]", "squads.many.zones=[]"});
    const std::vector<Frame> frames = framesOf(level, 1, 200);
    EXPECT_THAT(statesOf(frames, {1}), Contains(SquadState::Press));
    const auto stand = std::find_if(frames.begin(), frames.end(), [](const Frame& f) {
        return f.squad({2}) != nullptr && f.squad({2})->state == SquadState::LastStand;
    });
    ASSERT_NE(stand, frames.end());
    for (const SoldierId id : stand->squad({2})->members) {
        EXPECT_LT(ai::distanceOutside(level->map.zones[1].zone.outline, stand->soldier(id)->position()), 2);
    }
}

TEST(Squad, ItDoesNotRetreatOutOfItsDefendZone) {
    const LevelPtr level = levelFrom(
        lopsided, {"zones.hut.kind=defend", "zones.hut.rect=[95, 15, 20, 40]", "squads.few.zones=[hut]"});
    const std::vector<Frame> frames = framesOf(level, 1, 90);
    EXPECT_THAT(statesOf(frames, {2}), Contains(SquadState::LastStand));
    for (const SoldierFrame& soldier : std::span(frames.back().soldiers).subspan(9)) {
        EXPECT_LT(ai::distanceOutside(level->map.zones[1].zone.outline, soldier.position()), 8);
    }
}

TEST(Squad, ThreeEqualTeamsDoNotAllFeelOutnumbered) {
    const LevelPtr level = levelFrom(R"(size: [80, 80]
squads:
  - {team: a, at: [15, 20], members: &four [{count: 4, health: 10000}]}
  - {team: b, at: [65, 20], members: *four}
  - {team: c, at: [40, 63], members: *four})");
    const Frame last = framesOf(level, 1, 20).back();
    for (const ai::SquadSnapshot& squad : last.minds.squads) {
        EXPECT_EQ(squad.confidence, ai::Confidence::Neutral);
    }
}

TEST(Squad, TheFarmGuardKeepsToItsZoneAndMansItsFortification) {
    const LevelPtr level = shippedLevel("farmhouse");
    int mostManned = 0;
    Metres farthest = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        bool pressed = false;
        play(level, seed, 300, [&](const Frame& frame) {
            const ai::SquadSnapshot* guard = frame.squad({2});
            pressed = pressed || guard == nullptr || guard->state == SquadState::Press;
            for (const SoldierId id : pressed ? std::vector<SoldierId>{} : guard->members) {
                farthest = std::max(farthest, ai::distanceOutside(level->map.zones[0].zone.outline,
                                                                  frame.soldier(id)->position()));
                mostManned = std::max(mostManned, guard->fortifications[0].manned);
            }
        });
    }
    EXPECT_EQ(mostManned, 2);
    EXPECT_LT(farthest, 8); // a dash from a grenade
}

TEST(Squad, EachSideHasAFrontlineThatFacesTheOtherWithALaneEach) {
    const Frame frame = framesOf(shippedLevel("crossroads"), 1, 20).back();
    for (const ai::SquadSnapshot& squad : frame.minds.squads) {
        ASSERT_TRUE(squad.frontline);
        EXPECT_GT(squad.frontline->direction.x * (squad.id == SquadId{1} ? 1 : -1), 0.9F);
        std::set<std::optional<int>> lanes;
        for (const SoldierId id : squad.members) {
            lanes.insert(frame.mind(id)->lane);
        }
        EXPECT_EQ(lanes.size(), squad.members.size());
    }
}

TEST(Squad, WithNoOrdersTwoSquadsSearchUntilTheyMeet) {
    const LevelPtr level = levelFrom(R"(size: [200, 120]
obstacles: [{rect: [60, 0, 2, 90]}, {rect: [138, 30, 2, 90]}]
squads: [{team: a, at: [10, 10], members: [{count: 3}]}, {team: b, at: [190, 110], control: individual, members: [{count: 3}]}])");
    const std::vector<Frame> frames = framesOf(level, 1, 300);
    EXPECT_THAT(statesOf(frames, {1}), IsSupersetOf({SquadState::Search, SquadState::FormUp}));
    EXPECT_TRUE(statesOf(frames, {2}).empty());
    EXPECT_TRUE(frames.back().result->winner);
}

} // namespace
} // namespace sandtable::test

#include "tests/support/support.hpp"
#include <set>

namespace sandtable::test {

namespace {

/// Five of a faction, with the same rifles as any other, attack four soldiers over scattered cover.
LevelPtr attackBy(const std::string& faction) {
    return levelFrom(R"(size: [130, 80]
obstacles: [{kind: low, rect: [40, 28, 1, 8]}, {kind: low, rect: [42, 46, 1, 8]}, {kind: low, rect: [60, 36, 1, 8]},
            {rect: [58, 14, 6, 6]}, {rect: [58, 60, 6, 6]}, {kind: low, rect: [84, 30, 1, 20]}]
zones: [{name: line, kind: defend, rect: [85, 26, 10, 28]}]
squads:
  - {name: them, team: red, at: [20, 40], goal: [88, 40], members: [{count: 5}]}
  - {team: blue, at: [87, 40], facing: 180, zones: [line], members: [{count: 4}]}
)",
                     {"squads.them.faction=" + faction});
}

struct Manner {
    double spacing = 0;     ///< The mean distance from each to his nearest friend, on the march.
    double callouts = 0;    ///< The share of their time in which they have just called out.
    double inCover = 0;     ///< The share of their time.
    double breakingOff = 0; ///< The share of the time that they run round to another side.
};

Manner mannerOf(const std::string& faction) {
    Manner sum;
    double soldierTicks = 0;
    for (const std::uint64_t seed : {1, 2, 3}) {
        play(attackBy(faction), seed, 40, [&](const Frame& frame) {
            for (const ai::SoldierSnapshot& mind : frame.minds.soldiers) {
                if (mind.id.value > 5) {
                    continue;
                }
                ++soldierTicks;
                sum.callouts += mind.callout != ai::Callout::None && mind.calloutAge < 1 ? 1 : 0;
                sum.inCover += mind.cover ? 1 : 0;
                sum.breakingOff += running(frame, {1}, "hit_and_run") != nullptr ? 1 : 0;
            }
            if (frame.tick == 5 * ticksPerSecond) {
                const auto ys = std::ranges::minmax(std::span(frame.soldiers).first(5), {},
                                                    [](const SoldierFrame& s) { return s.position().y; });
                sum.spacing += (ys.max.position().y - ys.min.position().y) / 4 / 3;
            }
        });
    }
    return {sum.spacing, sum.callouts / soldierTicks, sum.inCover / soldierTicks,
            sum.breakingOff / soldierTicks};
}

TEST(Factions, TheStockOnesFightInWaysThatCanBeMeasuredApart) {
    const Manner army = mannerOf("army");
    const Manner militia = mannerOf("militia");
    const Manner scavengers = mannerOf("scavengers");
    EXPECT_GT(militia.spacing, 1.3 * army.spacing);
    EXPECT_GT(militia.callouts, army.callouts);
    EXPECT_GT(scavengers.breakingOff, 0.1);
    EXPECT_EQ(army.breakingOff, 0);
    EXPECT_GT(army.inCover, 0.2);
    EXPECT_EQ(mannerOf("horde").inCover, 0);
}

TEST(Factions, AHordeSwarmsFromSeveralSidesAndNeverSheltersOrRetreats) {
    const LevelPtr level = caseNamed("horde", {"squads.horde.faction=horde", "archetypes.zombie.health=400"});
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        std::set<Degrees> bearings;
        std::set<SoldierId> arrived;
        play(level, seed, 60, [&](const Frame& frame) {
            const ai::SquadSnapshot* prey = frame.squad({1});
            for (const ai::SoldierSnapshot& mind : frame.minds.soldiers) {
                if (mind.id.value <= 3 || prey == nullptr) {
                    continue;
                }
                ASSERT_FALSE(mind.cover);
                ASSERT_EQ(frame.soldier(mind.id)->body.stance, ai::Stance::Stand);
                ASSERT_NE(frame.squad(mind.squad)->state, ai::SquadState::Retreat);
                const Vec2 offset =
                    frame.soldier(mind.id)->position() - frame.soldier(prey->members[0])->position();
                if (length(offset) < 8 && arrived.insert(mind.id).second) {
                    bearings.insert(ai::headingOf(offset));
                }
            }
        });
        ASSERT_FALSE(bearings.empty());
        EXPECT_GT(*bearings.rbegin() - *bearings.begin(), 90) << "seed " << seed;
    }
}

const std::string hut = R"(size: [70, 50]
obstacles:
  - {line: [[30, 19], [42, 19], [42, 31], [30, 31], [30, 19]]}
  - {kind: doorway, rect: [29.8, 24, 0.4, 1.6]}
)";

TEST(Factions, AHordeIsDrawnByNoiseAndComesThroughEveryDoor) {
    const LevelPtr level = levelFrom(hut + R"(  - {kind: door, rect: [41.8, 24, 0.4, 1.6]}
  - {kind: door, rect: [35, 30.8, 1.6, 0.4]}
squads:
  - {team: blue, at: [33, 22], facing: 0, control: camper, members: [{health: 1000000, weapons: [{name: pistol, clips: 99}]}]}
  - {team: red, at: [39, 22], control: dummy, members: [{health: 1000000, weapons: []}]}
  - {team: red, at: [12, 8], facing: 180, faction: horde, members: [{count: 15, health: 10000}]}
)");
    std::set<ObstacleId> opened;
    std::ptrdiff_t inside = 0;
    play(level, 1, 45, [&](const Frame& frame) {
        for (const Event& event : frame.events) {
            event.type == EventType::Door ? void(opened.insert(event.obstacle)) : void();
        }
        inside = std::ranges::count_if(frame.soldiers, [](const SoldierFrame& s) {
            return Box{{30, 19}, {42, 31}}.contains(s.position());
        });
    });
    EXPECT_EQ(opened.size(), 2);
    EXPECT_GE(inside, 2 + 12);
}

TEST(Factions, ASquadGivesGroundBeforeAHordeAndHoldsADoorway) {
    const LevelPtr level = levelFrom(hut + R"(squads:
  - {team: blue, at: [24, 25], facing: 180, members: [{count: 4, weapons: [rifle]}]}
  - {team: red, at: [3, 25], goal: [24, 25], faction: horde, members: [{count: 14, health: 150}]}
)");
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const std::vector<Frame> frames = framesOf(level, seed, 60);
        const Frame* giving =
            firstFrame(frames, [](const Frame& f) { return running(f, {1}, "give_ground") != nullptr; });
        const Frame* holding =
            firstFrame(frames, [](const Frame& f) { return running(f, {1}, "garrison") != nullptr; });
        ASSERT_TRUE(giving != nullptr && holding != nullptr) << "seed " << seed;
        EXPECT_LT(giving->tick, holding->tick);
        EXPECT_TRUE(holding->squad({1})->closeQuarters);
        EXPECT_FALSE(holding->squad({2})->frontline);
    }
}

TEST(Factions, TheNarrowestTuningWinsAndReachesTheBody) {
    // Each walks as a dummy does, so his speed is that of his tuning alone.
    const std::vector<Frame> frames = framesOf(levelFrom(R"(size: [99, 60]
tuning: {move: {walk: 1}}
factions: {quick: {tuning: {move: {walk: 2}}}}
archetypes: {runner: {base: rifleman, tuning: {move: {walk: 4}}}}
squads:
  - {team: a, control: dummy, at: [5, 10], patrol: [[95, 10], [5, 10]], members: [rifleman]}
  - {team: a, control: dummy, at: [5, 20], patrol: [[95, 20], [5, 20]], faction: quick, members: [rifleman]}
  - {team: a, control: dummy, at: [5, 30], patrol: [[95, 30], [5, 30]], faction: quick, tuning: {move: {walk: 3}}, members: [rifleman]}
  - {team: a, control: dummy, at: [5, 40], patrol: [[95, 40], [5, 40]], faction: quick, tuning: {move: {walk: 3}}, members: [runner]}
)"),
                                               1, 2.5);
    for (std::size_t i = 0; i < 4; ++i) {
        EXPECT_NEAR(length(frames.back().soldiers[i].body.velocity), static_cast<float>(i + 1), 0.15);
    }
}

TEST(Factions, ArmourCountsOnlyOnTheSideThatIsHit) {
    const auto damageFacing = [](int facing) {
        const std::vector<Frame> frames =
            framesOf(levelFrom(R"(size: [40, 20]
weapons: {rifle: {hit_zones: false, damage: 20}}
squads:
  - {team: blue, at: [10, 10], facing: 0, members: [{weapons: [rifle]}]}
  - {name: heavy, team: red, at: [18, 10], control: dummy, members: [{armour: 300, side_armour: 100, back_armour: 0, health: 9999}]}
)",
                               {"squads.heavy.facing=" + std::to_string(facing)}),
                     1, 5);
        const Frame* hit =
            firstFrame(frames, [](const Frame& f) { return f.soldiers[1].body.health < 9999; });
        return hit != nullptr ? 9999 - hit->soldiers[1].body.health : 0;
    };
    const float behind = damageFacing(0);
    // The torso takes 100 / (100 + armour) of a wound, and rifle rounds meet 70% of armour.
    EXPECT_NEAR(behind, 20, 0.1);
    EXPECT_NEAR(damageFacing(90), 20 / 1.7, 0.1);
    EXPECT_NEAR(damageFacing(180), 20 / 3.1, 0.1);
}

Tick firstShotBy(std::span<const Frame> frames, SoldierId soldier) {
    const std::vector<Tick> shots = ticksOf(frames, EventType::Shot, soldier);
    return shots.empty() ? -1 : shots[0];
}

TEST(FireDiscipline, AnAmbushWaitsForTheKillZoneAndThenAllFireWithinASecond) {
    const LevelPtr level = caseNamed("ambush", {"squads.ambush.fire=ambush"});
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const std::vector<Frame> frames = framesOf(level, seed, 16);
        const Frame* onBridge = firstFrame(frames, [](const Frame& f) {
            return std::ranges::any_of(std::span(f.soldiers).first(4),
                                       [](const SoldierFrame& s) { return s.position().x > 27.5F; });
        });
        ASSERT_NE(onBridge, nullptr);
        std::set<Tick> first;
        for (std::uint32_t id = 5; id <= 8; ++id) {
            first.insert(firstShotBy(frames, {id}));
        }
        EXPECT_GE(*first.begin(), onBridge->tick) << "seed " << seed;
        EXPECT_LE(*first.rbegin() - *first.begin(), ticksPerSecond) << "seed " << seed;
        EXPECT_TRUE(
            ticksOf(std::span(frames).first(static_cast<std::size_t>(onBridge->tick)), EventType::Shot, {1})
                .empty());
    }
}

TEST(FireDiscipline, HoldNeverFiresAndReturnWaitsToBeFiredOn) {
    const std::string map = R"(size: [60, 30]
squads:
  - {name: ours, team: blue, at: [15, 15], facing: 0, members: [{health: 9999}]}
  - {name: theirs, team: red, at: [35, 15], facing: 180, fire: hold, members: [{health: 9999}]}
triggers: [{when: time, after: 5, do: set, squad: theirs, fire: free}]
)";
    const std::vector<Frame> returning = framesOf(levelFrom(map, {"squads.ours.fire=return"}), 1, 12);
    EXPECT_GE(firstShotBy(returning, {2}), 5 * ticksPerSecond);
    EXPECT_GT(firstShotBy(returning, {1}), firstShotBy(returning, {2}));
    const std::vector<Frame> holding = framesOf(levelFrom(map, {"squads.ours.fire=hold"}), 1, 12);
    EXPECT_EQ(firstShotBy(holding, {1}), -1);
    EXPECT_TRUE(ticksOf(holding, EventType::Throw, {1}).empty());
}

} // namespace

} // namespace sandtable::test

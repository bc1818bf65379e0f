#include "tests/support/buildings.hpp"
#include "tests/support/support.hpp"

#include <map>
#include <set>

namespace sandtable::test {
namespace {

using testing::Contains;

constexpr SquadId firstSquad{1};

/// A hall from x 20 to 30, with a door at each end of its east wall into a back room that reaches to x 40.
const std::string hallAndRoom = R"(size: [50, 40]
obstacles:
  - {line: [[20, 10], [40, 10], [40, 30], [20, 30], [20, 10]]}
  - {line: [[30, 10], [30, 30]]}
  - {kind: door, name: front, rect: [19.8, 19.3, 0.4, 1.4]}
  - {kind: door, name: north, rect: [29.8, 13.3, 0.4, 1.4]}
  - {kind: door, name: south, state: locked, rect: [29.8, 25.3, 0.4, 1.4]}
)";
const Box hall{{20, 10}, {30, 30}};
const Box backRoom{{30, 10}, {40, 30}};

/// The kinds of the regions that have a point in a box, at a height.
std::map<ai::RegionId, ai::RegionKind> regionsIn(const Frame& frame, const Box& box, Metres height = 0) {
    std::map<ai::RegionId, ai::RegionKind> found;
    for (const ai::GroundPatch& patch : frame.minds.ground.patches) {
        for (int bit = 0; bit < 32; ++bit) {
            if ((patch.points >> bit & 1U) != 0 && box.contains(patch.cell(bit).xy()) &&
                std::abs(patch.position.z - height) < 0.5F) {
                found[patch.region] = patch.kind;
            }
        }
    }
    return found;
}

bool hasPortal(const Frame& frame, ai::PortalKind kind, Vec2 place, Metres within = 1) {
    return std::ranges::any_of(frame.minds.ground.portals, [&](const ai::PortalPlace& portal) {
        return portal.kind == kind && distance(portal.position.xy(), place) < within;
    });
}

/// The number of points in a box at which a team thinks that an enemy may be.
int suspectPointsIn(const Frame& frame, TeamId team, const Box& box) {
    const ai::GroundSnapshot& ground = frame.minds.ground;
    const auto picture = std::ranges::find(ground.pictures, team, &ai::TeamPicture::team);
    int count = 0;
    for (std::size_t i = 0; picture != ground.pictures.end() && i < picture->enemyMayBe.size(); ++i) {
        for (int bit = 0; bit < 32; ++bit) {
            count +=
                (picture->enemyMayBe[i] >> bit & 1U) != 0 && box.contains(ground.patches[i].cell(bit).xy())
                    ? 1
                    : 0;
        }
    }
    return count;
}

TEST(Survey, FindsEachRoomAndTheDoorsBetweenThem) {
    const Frame frame =
        framesOf(levelFrom(hallAndRoom + "squads: [{team: a, at: [10, 20], members: [rifleman]}]"), 1, 8)
            .back();
    const auto first = regionsIn(frame, hall.grown(-0.5F));
    const auto second = regionsIn(frame, backRoom.grown(-0.5F));
    ASSERT_FALSE(first.empty() || second.empty());
    for (const auto& [region, kind] : first) {
        EXPECT_EQ(kind, ai::RegionKind::Room);
        EXPECT_FALSE(second.contains(region));
    }
    EXPECT_THAT(regionsIn(frame, {{0, 0}, {15, 40}}),
                testing::Each(testing::Pair(testing::_, ai::RegionKind::Open)));
    for (const Vec2 door : {Vec2{20, 20}, Vec2{30, 14}}) {
        EXPECT_TRUE(hasPortal(frame, ai::PortalKind::Door, door)) << door.x;
    }
}

TEST(Survey, ClimbsTheStairsAndFindsAWindow) {
    const Frame frame =
        framesOf(levelFrom(scene::house + "squads: [{team: a, at: [10, 20], members: [rifleman]}]"), 1, 10)
            .back();
    EXPECT_FALSE(regionsIn(frame, {{22, 16}, {38, 28}}, 3).empty());
    EXPECT_TRUE(hasPortal(frame, ai::PortalKind::Stairs, {29, 11.8F}, 4.5F));
    EXPECT_TRUE(hasPortal(frame, ai::PortalKind::Window, {20, 15}, 1.5F));
}

TEST(Survey, KeepsNearTheSoldiersOnAVastMap) {
    const Frame frame =
        framesOf(levelFrom("size: [2000, 2000]\nsquads: [{team: a, at: [1000, 1000], members: [rifleman]}]"),
                 1, 20)
            .back();
    EXPECT_FALSE(regionsIn(frame, around({1030, 1000}, 3)).empty());
    for (const ai::GroundPatch& patch : frame.minds.ground.patches) {
        EXPECT_LT(distance(patch.position.xy(), {1000, 1000}), 150);
    }
}

TEST(Picture, ALostEnemyMayBeAnywhereThatHeCanWalkToAndNobodyIsLooking) {
    // He walks out of sight behind a wall. The shed is shut on every side.
    const std::vector<Frame> frames = framesOf(levelFrom(R"(size: [70, 50]
obstacles: [{rect: [35, 8, 1, 42]}, {line: [[42, 10], [48, 10], [48, 16], [42, 16], [42, 10]]}]
zones: [{name: post, kind: defend, rect: [8, 2, 4, 4]}]
squads:
  - {team: blue, at: [10, 4], facing: 0, zones: [post], members: [{weapons: []}]}
  - {team: red, at: [38, 3], control: dummy, patrol: [[38, 45], [39, 45]], members: [{weapons: []}]})"),
                                               1, 16);
    EXPECT_EQ(suspectPointsIn(frames[tickAt(0.5)], {1}, {{0, 0}, {70, 50}}), 0);
    EXPECT_GT(suspectPointsIn(frames.back(), {1}, {{36, 17}, {42, 30}}), 3);
    EXPECT_EQ(suspectPointsIn(frames.back(), {1}, {{42.5F, 10.5F}, {47.5F, 15.5F}}), 0);
    EXPECT_EQ(suspectPointsIn(frames.back(), {1}, {{12, 2}, {20, 6}}), 0);
}

TEST(ClearRooms, TheyStackBesideTheDoorAndGoToDifferentCorners) {
    const LevelPtr level = levelFrom(hallAndRoom + R"(squads:
  - {team: blue, at: [8, 20], goal: [36, 14], members: [{count: 4}]}
  - {team: red, at: [47, 37], control: dummy, members: [{weapons: []}]})");
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const std::vector<Frame> frames = framesOf(level, seed, 30);
        const Frame* opening = firstFrame(frames, [](const Frame& frame) {
            return std::ranges::count(frame.events, EventType::Door, &Event::type) > 0;
        });
        ASSERT_NE(opening, nullptr);
        const auto besideTheDoor = [](const SoldierFrame& s) {
            return s.position().x > 18.7F && s.position().x < 20 && std::abs(s.position().y - 20) > 0.7F &&
                   std::abs(s.position().y - 20) < 3.5F;
        };
        EXPECT_GE(std::ranges::count_if(opening->soldiers, besideTheDoor), 2) << "seed " << seed;
        const auto anyoneIn = [](const Frame& frame, const Box& corner) {
            return std::ranges::any_of(frame.soldiers,
                                       [&](const SoldierFrame& s) { return corner.contains(s.position()); });
        };
        EXPECT_NE(firstFrame(frames,
                             [&](const Frame& frame) {
                                 return anyoneIn(frame, {{20, 15}, {22.5F, 18.3F}}) &&
                                        anyoneIn(frame, {{20, 21.7F}, {22.5F, 25}});
                             }),
                  nullptr)
            << "seed " << seed;
        EXPECT_TRUE(anyoneIn(frames[tickAt(20)], backRoom)) << "seed " << seed;
    }
}

TEST(ClearRooms, AGrenadeGoesInFirstWhenAnEnemyIsHeardInside) {
    // He paces beside the wall, where they hear him and cannot see him from the door.
    const LevelPtr level = levelFrom(hallAndRoom + R"(squads:
  - {team: blue, at: [26, 17], goal: [36, 14], members: [{count: 4}]}
  - {team: red, at: [32, 18], control: dummy, patrol: [[32, 18], [32, 19.5]], members: [{weapons: [], health: 2000}]})");
    int thrownFirst = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const std::vector<Frame> frames = framesOf(level, seed, 40);
        const Frame* blast = firstFrame(frames, [](const Frame& frame) {
            return std::ranges::any_of(frame.events, [](const Event& e) {
                return e.type == EventType::Explosion && backRoom.contains(e.from.xy());
            });
        });
        const Frame* entry = firstFrame(frames, [](const Frame& frame) {
            return std::ranges::any_of(frame.soldiers, [](const SoldierFrame& s) {
                return s.team == TeamId{1} && backRoom.grown(-0.6F).contains(s.position());
            });
        });
        thrownFirst += blast != nullptr && (entry == nullptr || blast->tick <= entry->tick) ? 1 : 0;
    }
    EXPECT_GE(thrownFirst, 4);
}

TEST(ClearRooms, TheyGoOnUpstairs) {
    const LevelPtr level = levelFrom(scene::house + R"(squads:
  - {team: blue, at: [8, 20], goal: [26, 26, 3], members: [{count: 4}]}
  - {team: red, at: [24, 27, 3], control: dummy, members: [{weapons: []}]})");
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        EXPECT_EQ(playSoundly(level, seed, 60).teams[1].alive, 0) << "seed " << seed;
    }
}

TEST(Garrison, TheyWatchTheDoorFromInsideAndFromBothSidesOfIt) {
    const Frame frame =
        framesOf(levelFrom(hallAndRoom + R"(zones: [{name: hall, kind: defend, rect: [20, 10, 10, 20]}]
squads:
  - {team: blue, at: [27, 20], facing: 180, zones: [hall], members: [{count: 4}]}
  - {team: red, at: [3, 3], control: dummy, members: [{weapons: []}]})"),
                 1, 20)
            .back();
    ASSERT_NE(running(frame, firstSquad, "garrison"), nullptr);
    std::set<bool> sides;
    for (const SoldierId id : frame.squad(firstSquad)->members) {
        const Vec2 at = frame.soldier(id)->position();
        EXPECT_TRUE(hall.contains(at));
        if (dot(ai::direction(frame.soldier(id)->body.facing), unit(Vec2{20, 20} - at)) > 0.95F) {
            sides.insert(at.y < 20);
        }
    }
    EXPECT_EQ(sides.size(), 2);
}

TEST(IndoorFlank, TwoGoRoundToAnotherDoorWhileTheRestStay) {
    // The enemy's room has a door to the west, and another to the north that a passage leads to.
    const LevelPtr level = levelFrom(R"(size: [30, 20]
obstacles:
  - {line: [[0, 6], [30, 6]]}
  - {line: [[15, 6], [15, 20]]}
  - {kind: doorway, rect: [14.8, 14.3, 0.4, 1.4]}
  - {kind: doorway, rect: [4.3, 5.8, 1.4, 0.4]}
  - {kind: door, rect: [24.3, 5.8, 1.4, 0.4]}
squads:
  - {team: blue, at: [6, 14], facing: 0, courage: 100, members: [{count: 6, weapons: [rifle]}]}
  - {team: red, at: [26, 18.5], control: dummy, patrol: [[16.5, 9], [16.5, 10.5]], members: [{weapons: [], health: 100000}]})");
    std::set<std::size_t> strengths;
    bool gotRound = false;
    play(level, 1, 60, [&](const Frame& frame) {
        if (const ai::ManoeuvreReport* flank = running(frame, firstSquad, "flank");
            flank != nullptr && frame.squad(firstSquad)->closeQuarters) {
            strengths.insert(flank->soldiers.size());
            gotRound = gotRound || distance(frame.soldier(flank->soldiers[0])->position(), {25, 5}) < 3;
        }
    });
    EXPECT_THAT(strengths, Contains(2));
    EXPECT_TRUE(gotRound);
}

TEST(FireInRanks, InAPassageThoseBehindFireOverThoseInFront) {
    const std::string passage = R"(size: [60, 10]
obstacles: [{rect: [0, 0, 60, 4.3]}, {rect: [0, 5.7, 60, 4.3]}]
zones: [{name: post, kind: defend, rect: [8, 4.3, 5, 1.4]}]
squads:
  - {name: a, team: blue, facing: 0, zones: [post], manoeuvres: {garrison: 0}, members: [{at: [9.5, 5], weapons: [rifle]}, {at: [11, 5], weapons: [rifle]}]}
  - {team: red, at: [28, 5], control: dummy, members: [{weapons: [], health: 100000}]}
tuning:
  cover: {spacing: 1}
)" + scene::steadyNerves;
    const Summary inRanks = play(levelFrom(passage), 1, 20);
    const Summary oneBehindTheOther =
        play(levelFrom(passage, {"squads.a.manoeuvres.fire_in_ranks=0"}), 1, 20);
    EXPECT_GT(inRanks.teams[0].shots, oneBehindTheOther.teams[0].shots * 3 / 2);
    EXPECT_EQ(inRanks.teams[0].friendlyDamage, 0);
}

} // namespace
} // namespace sandtable::test

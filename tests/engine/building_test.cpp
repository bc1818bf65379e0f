#include "engine/fight/design_check.hpp"
#include "engine/physics/flight.hpp"

#include <fmt/core.h>
#include <sandtable/core/random.hpp>

#include "tests/support/buildings.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Way {
    std::optional<Metres> length;
    std::vector<ai::LinkKind> links;
};

Way wayOver(const NavMesh& mesh, Vec3 from, Vec3 to) {
    NavQuery query(mesh);
    std::vector<Vec3> corners;
    std::vector<ai::RouteLink> links;
    Way way;
    if (query.route(from, to, corners, &links) == ai::RouteStatus::Complete) {
        way.length = ai::pathLength(corners);
        std::ranges::transform(links, std::back_inserter(way.links), &ai::RouteLink::kind);
    }
    return way;
}

Way wayIn(const std::string& map, Vec3 from, Vec3 to, const std::vector<std::string>& overrides = {}) {
    return wayOver(levelFrom(map, overrides)->navMesh, from, to);
}

std::vector<std::string> buildingWarnings(const std::string& map,
                                          const std::vector<std::string>& overrides = {}) {
    std::vector<std::string> messages;
    for (const Diagnostic& warning : designWarnings(*levelFrom(map, overrides))) {
        messages.push_back(warning.message);
    }
    return messages;
}

const ModeDef& fragOf(const Level& level) {
    return std::ranges::find(level.map.rules.weapons, "frag", &WeaponDef::name)->modes[0];
}

TEST(Buildings, AFloorStopsALineBetweenStoreysExceptAtTheStairwell) {
    const LevelPtr level = levelFrom(scene::house);
    const Terrain& terrain = level->terrain;
    EXPECT_FALSE(terrain.clear({25, 20, 1.6F}, {30, 20, 4.6F}, Medium::Penetrating));
    // The line rises 3 m, and meets the floor after 1.4 m of that.
    EXPECT_NEAR(terrain.cast({25, 20, 1.6F}, {30, 20, 4.6F}, Medium::Solid).fraction, 1.4F / 3, 1e-3F);
    EXPECT_TRUE(terrain.clear({24, 11.8F, 1.6F}, {33, 11.8F, 4.6F}, Medium::Solid));
    EXPECT_TRUE(terrain.clear({22, 20, 4.6F}, {38, 20, 4.6F}, Medium::Solid));
}

TEST(Buildings, AWallAndAWindowAreOnTheirOwnStoreyAlone) {
    const LevelPtr level = levelFrom(scene::house + "  - {kind: wall, storey: 1, rect: [30, 20, 1, 6]}");
    const Terrain& terrain = level->terrain;
    EXPECT_TRUE(terrain.clear({25, 23, 1.6F}, {35, 23, 1.6F}, Medium::Solid));
    EXPECT_FALSE(terrain.clear({25, 23, 4.6F}, {35, 23, 4.6F}, Medium::Solid));
    EXPECT_TRUE(terrain.clear({15, 15, 4.6F}, {25, 15, 4.6F}, Medium::Solid));
    EXPECT_FALSE(terrain.clear({15, 15, 1.6F}, {25, 15, 1.6F}, Medium::Solid));
    EXPECT_NEAR(*wayOver(level->navMesh, {25, 23, 0}, {35, 23, 0}).length, 10, 0.01F);
    EXPECT_GT(*wayOver(level->navMesh, {25, 23, 3}, {35, 23, 3}).length, 11.5F);
}

TEST(Buildings, AnOpeningHighInATallWallCutsThatStoreyAlone) {
    const LevelPtr level = levelFrom(R"(size: [40, 20]
obstacles:
  - {kind: wall, line: [[20, 0], [20, 20]], height: 9}
  - {kind: window, storey: 1, rect: [19.8, 9, 0.4, 2]})");
    for (const auto& [height, open] :
         {std::pair{1.6F, false}, {3.5F, false}, {4.6F, true}, {7.6F, false}, {9.1F, true}}) {
        EXPECT_EQ(level->terrain.clear({15, 10, height}, {25, 10, height}, Medium::Solid), open) << height;
    }
}

TEST(Buildings, AShutDoorStopsSightAndLightRoundsAndItsFrameStopsAll) {
    for (const std::string state : {"open", "closed", "locked"}) {
        const LevelPtr level = levelFrom(scene::oneDoor, {"obstacles.gate.state=" + state});
        EXPECT_EQ(level->terrain.clear({15, 10, 1.6F}, {25, 10, 1.6F}, Medium::Solid), state == "open");
        EXPECT_TRUE(level->terrain.clear({15, 10, 1.6F}, {25, 10, 1.6F}, Medium::Penetrating));
        EXPECT_FALSE(level->terrain.clear({15, 10, 2.5F}, {25, 10, 2.5F}, Medium::Penetrating));
        EXPECT_EQ(NavQuery(level->navMesh).walkable({15, 10, 0}, {25, 10, 0}), state == "open");
        EXPECT_THAT(wayOver(level->navMesh, {15, 10, 0}, {25, 10, 0}).links, ElementsAre(ai::LinkKind::Door));
    }
}

TEST(Buildings, ARouteUpstairsIsMeasuredAlongTheStairs) {
    // It is 3 m to the foot, 6 m along and 3 m up, and 3 m on.
    EXPECT_NEAR(*wayIn(scene::house, {23, 11.8F, 0}, {35, 11.8F, 3}).length, 6 + std::hypot(6.0F, 3.0F),
                0.15F);
    EXPECT_GT(*wayIn(scene::house, {30, 25, 0}, {30, 25, 3}).length, 28);
    EXPECT_FALSE(wayIn(scene::house, {30, 25, 0}, {30, 25, 3}, {"obstacles.stairs.kind=water"}).length);
    const LevelPtr level = levelFrom(scene::house);
    EXPECT_FALSE(NavQuery(level->navMesh).walkable({25, 25, 0}, {30, 25, 3}));
}

TEST(Buildings, OneFlightOfStairsMayStandOverAnother) {
    const std::string tower = scene::house + R"(  - {kind: stairs, storey: 1, rect: [26, 11, 6, 1.6]}
  - {kind: floor, storey: 2, rect: [20, 10, 20, 20]})";
    EXPECT_TRUE(wayIn(tower, {10, 20, 0}, {30, 25, 6}).length);
    EXPECT_TRUE(wayIn(tower, {10, 20, 0}, {30, 25, 9}, {"storey_height=4.5"}).length);
}

TEST(Buildings, DoorsAndStairsCanBePassedAtAnyPlaceAndAngle) {
    ai::Random random(16, 0);
    for (int i = 0; i < 60; ++i) {
        const Vec2 centre{random.between(11, 15), random.between(11, 15)};
        const Degrees angle = i % 4 == 0 ? 0 : random.between(0, 360);
        const Vec2 way = ai::direction(angle);
        const auto rect = [&](Vec2 middle, Vec2 size) {
            return fmt::format("rect: [{}, {}, {}, {}], angle: {}", middle.x - size.x / 2,
                               middle.y - size.y / 2, size.x, size.y, angle);
        };
        const std::string door = fmt::format("size: [26, 26]\nobstacles: [{{{}}}, {{kind: door, {}}}]",
                                             rect(centre, {0.4F, 90}), rect(centre, {0.4F, 1.0F}));
        EXPECT_NEAR(wayIn(door, {centre - way * 3, 0}, {centre + way * 3, 0}).length.value_or(0), 6, 0.3F)
            << door;
        const std::string stairs =
            fmt::format("size: [26, 26]\nobstacles: [{{kind: floor, storey: 1, {}}}, {{kind: stairs, {}}}]",
                        rect(centre, {12, 8}), rect(centre, {4, 1.2F}));
        EXPECT_NEAR(wayIn(stairs, {centre - way * 4, 0}, {centre + way * 4, 3}).length.value_or(0), 9, 0.4F)
            << stairs;
    }
}

TEST(Buildings, ARouteGoesRoundALockedDoorIfThatIsNear) {
    const std::string map = scene::oneDoor + "  - {kind: doorway, rect: [19.8, 14.4, 0.4, 1.2]}";
    EXPECT_NEAR(*wayIn(map, {15, 10, 0}, {25, 10, 0}).length, 10, 0.1F);
    EXPECT_GT(*wayIn(map, {15, 10, 0}, {25, 10, 0}, {"obstacles.gate.state=locked"}).length, 13);
}

TEST(Buildings, ALadderLeadsBothWaysAndADropOnlyDown) {
    EXPECT_THAT(wayIn(scene::deck, {10, 10, 0}, {25, 10, 3}).links, ElementsAre(ai::LinkKind::Ladder));
    EXPECT_THAT(wayIn(scene::deck, {25, 10, 3}, {25, 10, 0}).links, ElementsAre(ai::LinkKind::Ladder));
    const std::vector<std::string> drop{"obstacles.ladder={kind: drop, storey: 1, at: [29.7, 10]}"};
    EXPECT_THAT(wayIn(scene::deck, {25, 10, 3}, {35, 10, 0}, drop).links, ElementsAre(ai::LinkKind::Drop));
    EXPECT_FALSE(wayIn(scene::deck, {35, 10, 0}, {25, 10, 3}, drop).length);
}

TEST(Buildings, ALadderLeadsOverAParapetButNotThroughAWall) {
    const std::string edge = ", storey: 1, line: [[20, 5], [20, 15]]}";
    EXPECT_TRUE(wayIn(scene::deck + "  - {kind: low" + edge, {10, 10, 0}, {25, 10, 3}).length);
    EXPECT_FALSE(wayIn(scene::deck + "  - {kind: wall" + edge, {10, 10, 0}, {25, 10, 3}).length);
    EXPECT_THAT(buildingWarnings(scene::deck + "  - {kind: wall" + edge),
                ElementsAre(HasSubstr("ladder leads nowhere")));
}

TEST(Buildings, OnlyAWallThatIsMarkedIsVaulted) {
    const std::string map = "size: [40, 20]\nobstacles: [{kind: low, rect: [20, 0, 0.6, 20], vault: true}]";
    EXPECT_THAT(wayIn(map, {15, 10, 0}, {25, 10, 0}).links, ElementsAre(ai::LinkKind::Vault));
    EXPECT_NEAR(*wayIn(map, {15, 10, 0}, {25, 10, 0}).length, 10, 0.3F);
    EXPECT_FALSE(wayIn(map, {15, 10, 0}, {25, 10, 0}, {"obstacles.1.vault=false"}).length);
}

TEST(Buildings, AFloorBridgesTwoPlatformsOverAPath) {
    const std::string map = R"(size: [40, 30]
obstacles:
  - {kind: platform, rect: [0, 0, 15, 30], height: 3}
  - {kind: platform, rect: [25, 0, 15, 30], height: 3}
  - {kind: floor, storey: 1, rect: [15, 12, 10, 6]})";
    EXPECT_NEAR(*wayIn(map, {5, 15, 3}, {35, 15, 3}).length, 30, 0.1F);
    EXPECT_NEAR(*wayIn(map, {20, 3, 0}, {20, 27, 0}).length, 24, 0.1F);
    EXPECT_FALSE(wayIn(map, {20, 15, 0}, {20, 15, 3}).length);
}

TEST(Buildings, ADoorElsewhereDoesNotChangeWhatCanBeSteppedOnto) {
    for (const std::string height : {"0.3", "0.4"}) {
        const std::string map = std::string(scene::oneDoor)
                                    .append("  - {kind: platform, rect: [5, 5, 8, 8], height: ")
                                    .append(height)
                                    .append("}");
        EXPECT_EQ(wayIn(map, {2, 9, 0}, {9, 9, 0}).length.has_value(), height == "0.3");
    }
}

TEST(Buildings, AWallThatFallsOpensRoutesAndLinesAndTakesOnlyItsOwnCoverWithIt) {
    const LevelPtr level = levelFrom(R"(size: [40, 20]
obstacles:
  - {kind: low, rect: [20, 0, 0.6, 20], health: 100}
  - {kind: low, rect: [5, 8, 1, 4]})");
    Terrain now = level->terrain;
    NavMesh mesh(level->navMesh);
    std::vector<ai::CoverSlot> before;
    level->cover.near({20, 10}, 30, now, before);
    EXPECT_FALSE(wayOver(mesh, {15, 10, 0}, {25, 10, 0}).length);

    now.setState({1}, BarrierState::Destroyed);
    mesh.update(now, std::array{ObstacleId{1}});
    EXPECT_NEAR(wayOver(mesh, {15, 10, 0}, {25, 10, 0}).length.value_or(0), 10, 0.01F);
    EXPECT_TRUE(now.clear({15, 10, 0.5F}, {25, 10, 0.5F}, Medium::Solid));
    EXPECT_FALSE(wayOver(level->navMesh, {15, 10, 0}, {25, 10, 0}).length) << "other fights keep the wall";
    std::vector<ai::CoverSlot> after;
    level->cover.near({20, 10}, 30, now, after);
    EXPECT_GT(std::erase_if(before, [](const ai::CoverSlot& slot) { return slot.hide.x > 15; }), 20);
    ASSERT_EQ(after.size(), before.size());
    EXPECT_TRUE(std::ranges::equal(after, before, {}, &ai::CoverSlot::id, &ai::CoverSlot::id));
}

TEST(Buildings, EachSlotIsOnWalkableGroundOfItsOwnStoreyAndADoorwayGivesCoverOnceOpen) {
    const LevelPtr level = levelFrom(scene::house);
    const NavQuery query(level->navMesh);
    Terrain now = level->terrain;
    std::vector<ai::CoverSlot> slots;
    level->cover.near({20, 15}, 1.5F, now, slots);
    ASSERT_EQ(slots.size(), 1) << "behind the window, and none in the air before it";
    EXPECT_NEAR(slots[0].hide.z, 3, 0.01F);
    level->cover.near({30, 20}, 40, now, slots);
    for (const ai::CoverSlot& slot : slots) {
        EXPECT_TRUE(query.nearest(slot.hide, 0.05F, {.rise = 0.3F}) && query.walkable(slot.hide, slot.fire));
    }
    level->cover.near({20, 19.7F}, 2, now, slots);
    EXPECT_THAT(slots, IsEmpty());
    now.setState({2}, BarrierState::Open);
    level->cover.near({20, 19.7F}, 2, now, slots);
    EXPECT_EQ(slots.size(), 4) << "at each jamb, inside and out";
}

TEST(Buildings, AGrenadeGoesThroughAWindowStopsAtACeilingAndBouncesDownStairs) {
    const LevelPtr level = levelFrom(scene::house);
    const ModeDef& frag = fragOf(*level);
    // It reaches the window, 8 m off and 2.9 m up, after 1 s.
    const Vec3 lob{8, 0, 2.9F + frag.gravity / 2};
    const Vec3 inside = fly(level->terrain, frag, {12, 15, 1.65F}, lob).end;
    EXPECT_GT(inside.x, 20.2F);
    EXPECT_NEAR(inside.z, 3, 0.1F);
    const Vec3 outside = fly(level->terrain, frag, {12, 18, 1.65F}, lob).end;
    EXPECT_LT(outside.x, 19.8F);
    EXPECT_NEAR(outside.z, 0, 0.1F);

    std::vector<Vec3> path;
    EXPECT_NEAR(fly(level->terrain, frag, {25, 20, 1.65F}, {2, 0, 12}, &path).firstContact.z, 3, 0.05F);
    EXPECT_LT(std::ranges::max(path, {}, &Vec3::z).z, 3);
    EXPECT_NEAR(path.back().z, 0, 0.1F);

    const ai::Flight rolled = fly(level->terrain, frag, {33, 11.8F, 4.2F}, {-3, 0, 0});
    EXPECT_GT(rolled.firstContact.z, 2);
    EXPECT_LT(rolled.end.z, 0.3F);
}

TEST(Buildings, APointTakesItsStoreyOrItsHeight) {
    const LevelPtr level = levelFrom(scene::house + R"(squads:
  - {team: a, at: [30, 20], storey: 1, members: [rifleman, {storey: 0}, {at: [25, 25]}, {at: [25, 25, 0]}]}
  - {team: b, at: [35, 25, 3], members: [rifleman]})");
    std::vector<long> heights;
    for (const Spawn& spawn : level->spawns) {
        heights.push_back(std::lround(spawn.ground.position.z * 100));
    }
    EXPECT_THAT(heights, ElementsAre(300, 0, 300, 0, 300));
}

TEST(Buildings, WhatNobodyCanReachOrPassIsWarnedOf) {
    const std::string squads = "squads: [{team: a, at: [5, 20], goal: [30, 20, 3], members: [rifleman]}]\n";
    EXPECT_THAT(buildingWarnings(scene::house + squads), IsEmpty());
    EXPECT_THAT(buildingWarnings(scene::house + squads, {"obstacles.stairs.kind=water"}),
                ElementsAre(HasSubstr("on storey 1; give it a door, stairs or a ladder"),
                            HasSubstr("cannot reach its goal")));
    EXPECT_THAT(buildingWarnings(scene::house +
                                 "  - {line: [[30, 22], [36, 22], [36, 28], [30, 28], [30, 22]]}\n" + squads),
                ElementsAre(HasSubstr("nobody can reach the room at")));
    EXPECT_THAT(buildingWarnings(scene::house + squads, {"obstacles.front.rect=[19.8, 19, 0.4, 0.7]"}),
                ElementsAre(HasSubstr("0.70 m wide")));
    EXPECT_THAT(buildingWarnings("size: [20, 20]\nobstacles: [{kind: stairs, rect: [5, 5, 6, 1.6]}]"),
                ElementsAre(HasSubstr("stairs lead nowhere")));
    EXPECT_THAT(
        buildingWarnings(scene::house + "squads: [{team: a, at: [5, 20], storey: 1, members: [rifleman]}]"),
        ElementsAre(HasSubstr("no floor to stand on at [5, 20] on storey 1")));
}

TEST(Buildings, AWrongPartIsRefusedWithItsPlace) {
    for (const auto& [entry, message] : std::vector<std::pair<std::string, std::string>>{
             {"{kind: stairs, circle: [5, 5, 2]}", "stairs must be a 'rect'"},
             {"{kind: stairs, rect: [5, 5, 1.2, 6]}", "too steep"},
             {"{kind: ladder}", "'at'"},
             {"{kind: ladder, at: [5, 5], rect: [5, 5, 1, 1]}", "has no shape"},
             {"{kind: door, rect: [5, 5, 1, 1], state: ajar}", "'ajar'"},
             {"{kind: door, rect: [5, 5, 1, 1], lintel: 1}", "nobody fits under"},
             {"{kind: wall, rect: [5, 5, 1, 1], storey: 64}", "0 to 63"},
             {"{kind: wall, rect: [5, 5, 1, 1], vault: true}", "applies only to"},
             {"{kind: platform, rect: [5, 5, 1, 1], storey: 1}", "stands on the ground"}}) {
        EXPECT_THAT(errorFrom("size: [20, 20]\nobstacles:\n  - " + entry),
                    testing::AllOf(StartsWith("map.yaml:3:"), HasSubstr(message)));
    }
}

} // namespace
} // namespace sandtable::test

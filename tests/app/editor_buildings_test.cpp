#include "app/editor/fields.hpp"
#include "app/editor/storeys.hpp"
#include "app/editor/tools/visible_area.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include "tests/support/drafting.hpp"

#include <random>

namespace sandtable::test {
namespace {

using testing::EndsWith;
const std::string plot = "size: [60, 40]\n";
const std::string oneRoom =
    plot + "obstacles:\n  - {line: [[10, 10], [20, 10], [20, 18], [10, 18], [10, 10]]} # the hall\n";
const std::string twoFloors = oneRoom +
                              "  - {kind: floor, storey: 1, rect: [10, 10, 10, 8]}\n"
                              "  - {storey: 1, line: [[10, 10], [20, 10], [20, 18], [10, 18], [10, 10]]}\n";

void setKey(Drafting& d, const Item& item, const char* key, const char* value) {
    d.editor.apply("Set", [&](Node& root, Items&) { setProperty(root, item, key, parseYaml(value, {})); });
}

TEST(EditorStoreys, WhatIsDrawnGoesOnTheStoreyOnShow) {
    Drafting d(plot);
    d.editor.showStorey(2);
    for (const Brush brush : {Brush{Tool::Obstacle, "low"},
                              {Tool::Zone, "home"},
                              {Tool::CoverBan},
                              {Tool::CoverSlot},
                              {Tool::Pickup},
                              {Tool::Squad},
                              {Tool::Member},
                              {Tool::Trigger}}) {
        d.gestures.setBrush(brush);
        d.drag({10, 10}, {20, 20});
    }
    const Map map = mapFrom(d.text());
    EXPECT_EQ(map.obstacles.at(0).storey, 2);
    EXPECT_EQ(map.zones.at(0).storey, 2);
    EXPECT_EQ(map.coverBans.at(0).storey, 2);
    for (const Vec3 point :
         {map.slots.at(0).at, map.pickups.at(0).at, map.squads.at(0).at, map.squads[0].goal.value(),
          map.squads[0].members.back().at.value(), map.triggers.at(0).goal.value()}) {
        EXPECT_EQ(point.z, 6);
    }
    EXPECT_THAT(d.text(), HasSubstr("storey: 2, goal: [20, 20], "));
}

TEST(EditorStoreys, OnlyTheStoreyOnShowIsPickedBoxedAndGivenHandles) {
    Drafting d(twoFloors);
    d.click({13, 10});
    EXPECT_EQ(d.editor.selection(), (Items{{Section::Obstacles, 0}}));
    EXPECT_FALSE(handlesOf(d.editor, 0.5F).empty());
    d.editor.showStorey(1);
    EXPECT_TRUE(handlesOf(d.editor, 0.5F).empty());
    d.click({13, 10});
    EXPECT_EQ(d.editor.selection(), (Items{{Section::Obstacles, 2}}));
    d.drag({2, 2}, {30, 30});
    EXPECT_EQ(d.editor.selection(), (Items{{Section::Obstacles, 1}, {Section::Obstacles, 2}}));
    d.editor.select({});
    d.editor.selectAll();
    EXPECT_EQ(d.editor.selection().size(), 2);
    d.editor.selectAll();
    EXPECT_EQ(d.editor.selection().size(), 3);
}

TEST(EditorStoreys, APointKeepsItsHeightThroughMovesTurnsAndPastes) {
    Drafting d(
        plot +
        "squads:\n  - {team: red, at: [10, 10, 0.5], patrol: [[12, 10, 3.25], [12, 14]], goal: [14, 14, 6], "
        "members: [gunner]}\n");
    d.editor.selectAll();
    d.editor.selectAll();
    d.editor.transformSelection("Nudge", {.shift = {1, 0}});
    d.editor.transformSelection("Rotate", {.turn = 180});
    EXPECT_THAT(d.text(),
                HasSubstr("at: [15, 14, 0.5], patrol: [[13, 14, 3.25], [13, 10]], goal: [11, 10, 6]"));
    d.editor.showStorey(1);
    d.editor.paste(copyItems(d.editor.shown(), d.editor.selection()), Vec2{33, 22});
    EXPECT_THAT(d.text(),
                HasSubstr("at: [35, 24, 3.5], patrol: [[33, 24, 6.25], [33, 20]], goal: [31, 20, 9]"));
}

TEST(EditorStoreys, ARoutePointOnAnotherStoreyGetsItsHeight) {
    Drafting d(plot + "storey_height: 4\nsquads:\n  - {team: red, at: [5, 5], members: [gunner]}\n");
    d.editor.showStorey(1);
    d.gestures.setBrush({Tool::Goal});
    d.click({15, 15});
    EXPECT_THAT(d.text(), HasSubstr("goal: [15, 15, 4]"));
    d.editor.showStorey(0);
    d.gestures.press({{30, 30}, 0.5F, true});
    EXPECT_THAT(d.text(), HasSubstr("goal: [[15, 15, 4], [30, 30]]"));
    d.gestures.setBrush({Tool::Patrol});
    d.click({12, 12});
    d.editor.showStorey(1);
    d.click({12, 12});
    d.gestures.finish();
    EXPECT_THAT(d.text(), HasSubstr("patrol: [[12, 12], [12, 12, 4]]"));
    d.gestures.setBrush({Tool::Goal});
    d.click({20, 20});
    EXPECT_THAT(d.text(), HasSubstr("goal: [20, 20, 4]"));

    // The squad goes upstairs alone, and its routes stay on their floors, however high those become.
    setKey(d, {Section::Squads, 0}, "storey", "1");
    d.editor.apply("Set", [](Node& root, Items&) { setStoreyHeight(root, scalar(5)); });
    const MapSquad squad = mapFrom(d.text()).squads.at(0);
    EXPECT_EQ(squad.at.z, 5);
    EXPECT_EQ(squad.goal.value().z, 5);
    EXPECT_EQ(squad.patrol, (std::vector<Vec3>{{12, 12, 0}, {12, 12, 5}}));
}

TEST(EditorStoreys, AWallIsMovedOrCopiedUpWithItsDoorsAndTheViewFollows) {
    const std::string map = oneRoom + "  - {kind: door, name: front, rect: [12, 17.8, 1.4, 0.4]}\n";
    Drafting d(map);
    d.click({13, 10});
    d.editor.raiseSelection(-1, false);
    EXPECT_THAT(d.editor.refusal(), HasSubstr("below the ground"));
    d.editor.raiseSelection(1, true);
    EXPECT_EQ(d.editor.storey(), 1);
    d.editor.raiseSelection(1, false);
    EXPECT_EQ(d.text(), map + "  - {line: [[10, 10], [20, 10], [20, 18], [10, 18], [10, 10]], storey: 2}\n"
                              "  - {kind: door, name: front_2, rect: [12, 17.8, 1.4, 0.4], storey: 2}\n");
    d.editor.undo();
    EXPECT_EQ(d.editor.storey(), 1);
    d.editor.undo();
    EXPECT_EQ(d.editor.storey(), 0);
    EXPECT_EQ(d.text(), map);
    d.editor.redo();
    EXPECT_EQ(d.editor.storey(), 1);
}

TEST(EditorStoreys, TheViewFollowsWhatIsMovedButNotWhatWasLeftBehind) {
    Drafting d(oneRoom);
    d.click({13, 10});
    setKey(d, {Section::Obstacles, 0}, "storey", "2");
    EXPECT_EQ(d.editor.storey(), 2);
    d.editor.showStorey(0);
    EXPECT_TRUE(d.editor.apply("Set", [](Node& root, Items&) { setStoreyHeight(root, scalar(4)); }));
    EXPECT_EQ(d.editor.storey(), 0);
}

TEST(EditorStoreys, AnItemOrAProblemLeadsToItsStorey) {
    const Drafting d(twoFloors + "zones: [{name: loft, kind: home, storey: 1, rect: [10, 10, 4, 4]}]\n"
                                 "objectives: [{kind: capture, zone: loft}]\n"
                                 "squads: [{team: red, at: [5, 5], goal: [15, 15, 6], members: [gunner]}]\n");
    EXPECT_EQ(d.editor.storeyToShow({Section::Obstacles, 2}), 1);
    EXPECT_EQ(d.editor.storeyToShow({Section::Objectives, 0}), 1);
    EXPECT_EQ(d.editor.storeyToShow({Section::Squads, 0}), 0);
    EXPECT_EQ(d.editor.storeyToShow({Section::Squads, 0}, Vec2{15, 15}), 2);
}

TEST(EditorStoreys, TheSightToolLooksFromTheStoreyOnShow) {
    const LevelPtr level = levelFrom(twoFloors + "  - {kind: window, storey: 1, rect: [19.8, 13, 0.4, 2]}\n");
    const auto seesFarOut = [&](Storey storey) {
        const VisibleArea sight = sightFrom(*level, {19, 14}, ai::Stance::Stand, storey);
        return std::ranges::any_of(sight.everyone, [](const auto& piece) {
            return ai::contains(piece, {45, 14.1F});
        });
    };
    EXPECT_FALSE(seesFarOut(0));
    EXPECT_TRUE(seesFarOut(1));
}

TEST(EditorRooms, ARoomSharesTheWallsBesideItAndStandsOnThoseBelow) {
    Drafting d(plot + "obstacles:\n  - {line: [[10.3, 10], [20.3, 10], [20.3, 18], [10.3, 18], [10.3, 10]]} "
                      "# off the grid\n");
    d.gestures.setBrush({Tool::Room});
    d.drag({20.7F, 9.7F}, {26, 15});
    EXPECT_THAT(
        d.text(),
        EndsWith("# off the grid\n  - {kind: wall, line: [[20.3, 10], [26, 10], [26, 15], [20.3, 15]]}\n"));
    d.drag({10, 10}, {20, 18});
    EXPECT_THAT(d.editor.refusal(), HasSubstr("here already"));
    d.click({40, 30});
    EXPECT_THAT(d.editor.refusal(), HasSubstr("at least 1.5 m"));

    const std::string downstairs = d.text();
    d.editor.showStorey(1);
    d.drag({20, 18.3F}, {10, 10});
    d.drag({14, 10}, {10, 14});
    EXPECT_EQ(d.text(), downstairs + "  - {kind: floor, rect: [10.3, 10, 10, 8], storey: 1}\n"
                                     "  - {kind: wall, line: [[10.3, 10], [20.3, 10], [20.3, 18], [10.3, "
                                     "18], [10.3, 10]], storey: 1}\n"
                                     "  - {kind: wall, line: [[14, 10], [14, 14], [10.3, 14]], storey: 1}\n");
    d.editor.undo();
    d.editor.undo();
    EXPECT_EQ(d.text(), downstairs);
}

TEST(EditorRooms, HoweverRoomsMeetEachIsClosedAndNoWallIsDoubled) {
    std::mt19937 random(7);
    const auto cell = [&] {
        return Vec2{static_cast<float>(random() % 6), static_cast<float>(random() % 6)} * 4 + Vec2{4, 4};
    };
    Drafting d(plot);
    d.gestures.setBrush({Tool::Room});
    std::set<std::pair<float, float>> walled; // The middle of each metre of wall.
    for (int i = 0; i < 12; ++i) {
        const Vec2 corner = cell();
        const Box box{corner, corner + cell() / 2 + Vec2{2, 2}};
        d.drag(box.min, box.max);
        for (int x = 0; x < static_cast<int>(box.size().x); ++x) {
            walled.insert({{box.min.x + static_cast<float>(x) + 0.5F, box.min.y},
                           {box.min.x + static_cast<float>(x) + 0.5F, box.max.y}});
        }
        for (int y = 0; y < static_cast<int>(box.size().y); ++y) {
            walled.insert({{box.min.x, box.min.y + static_cast<float>(y) + 0.5F},
                           {box.max.x, box.min.y + static_cast<float>(y) + 0.5F}});
        }
    }
    const Map map = mapFrom(d.text());
    for (const auto& [x, y] : walled) {
        const auto covers = [at = Vec2{x, y}](const Obstacle& wall) { return wall.footprint.contains(at); };
        EXPECT_EQ(std::ranges::count_if(map.obstacles, covers), 1) << x << ", " << y;
    }
}

TEST(EditorRooms, ARoomStaysClosedWhenItsFirstCornerMoves) {
    Drafting d(oneRoom);
    d.click({13, 10});
    d.drag({10, 10}, {8, 9});
    EXPECT_THAT(d.text(), EndsWith("[[8, 9], [20, 10], [20, 18], [10, 18], [8, 9]]} # the hall\n"));
}

TEST(EditorOpenings, OneSnapsIntoAWallOfAnyShapeAtAnyAngle) {
    for (const Degrees angle : {0.0F, 30.0F, 90.0F, 125.0F}) {
        const Vec2 along = ai::direction(angle);
        const Vec2 across = perpendicular(along);
        const Vec2 middle{30, 20};
        const RectShape rect{middle - Vec2{6, 0.3F}, {12, 0.6F}, angle};
        for (const Shape& wall : {Shape(rect), Shape(PolygonShape{cornersOf(rect)}),
                                  Shape(LineShape{{middle - along * 6, middle + along * 6}, 0.6F})}) {
            Drafting d(plot);
            d.editor.apply("Draw", [&](Node& root, Items&) {
                drawShape(root, {Tool::Obstacle, "wall"}, wall, 0);
            });
            d.gestures.setBrush({Tool::Opening, "door"});
            const Vec2 at = middle + along * 2 + across * 0.8F;
            const Vec2 promised = boundsOf(d.gestures.ghosts({at}).at(0).shape).centre();
            d.click(at);
            const Map map = mapFrom(d.text());
            const Footprint& door = map.obstacles.at(1).footprint;
            EXPECT_LT(distance(door.bounds.centre(), middle + along * 2), 0.03F) << d.text();
            EXPECT_LT(distance(door.bounds.centre(), promised), 0.03F);
            EXPECT_NEAR(areaOf(door.rings), 1.4F * 0.6F, 0.03F) << d.text();
            EXPECT_EQ(map.obstacles[0].footprint.rings.size(), 2) << d.text();
        }
    }
}

TEST(EditorOpenings, ADragSetsTheWidthAndACornerIsKeptClear) {
    Drafting d(oneRoom);
    d.gestures.setBrush({Tool::Opening, "window"});
    d.drag({12, 10.4F}, {15, 11.5F});
    d.gestures.setBrush({Tool::Opening, "doorway"});
    d.click({20.5F, 17.6F});
    EXPECT_THAT(d.text(), EndsWith("  - {kind: window, rect: [12, 9.8, 3, 0.4]}\n  - {kind: doorway, rect: "
                                   "[19.8, 15.8, 0.4, 2]}\n"));
    d.editor.showStorey(1);
    d.click({15, 18});
    EXPECT_THAT(d.editor.refusal(), HasSubstr("no wall on this storey"));
}

TEST(EditorOpenings, OneSlidesAlongItsWallTurnsCornersAndMovesWithItsRoom) {
    Drafting d(oneRoom + "  - {kind: door, rect: [11.3, 9.8, 1.4, 0.4], state: locked} # front\n");
    d.drag({12, 10}, {16, 10.7F});
    EXPECT_THAT(d.text(), EndsWith("rect: [15.3, 9.8, 1.4, 0.4], state: locked} # front\n"));
    d.gestures.setBrush({Tool::Opening, "window"});
    d.drag({16, 10}, {20.4F, 14});
    EXPECT_THAT(d.text(), EndsWith("rect: [19.8, 13.3, 0.4, 1.4], state: locked} # front\n"));
    d.gestures.setBrush({});
    d.drag({13, 18}, {23, 20});
    EXPECT_THAT(d.text(), EndsWith("rect: [29.8, 15.3, 0.4, 1.4], state: locked} # front\n"));
}

TEST(EditorStairs, TheyRiseTheWayThatTheyAreDraggedAndAreNeverTooSteep) {
    Drafting d(plot);
    d.gestures.setBrush({Tool::Stairs});
    d.drag({20, 20}, {20.4F, 15});
    d.drag({30, 20}, {28.5F, 20});
    EXPECT_THAT(d.text(), EndsWith("  - {kind: stairs, rect: [17.5, 16.7, 5, 1.6], angle: -90}\n"
                                   "  - {kind: stairs, rect: [27, 19.2, 3, 1.6], angle: 180}\n"));
    d.editor.transformSelection("Rotate", {.turn = -90});
    EXPECT_THAT(d.text(), EndsWith("rect: [27, 19.2, 3, 1.6], angle: 90}\n"));
}

TEST(EditorClimbs, ALadderFacesItsWallAndIsMovedTurnedAndChangedLikeAnythingElse) {
    Drafting d(twoFloors);
    d.gestures.setBrush({Tool::Climb, "ladder"});
    d.click({15, 18.9F});
    EXPECT_THAT(d.text(), EndsWith("{kind: ladder, at: [15, 18.6], facing: -90}\n"));
    d.gestures.setBrush({});
    d.drag({15, 18.6F}, {12, 18.6F});
    d.editor.transformSelection("Rotate", {.turn = 90});
    EXPECT_THAT(d.text(), EndsWith("{kind: ladder, at: [12, 18.6], facing: 0}\n"));
    setKey(d, {Section::Obstacles, 3}, "kind", "low");
    EXPECT_THAT(d.text(), EndsWith("{kind: low, rect: [10, 17.8, 4, 1.6]}\n"));
    setKey(d, {Section::Obstacles, 3}, "kind", "drop");
    EXPECT_THAT(d.text(), EndsWith("{kind: drop, at: [12, 18.6]}\n"));

    d.editor.showStorey(1);
    d.gestures.setBrush({Tool::Climb, "drop"});
    d.drag({19.5F, 14}, {24, 14.2F});
    EXPECT_THAT(d.text(), EndsWith("{kind: drop, at: [19.5, 14], storey: 1, facing: 0}\n"));
}

TEST(EditorFields, EachKeyOfABuildingHasAControl) {
    const Drafting d(plot + "obstacles: [{kind: door, rect: [1, 1, 1, 1]}, {kind: low, rect: [3, 3, 1, 1]}, "
                            "{kind: ladder, at: [9, 9, 3]}]\n"
                            "cover: [{kind: ban, rect: [1, 1, 1, 1]}]\n");
    const Rules rules = mapFrom(plot).rules;
    const auto keys = [&](const Item& item) {
        std::vector<std::string> names;
        for (const Field& field : itemFields(d.editor.shown(), item, rules)) {
            names.push_back(field.key + (field.key == "storey" ? field.fallback : ""));
        }
        return names;
    };
    EXPECT_THAT(keys({Section::Obstacles, 0}),
                testing::IsSupersetOf({"name", "state", "health", "storey0", "group"}));
    EXPECT_THAT(keys({Section::Obstacles, 1}), testing::IsSupersetOf({"vault", "health"}));
    EXPECT_THAT(keys({Section::Obstacles, 2}), testing::IsSupersetOf({"facing", "storey1"}));
    EXPECT_THAT(keys({Section::Cover, 0}), testing::IsSupersetOf({"storey0", "group"}));
}

TEST(EditorFields, RenamingADoorLeavesASquadOfTheSameNameAlone) {
    Drafting d(plot + "obstacles: [{kind: door, name: a, rect: [1, 1, 1, 1]}]\nsquads: [{name: a, team: red, "
                      "at: [5, 5], members: [gunner]}]\n"
                      "triggers: [{when: time, after: 1, do: spawn, squad: a}]\n");
    setKey(d, {Section::Obstacles, 0}, "name", "b");
    EXPECT_THAT(d.text(), testing::AllOf(HasSubstr("name: b"), HasSubstr("squad: a}")));
}

} // namespace
} // namespace sandtable::test

#include "tests/support/support.hpp"

#include "app/editor/tools/visible_area.hpp"
#include "engine/content/io/files.hpp"
#include "engine/fight/design_check.hpp"
#include "tests/support/drafting.hpp"

namespace sandtable::test {
namespace {

using testing::EndsWith;
const std::string field = "size: [60, 40]\n";
const std::string hut = field + "obstacles:\n  - {polygon: [[10, 10], [20, 10], [20, 20], [10, 20]]} # hut\n";

TEST(Editor, DrawsEachFormOnTheGridAsOneStep) {
    Drafting d(field);
    d.gestures.setBrush({Tool::Obstacle, "low"});
    d.drag({10.1F, 9.9F}, {4, 12.2F});
    d.gestures.form = Form::Circle;
    d.drag({30, 30}, {33, 34});
    d.gestures.form = Form::Line;
    d.drag({1, 1}, {9, 1});
    d.gestures.form = Form::Polygon;
    for (const Vec2 corner : {Vec2{40, 5}, {50, 5}, {45, 12}, {40.2F, 5}}) {
        d.click(corner);
    }
    d.gestures.setBrush({Tool::Obstacle, "ramp"});
    d.drag({20, 30}, {22, 24});
    EXPECT_EQ(d.text(),
              field +
                  "obstacles:\n  - {kind: low, rect: [4, 10, 6, 2]}\n  - {kind: low, circle: [30, 30, 5]}\n"
                  "  - {kind: low, line: [[1, 1], [9, 1]]}\n  - {kind: low, polygon: [[40, 5], [50, 5], [45, "
                  "12]]}\n"
                  "  - {kind: ramp, rect: [18, 26, 6, 2], angle: -90}\n");
    for (int i = 0; i < 5; ++i) {
        d.editor.undo();
    }
    EXPECT_EQ(d.text(), field);
}

TEST(Editor, SquadsTakeSidesAndTheZonesThatTheyStandIn) {
    Drafting d(field);
    d.gestures.setBrush({Tool::Zone, "fortification"});
    d.drag({50, 18}, {54, 22});
    d.gestures.setBrush({Tool::Squad});
    d.drag({5, 20}, {40, 20});
    d.click({52, 20});
    const Map map = mapFrom(d.text());
    EXPECT_EQ(map.teams, (std::vector<std::string>{"blue", "red"}));
    EXPECT_EQ(map.squads[0].goal, (Vec3{40, 20, 0}));
    EXPECT_EQ(map.squads[1].zones, std::vector{ZoneId{1}});
    EXPECT_TRUE(ai::contains(map.zones[0].zone.killZone, {40, 20}));

    d.editor.apply("Rename", [](Node& root, Items&) {
        setProperty(root, {Section::Zones, 0}, "name", parseYaml("pörch", {}));
    });
    EXPECT_THAT(d.text(), HasSubstr("zones: [\"pörch\"]"));
    d.editor.select({{Section::Zones, 0}});
    d.gestures.erase();
    EXPECT_TRUE(mapFrom(d.text()).squads[1].zones.empty());
}

TEST(Editor, ANewEncounterAtAGuardedZoneIsAboutTheAttackersAndIsMournedWithIt) {
    const std::string map = field + "zones: [{name: yard, kind: defend, rect: [40, 10, 15, 20]}]\n"
                                    "squads: [{name: guard, team: red, at: [45, 20], zones: [yard], members: "
                                    "[rifleman]}, {team: blue, at: [5, 20], members: [rifleman]}]\n";
    Drafting d(map);
    for (const Tool tool : {Tool::Objective, Tool::Trigger}) {
        d.gestures.setBrush({tool});
        d.click({50, 12});
    }
    EXPECT_THAT(d.text(), HasSubstr("{kind: capture, zone: yard, team: blue}"));
    EXPECT_THAT(d.text(), HasSubstr("squad: guard, goal: [50, 12], team: blue}"));
    EXPECT_THAT(designWarnings(*levelFrom(d.text())), testing::IsEmpty());
    EXPECT_EQ(designWarnings(*levelFrom(d.text(), {"objectives.1.team=red", "triggers.1.team=red"})).size(),
              2);
    d.editor.select({{Section::Zones, 0}});
    d.editor.removeSelection();
    EXPECT_THAT(d.editor.remark(), StartsWith("2 triggers or objectives"));
}

TEST(Editor, TriggersAndObjectivesFollowWhatTheyName) {
    Drafting d(field + "zones: [{name: yard, kind: home, rect: [0, 0, 10, 10]}]\nsquads: [{name: a, team: "
                       "red, at: [30, 5], goal: [30, 30], members: [gunner]}]\n");
    const auto set = [&](Item item, const char* key, const char* value) {
        d.editor.apply("Set",
                       [&](Node& root, Items&) { setProperty(root, item, key, parseYaml(value, {})); });
    };
    d.gestures.setBrush({Tool::Goal});
    d.gestures.press({{50, 30}, 0.5F, true});
    for (const Tool tool : {Tool::Objective, Tool::Trigger}) {
        d.gestures.setBrush({tool});
        d.click({5, 5});
    }
    set({Section::Triggers, 0}, "do", "spawn");
    set({Section::Objectives, 0}, "kind", "hold");
    set({Section::Zones, 0}, "name", "farm");
    set({Section::Squads, 0}, "name", "b");
    EXPECT_THAT(d.text(),
                EndsWith("goal: [[30, 30], [50, 30]], members: [gunner]}]\nobjectives:\n  - {kind: "
                         "hold, zone: farm, team: red}\n"
                         "triggers:\n  - {when: enter, zone: farm, do: spawn, squad: b, at: [5, 5]}\n"));
    d.editor.select({{Section::Zones, 0}});
    d.gestures.erase();
    EXPECT_THAT(d.text(), EndsWith("objectives: []\ntriggers: []\n"));
}

TEST(Editor, CornersAreDraggedAddedAndDeleted) {
    Drafting d(hut);
    d.click({15, 15});
    d.drag({20, 20}, {24, 22});
    d.drag({15, 10}, {15, 6});
    EXPECT_THAT(d.text(), EndsWith("[[10, 10], [15, 6], [20, 10], [24, 22], [10, 20]]} # hut\n"));
    d.click({10, 10});
    d.gestures.erase();
    EXPECT_THAT(d.text(), EndsWith("[[15, 6], [20, 10], [24, 22], [10, 20]]} # hut\n"));
    const std::string sound = d.text();
    d.drag({20, 10}, {2, 14});
    EXPECT_THAT(d.editor.refusal(), HasSubstr("crosses itself"));
    EXPECT_EQ(d.text(), sound);
}

TEST(Editor, ASelectionIsMovedRotatedResizedAndMirrored) {
    Drafting d(
        field +
        "obstacles:\n  - {rect: [10, 10, 8, 2]}\n  - {circle: [20, 14, 2]}\n  - {rect: [40, 30, 1, 1]}\n");
    d.drag({5, 5}, {25, 25});
    d.drag({14, 11}, {16, 12});
    EXPECT_THAT(d.text(), HasSubstr("[12, 11, 8, 2]}\n  - {circle: [22, 15, 2]}\n  - {rect: [40, 30"));
    d.drag({25, 18}, {37, 24}); // The bounds are 12 by 6.
    EXPECT_THAT(d.text(), HasSubstr("[12, 11, 16, 4]}\n  - {circle: [32, 19, 4]}"));
    d.click({14, 12});
    d.drag({20, 9}, {22, 9.54F});
    EXPECT_THAT(d.text(), HasSubstr("{rect: [12, 11, 16, 4], angle: 30}"));
    d.editor.duplicate("Mirror", {{30, 20}, {-1, 1}});
    EXPECT_THAT(d.text(), EndsWith("{rect: [32, 11, 16, 4], angle: -30}\n"));
}

TEST(Editor, PastedSquadsAndZonesGetFreeNamesAndStayBound) {
    Drafting d(field + "zones: [{name: farm, kind: home, rect: [0, 0, 10, 10]}]\nsquads: [{name: a, team: "
                       "red, at: [5, 5], zones: [farm], members: [gunner]}]\n");
    d.editor.selectAll();
    d.editor.paste(copyItems(d.editor.shown(), d.editor.selection()), Vec2{35, 25});
    const Map map = mapFrom(d.text());
    EXPECT_EQ(map.squads.at(1).name, "a_2");
    EXPECT_EQ(map.squads[1].at, (Vec3{35, 25, 0}));
    EXPECT_EQ(map.zones.at(map.squads[1].zones.at(0).index()).name, "farm_2");
    const std::string before = d.text();
    for (const char* junk : {"", "a sentence", "[", "obstacles: [1]", "squads: [{at: x}]"}) {
        d.editor.paste(junk, Vec2{1, 1});
        EXPECT_NE(d.editor.refusal(), "") << junk;
        EXPECT_EQ(d.text(), before);
    }
}

TEST(Editor, UndoOrDeleteWhileDraggingACornerLeavesASoundHistory) {
    for (const bool undoes : {true, false}) {
        Drafting d(hut);
        d.drag({15, 15}, {16, 15});
        const std::string moved = d.text();
        d.gestures.press({{21, 20}});
        d.gestures.move({{30, 30}});
        undoes ? d.editor.undo() : d.gestures.erase();
        d.gestures.move({{31, 31}});
        d.gestures.release({{31, 31}});
        EXPECT_THAT(d.text(), HasSubstr(undoes ? moved : "[[11, 10], [21, 10], [11, 20]]"));
        for (int i = 0; i < (undoes ? 1 : 2); ++i) {
            d.editor.undo();
        }
        EXPECT_EQ(d.text(), hut);
        EXPECT_EQ(d.editor.undoLabel(), "");
        d.editor.redo();
        EXPECT_EQ(d.text(), moved);
    }
}

TEST(Editor, HiddenAndLockedThingsArePassedOverAndKeepTheirMarks) {
    Drafting d(field + "obstacles: [{rect: [0, 0, 5, 5]}, {rect: [10, 0, 5, 5]}, {rect: [20, 0, 5, 5]}]\n");
    d.editor.setLocked({{Section::Obstacles, 1}}, true);
    d.editor.setHidden({{Section::Obstacles, 2}}, true);
    d.drag({-2, -2}, {30, 30});
    d.gestures.erase();
    EXPECT_THAT(d.text(), EndsWith("[{rect: [10, 0, 5, 5]}, {rect: [20, 0, 5, 5]}]\n"));
    EXPECT_TRUE(d.editor.locked({Section::Obstacles, 0}) && d.editor.hidden({Section::Obstacles, 1}));
    d.editor.undo();
    EXPECT_TRUE(d.editor.locked({Section::Obstacles, 1}) && d.editor.hidden({Section::Obstacles, 2}));
}

TEST(Preview, AfterEditsTheFightAndTheProblemsAreThoseOfAFreshLoad) {
    const TempFolder folder;
    Drafting d(scene::standoff);
    d.gestures.setBrush({Tool::Obstacle, "wall"});
    for (const Vec2 at : {Vec2{28, 10}, {38, 22}}) {
        d.editor.preview().finish();
        d.drag(at, at + Vec2{3, 9});
    }
    d.gestures.setBrush({Tool::Zone, "home"});
    d.drag({1, 1}, {6, 6});
    d.editor.saveAs(folder.path("map.yaml"));
    d.editor.preview().finish();
    EXPECT_EQ(play(d.editor.preview().level(), 3, 40).hash, play(levelFrom(d.text()), 3, 40).hash);
    EXPECT_EQ(d.editor.preview().level()->map.obstacles.size(), 4);
    const Problem& problem = d.editor.preview().problems().at(0);
    EXPECT_THAT(sandtable({"check", folder.path("map.yaml")}).err, StartsWith(problem.diagnostic.text()));
    EXPECT_EQ(labelOf(d.editor.shown(), problem.item.value()), "Home: base");
}

TEST(Preview, ABuriedSquadIsAnErrorThatLeadsToIt) {
    Drafting d(field + "squads: [{name: a, team: red, at: [20, 20], members: [gunner]}]\n");
    d.gestures.setBrush({Tool::Obstacle, "wall"});
    d.drag({0, 0}, {40, 40});
    d.editor.preview().finish();
    EXPECT_FALSE(d.editor.preview().playable());
    EXPECT_EQ(d.editor.preview().level()->map.obstacles.size(), 1);
    EXPECT_EQ(d.editor.preview().problems().at(0).item, (Item{Section::Squads, 0}));
}

TEST(VisibleArea, ALowWallHidesTheCrouchedAndBlindsThem) {
    const LevelPtr level =
        levelFrom(field + "obstacles: [{kind: low, rect: [30, 0, 0.5, 40]}, {rect: [10, 0, 1, 40]}]");
    const auto seen = [&](ai::Stance stance, Vec2 point) {
        const VisibleArea sight = sightFrom(*level, {20, 20}, stance);
        const auto covers = [&](const auto& pieces) {
            return std::any_of(pieces.begin(), pieces.end(),
                               [&](const auto& piece) { return ai::contains(piece, point); });
        };
        return covers(sight.everyone) ? "everyone" : (covers(sight.standing) ? "standing" : "nobody");
    };
    EXPECT_STREQ(seen(ai::Stance::Stand, {29, 21}), "everyone");
    EXPECT_STREQ(seen(ai::Stance::Stand, {32, 21}), "standing");
    EXPECT_STREQ(seen(ai::Stance::Stand, {9, 21}), "nobody");
    // From 0.8 m, the line over 1.1 m at 10 m passes a standing man's eye at 28 m.
    EXPECT_STREQ(seen(ai::Stance::Crouch, {46, 20.05F}), "standing");
    EXPECT_STREQ(seen(ai::Stance::Crouch, {50, 20.05F}), "nobody");
}

} // namespace
} // namespace sandtable::test

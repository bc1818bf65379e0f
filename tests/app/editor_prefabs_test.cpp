#include "app/editor/map_files.hpp"
#include "app/editor/tools/backdrop.hpp"
#include "engine/content/io/files.hpp"
#include "tests/support/drafting.hpp"

namespace sandtable::test {
namespace {

const std::string site = "size: [60, 40]\n";
const std::string barn = site + "obstacles:\n"
                                "  - {rect: [10, 10, 8, 4]} # below\n"
                                "  - {kind: low, name: rail, storey: 1, rect: [10, 10, 8, 1]}\n"
                                "  - {rect: [30, 30, 4, 4]}\n";

/// Groups the first two obstacles of `barn`, which are on different storeys.
void groupBarn(Drafting& d) {
    d.click({14, 12});
    d.editor.showStorey(1);
    d.gestures.press({{14, 10.5F}, 0.5F, true});
    d.gestures.release({{14, 10.5F}, 0.5F, true});
    d.editor.groupSelection();
    d.editor.showStorey(0);
    d.editor.select({});
}

TEST(EditorGroups, AClickTakesTheWholeGroupAndADoubleClickOneMember) {
    Drafting d(barn);
    groupBarn(d);
    d.drag({14, 12}, {16, 12});
    EXPECT_THAT(
        d.text(),
        HasSubstr(
            "{rect: [12, 10, 8, 4], group: group} # below\n"
            "  - {kind: low, name: rail, storey: 1, rect: [12, 10, 8, 1], group: group}\n  - {rect: [30,"));
    d.gestures.press({{16, 12}, 0.5F, false, false, true});
    d.gestures.release({{16, 12}});
    EXPECT_EQ(d.editor.selection(), (Items{{Section::Obstacles, 0}}));
    d.drag({16, 12}, {14, 12});
    EXPECT_THAT(d.text(), testing::AllOf(HasSubstr("[10, 10, 8, 4]"), HasSubstr("[12, 10, 8, 1]")));
    d.drag({2, 2}, {11, 11});
    EXPECT_EQ(d.editor.selection().size(), 2);
    d.editor.ungroupSelection();
    EXPECT_THAT(d.text(), testing::Not(HasSubstr("group")));
    d.editor.select({{Section::Obstacles, 2}});
    d.editor.groupSelection();
    EXPECT_THAT(d.editor.refusal(), HasSubstr("two or more"));
}

TEST(EditorGroups, ACopyIsAGroupOfItsOwnAndAMemberCopiedAloneIsInNone) {
    Drafting d(barn);
    groupBarn(d);
    d.click({14, 12});
    d.editor.duplicate("Duplicate", {.shift = {0, 10}});
    d.editor.select({{Section::Obstacles, 0}});
    d.editor.duplicate("Duplicate", {.shift = {20, 0}});
    EXPECT_THAT(
        d.text(),
        testing::EndsWith("  - {rect: [10, 20, 8, 4], group: group_2}\n"
                          "  - {kind: low, name: rail_2, storey: 1, rect: [10, 20, 8, 1], group: group_2}\n"
                          "  - {rect: [30, 10, 8, 4]}\n"));
}

TEST(Prefabs, OneIsSavedFromAStoreyAndStampedTurnedOnAnother) {
    const TempFolder folder;
    Drafting from(site + "obstacles:\n  - {storey: 2, rect: [30, 20, 8, 2]}\n  - {kind: stairs, storey: 3, "
                         "name: up, rect: [30, 22, 4, 2]}\n");
    from.editor.selectAll();
    const std::filesystem::path path = prefabPath(folder.path("mine"), " Pörch 1 ");
    savePrefab(from.editor, path);
    const std::vector<PrefabFile> listed = listPrefabs(folder.path("mine"));
    EXPECT_EQ(listed.back().name, "Pörch 1");
    EXPECT_THAT(readBytes(path, megabyte), StartsWith("prefab: 1\n"));

    Drafting d(site + "# Nothing yet.\n");
    d.editor.showStorey(1);
    d.gestures.setPrefab(loadPrefab(listed.back().path, d.editor));
    d.gestures.turnPrefab({.turn = 90});
    const Box promised = boundsOf(d.gestures.ghosts({{20, 20}}).at(0).shape);
    d.click({20, 20});
    d.click({40, 20});
    EXPECT_THAT(d.text(), HasSubstr("# Nothing yet.\n"));
    EXPECT_THAT(d.text(), HasSubstr("{rect: [20, 16, 2, 8], storey: 1, group: \"pörch_1\"}"));
    EXPECT_LT(distance(promised.min, {20, 16}), 0.01F);
    const Map map = mapFrom(d.text());
    EXPECT_EQ(map.obstacles.at(3).name, "up_2");
    EXPECT_EQ(map.obstacles[3].storey, 2);
    EXPECT_EQ(std::get<RectShape>(map.obstacles[3].shape).angle, 90);
    EXPECT_EQ(d.editor.selection(), (Items{{Section::Obstacles, 2}, {Section::Obstacles, 3}}));
    d.editor.undo();
    d.editor.undo();
    EXPECT_EQ(d.text(), site + "# Nothing yet.\n");
}

TEST(Prefabs, TheFrozenSampleStampsWithItsSquadAtAnotherStoreyHeight) {
    Drafting d(site + "storey_height: 4\n");
    d.editor.showStorey(1);
    d.gestures.setPrefab(loadPrefab(sourcePath("tests/samples/prefab_v1.yaml"), d.editor));
    d.click({24, 23});
    const Map map = mapFrom(d.text());
    EXPECT_EQ(map.obstacles.at(1).state, BarrierState::Locked);
    EXPECT_EQ(map.obstacles.at(3).storey, 2);
    EXPECT_EQ(map.squads.at(0).at, (Vec3{24, 24, 8}));
    EXPECT_EQ(map.squads[0].patrol, (std::vector<Vec3>{{26, 24, 8}, {26, 24, 4}}));
    EXPECT_EQ(map.squads[0].zones.size(), 1);
}

TEST(Prefabs, EachStockOneStampsAtAnyAngleWithNoProblem) {
    const std::vector<PrefabFile> stock = listPrefabs("");
    EXPECT_EQ(stock.size(), 4);
    for (const PrefabFile& file : stock) {
        for (const Vec2 aim : {Vec2{0, 0}, {7, 4}}) {
            Drafting d("size: [40, 30]\nsquads: [{team: red, at: [3, 5], goal: [36, 25], members: [gunner]}, "
                       "{team: blue, at: [37, 25], members: [gunner]}]\n");
            d.gestures.setPrefab(loadPrefab(file.path, d.editor));
            d.drag({20, 15}, Vec2{20, 15} + aim);
            EXPECT_EQ(d.editor.undoLabel(), "Stamp a prefab") << d.editor.refusal();
            d.editor.preview().finish();
            for (const Problem& problem : d.editor.preview().problems()) {
                ADD_FAILURE() << file.name << ": " << problem.diagnostic.text();
            }
        }
    }
}

TEST(Prefabs, ABadFileOrNameGetsAnErrorThatSaysWhereAndWhy) {
    const TempFolder folder;
    const Drafting d(site);
    const auto errorOf = [](const auto& action) -> std::string {
        try {
            action();
        } catch (const InputError& error) {
            return error.what();
        }
        return "";
    };
    using Case = std::pair<const char*, const char*>;
    for (const Case& bad :
         {Case{"", "not a prefab"},
          {"[1, 2]", "not a prefab"},
          {"size: [9, 9]", "not a prefab"},
          {"prefab: 2", "p.yaml:1:9: this Sandtable reads prefabs of version 1"},
          {"prefab: 1", "empty"},
          {"prefab: 1\nobstacle: []", "p.yaml:2:1: a prefab has no 'obstacle'; did you mean 'obstacles'"},
          {"prefab: 1\nobstacles:\n  - {rect: [0, 0, 0, 1]}", "p.yaml:3:12: a rect's width"},
          {"prefab: 1\nobstacles: [", "p.yaml:"}}) {
        EXPECT_THAT(errorOf([&] { loadPrefab(folder.write("p.yaml", bad.first), d.editor); }),
                    HasSubstr(bad.second));
    }
    EXPECT_EQ(errorOf([&] {
                  loadPrefab(folder.write("p.yaml",
                                          "\xEF\xBB\xBFPrefab: 1\r\nObstacles: [{rect: [0, 0, 1, 1]}]\r\n"),
                             d.editor);
              }),
              "");
    for (const std::string& name :
         {std::string("  "), std::string("a/b"), std::string(".a"), std::string(99, 'a')}) {
        EXPECT_THAT(errorOf([&] { prefabPath("", name); }), HasSubstr("name")) << name;
    }
    EXPECT_THAT(errorOf([&] { savePrefab(d.editor, folder.path("q.yaml")); }), HasSubstr("select something"));
}

TEST(Backdrop, ItIsMovedSizedAndScaledInItsOwnShape) {
    Drafting d(site);
    d.editor.apply("Choose", [](Node& root, Items&) { setBackdrop(root, "plan.png", {1000, 500}); });
    EXPECT_EQ(d.text(), site + "backdrop:\n  file: plan.png\n  rect: [0, 0, 60, 30]\n");
    d.gestures.setBrush({Tool::Backdrop});
    d.drag({60, 30}, {42, 16}); // Square to the diagonal, this is two thirds of the way along it.
    d.drag({10, 10}, {12.25F, 13});
    EXPECT_THAT(d.text(), HasSubstr("rect: [2.25, 3, 40, 20]"));
    d.editor.apply("Scale", [](Node& root, Items&) {
        scaleBackdrop(root, 2);
        fitMapToBackdrop(root);
    });
    EXPECT_EQ(d.text(), "size: [83, 43]\nbackdrop:\n  file: plan.png\n  rect: [2.25, 3, 80, 40]\n");
    EXPECT_FALSE(d.editor.apply("Scale", [](Node& root, Items&) { scaleBackdrop(root, 1e6F); }));
}

TEST(Backdrop, ItsPathStaysRelativeToTheMapWhereverThatIsSavedAndThroughUndo) {
    const TempFolder folder;
    std::filesystem::create_directories(folder.path("maps/old"));
    Editor editor({}, loadStockAssets());
    editor.apply("Choose", [&](Node& root, Items&) {
        setBackdrop(root, pathFromFolder(folder.path("maps/plan.png"), folderOfMap(editor.document().path())),
                    {3, 2});
    });
    editor.apply("Scale", [](Node& root, Items&) { scaleBackdrop(root, 0.5F); });
    editor.saveAs(folder.path("maps/a.yaml"));
    EXPECT_THAT(folder.read("maps/a.yaml"), HasSubstr("file: plan.png\n"));
    EXPECT_THROW(editor.saveAs(folder.path("nowhere/a.yaml")), InputError);
    EXPECT_FALSE(editor.document().dirty());
    editor.saveAs(folder.path("maps/old/a.yaml"));
    EXPECT_FALSE(editor.document().dirty());
    editor.undo();
    const Backdrop backdrop = readMap(editor.shown(), editor.assets()).backdrop.value();
    EXPECT_EQ(backdrop.file, folder.path("maps/old/../plan.png"));
    EXPECT_EQ(backdrop.rect.size(), (Vec2{120, 80}));
}

TEST(EditorMeshes, OneIsPickedByItsBoundsMovedAndCarriedToOtherFoldersInAPrefab) {
    const TempFolder folder;
    std::filesystem::create_directories(folder.path("far/away"));
    folder.write("slab.obj", "v 0 1 0\nv 0 1 4\nv 6 1 4\nv 6 1 0\nv 0 0 0\nf 1 2 3 4\nf 1 2 5\n");
    Editor editor(
        Document::open(folder.write("a.yaml", site + "obstacles: [{kind: mesh, file: slab.obj}]\n")),
        loadStockAssets());
    editor.preview().finish();
    GestureHandler gestures(editor);
    gestures.press({{5, 3}});
    gestures.release({{5, 3}});
    gestures.press({{5, 3}});
    gestures.release({{15, 8}});
    EXPECT_THAT(editor.document().text(), HasSubstr("{kind: mesh, file: slab.obj, at: [10, 5]}"));
    savePrefab(editor, folder.path("far/slab.yaml"));
    EXPECT_THAT(folder.read("far/slab.yaml"), HasSubstr("file: \"../slab.obj\""));

    Editor other(Document::unsaved(site, folder.path("far/away/b.yaml")), loadStockAssets());
    GestureHandler stamping(other);
    stamping.setPrefab(loadPrefab(folder.path("far/slab.yaml"), other));
    stamping.press({{20, 20}});
    stamping.release({{20, 20}});
    EXPECT_THAT(other.document().text(), HasSubstr("file: \"../../slab.obj\", at: [20, 20]}"))
        << other.refusal();
    other.saveAs(folder.path("b.yaml"));
    EXPECT_EQ(loadMap(folder.path("b.yaml")).obstacles.at(0).footprint.bounds.max, (Vec2{26, 24}));
}

} // namespace
} // namespace sandtable::test

#include "tests/support/support.hpp"

#include <locale>
#include <sandtable/core/random.hpp>

#include "app/editor/autosave.hpp"
#include "app/editor/rule_fields.hpp"
#include "app/shell/workspace.hpp"
#include "engine/content/io/files.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include "tests/support/drafting.hpp"
#include <fmt/format.h>

namespace sandtable::test {
namespace {

const std::string awkward = R"(# A map as people write them.
SIZE: [24, "20"]   # metres
obstacles:
# The walls
- &wall {Kind: LOW, rect: [4.50, 4, 3, 1]}
- {<<: *wall, rect: [4, 9, 3, 1]}
- kind: water
  polygon:
    - [12, 12]
    - [18, 12]
    - [15, 17]
# The sides
zones: [{name: "Ферма", kind: defend, circle: [18, 6, 4]}]
squads:
    - name: a
      team: blue
      at: [2, 2]
      zones: [Ферма]
      members: [rifleman, {archetype: gunner, at: [2, 16]}]
# The end)";

/// The stock assets less the weapons that nothing here uses, which would be most of the time spent.
Assets fewAssets() {
    Assets assets = loadStockAssets();
    assets.weapons = parseYaml("{rifle: {type: instant}}", {});
    assets.archetypes =
        parseYaml("{rifleman: {weapons: [rifle]}, gunner: {weapons: [rifle]}, grenadier: {weapons: []}}", {});
    assets.ammo = assets.votes = {};
    return assets;
}

void editAtRandom(Drafting& d, ai::Random& random) {
    const auto below = [&](std::size_t count) { return static_cast<std::size_t>(random.next() % count); };
    const auto anywhere = [&] { return Vec2{random.between(-1, 25), random.between(-1, 21)}; };
    constexpr std::array<Brush, 13> brushes{{{Tool::Obstacle, "wall"},
                                             {Tool::Obstacle, "ramp"},
                                             {Tool::Zone, "home"},
                                             {Tool::Zone, "fortification"},
                                             {Tool::CoverBan},
                                             {Tool::CoverSlot},
                                             {Tool::Squad},
                                             {Tool::Member},
                                             {Tool::Goal},
                                             {Tool::Patrol},
                                             {Tool::Pickup},
                                             {Tool::Trigger},
                                             {Tool::Objective}}};
    const std::size_t figures = d.editor.figures().size();
    d.gestures.setBrush({});
    if (figures > 0) {
        d.editor.select(
            {d.editor.figures()[below(figures)].item, d.editor.figures()[below(figures) * below(2)].item});
    }
    const std::vector<Handle> handles = handlesOf(d.editor, 0.5F);
    switch (figures > 9 ? 0 : below(8)) {
    case 0: d.gestures.erase(); break;
    case 1: d.editor.duplicate("Mirror", {{12, 10}, {-1, 1}}); break;
    case 2: d.editor.transformSelection("Turn", {.turn = random.between(0, 360)}); break;
    case 3: d.drag(anywhere(), anywhere()); break;
    case 4: d.drag(handles.empty() ? anywhere() : handles[below(handles.size())].at, anywhere()); break;
    case 5:
        d.editor.apply("Name", [&](Node& root, Items&) {
            setField(root, "name", scalar("#: \"é' " + std::to_string(below(99))));
        });
        break;
    default:
        d.gestures.setBrush(brushes[below(brushes.size())]);
        d.gestures.form = static_cast<Form>(below(4));
        for (int i = 0; i < (d.gestures.clicksPoints() ? 3 : 1); ++i) {
            d.drag(anywhere(), anywhere());
        }
        d.gestures.finish();
    }
}

TEST(Document, TenThousandRandomEditsUndoToTheSameBytes) {
    Drafting d(awkward, fewAssets());
    ai::Random random(6, 0);
    std::vector<std::string> versions{d.text()};
    while (versions.size() <= 10'000) {
        editAtRandom(d, random);
        if (d.text() != versions.back()) {
            versions.push_back(d.text());
        }
    }
    for (const char* comment : {"# A map as people", "# metres", "# The walls", "# The sides", "# The end"}) {
        EXPECT_THAT(d.text(), HasSubstr(comment));
    }
    while (!d.editor.undoLabel().empty()) {
        d.editor.undo();
    }
    EXPECT_EQ(d.text(), awkward);
    while (!d.editor.redoLabel().empty()) {
        d.editor.redo();
    }
    EXPECT_EQ(d.text(), versions.back());
}

TEST(Document, AnUneditedFileIsSavedByteForByteAndAnEditKeepsItsEncoding) {
    const TempFolder folder;
    for (const char* mark : {"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
        const std::string bytes = encodeLike(mark, "# é\r\nsize: [9,  9.0]");
        Document document = Document::open(folder.write("a.yaml", bytes));
        document.saveAs(folder.path("b.yaml"));
        EXPECT_EQ(folder.read("b.yaml"), bytes);
        Node named = document.root();
        setField(named, "name", scalar("x"));
        document.change(named);
        EXPECT_THROW(document.saveAs(folder.path("missing/b.yaml")), InputError);
        EXPECT_TRUE(document.dirty());
        document.saveAs(document.path());
        EXPECT_EQ(folder.read("b.yaml"), encodeLike(mark, "# é\r\nsize: [9,  9.0]\r\nname: x"));
    }
}

TEST(Document, ADecimalCommaInTheLocaleChangesNothing) {
    struct Commas : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Commas));
    Drafting d("size: [60.5, 40]\n");
    d.gestures.setBrush({Tool::Obstacle, "wall"});
    d.drag({1.5F, 2}, {4, 3.5F});
    const Map map = mapFrom(d.text());
    std::locale::global(before);
    EXPECT_EQ(d.text(), "size: [60.5, 40]\nobstacles:\n  - {kind: wall, rect: [1.5, 2, 2.5, 1.5]}\n");
    EXPECT_EQ(map.size.x, 60.5F);
}

TEST(Autosave, BringsBackTheEditsOfAnAppThatIsGoneAndOfNoOther) {
    const TempFolder folder;
    const Document edited = Document::unsaved("size: [7, 7]", folder.path("é.yaml"));
    std::optional<Autosave> first(folder.path("copies"));
    first->keep(edited);
    Autosave second(folder.path("copies"));
    EXPECT_FALSE(second.recover());
    first.reset();
    const Document found = second.recover().value();
    EXPECT_EQ(found.text(), edited.text());
    EXPECT_EQ(found.path(), edited.path());
    second.discard();
    EXPECT_TRUE(std::filesystem::is_empty(folder.path("copies")));
}

TEST(Workspace, PlayingLeavesTheDocumentAloneAndTheDiskNeverOverwritesEdits) {
    const TempFolder folder;
    const std::string path = folder.write("m.yaml", "size: [60, 40]\n");
    Workspace workspace({});
    workspace.show(levelFrom("size: [60, 40]"), path, {});
    workspace.run(Command::ShowEditor);
    GestureHandler& gestures = workspace.editorMode()->gestures();
    gestures.setBrush({Tool::Squad});
    gestures.press({{9, 9}});
    gestures.release({{9, 9}});
    const std::string text = workspace.editorMode()->editor().document().text();
    workspace.run(Command::PlayMap);
    workspace.update(1);
    EXPECT_EQ(workspace.session().frame().soldiers.size(), 4);
    folder.write("m.yaml", "size: [30, 30]\n");
    std::filesystem::last_write_time(path, {});
    EXPECT_TRUE(workspace.reloadIfChanged() || workspace.reloadIfChanged());
    workspace.run(Command::ShowEditor);
    workspace.run(Command::SaveMap);
    EXPECT_THAT(workspace.title(), HasSubstr("m.yaml has changed on disk"));
    EXPECT_EQ(workspace.editorMode()->editor().document().text(), text);
    EXPECT_EQ(folder.read("m.yaml"), "size: [30, 30]\n");
}

TEST(Rules, EveryControlHasHelpAndTheRangeThatTheReaderTakes) {
    const Assets assets = loadStockAssets();
    const Node root = parseYaml("size: [9, 9]", {});
    const Rules rules = readMap(root, assets).rules;
    for (const KeyPath& topic : {KeyPath{"tuning"},
                                 {"weapons", "saw"},
                                 {"weapons", "rifle_launcher", "secondary", "modes", "lob"},
                                 {"ammo", "slug"},
                                 {"archetypes", "gunner"}}) {
        const std::vector<Rule> controls = rulesOf({topic}, root, assets, rules);
        EXPECT_GT(controls.size(), 5);
        for (const Rule& rule : controls) {
            const auto errorAt = [&](double value) {
                Node map = root;
                setValueAt(map, rule.path, scalar(fmt::format("{:g}", value)));
                return errorFrom(toYaml(map));
            };
            EXPECT_NE(rule.field.help, "");
            if (rule.field.range.max > 0 && topic[0] != "tuning") {
                EXPECT_THAT(errorAt(rule.field.range.max), testing::Not(HasSubstr("must be")))
                    << rule.field.key;
                EXPECT_THAT(errorAt(rule.field.range.max * 2), HasSubstr("must be")) << rule.field.key;
            }
        }
    }
}

} // namespace
} // namespace sandtable::test

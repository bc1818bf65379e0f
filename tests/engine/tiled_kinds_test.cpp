#include "tests/support/tiled_maps.hpp"

#include "engine/content/io/text.hpp"

namespace sandtable::test {
namespace {

std::string gameMap() {
    return tmx(
        "<tileset firstgid='1' name='hedges' tilewidth='10' tileheight='10'><tile id='2' "
        "type='Bog'/></tileset>\n" +
        tileRow("name='Hedges'", "0,1,1") + tileRow("name=\"Bob's yard\"", "0,0,0,0,2,3") +
        R"(<objectgroup name="Things"><object id="1" type="Ящик" x="100" y="50" width="10" height="10"/>
<object id="2" type="Enemy" x="150" y="50"><point/></object><object id="3" type="Enemy" x="150" y="70"><point/></object>
<object id="4" type="coin" name="gold" x="50" y="50"><point/></object></objectgroup>)");
}

/// The arguments of each command that a message suggests, split as a shell would.
std::vector<std::vector<std::string>> suggestedCommands(const std::string& message) {
    std::vector<std::vector<std::string>> commands;
    for (const std::string_view line : splitLines(message)) {
        if (!line.starts_with("  sandtable ")) {
            continue;
        }
        std::vector<std::string>& words = commands.emplace_back(1);
        bool quoted = false;
        for (std::size_t i = 12; i < line.size(); ++i) {
            if (line[i] == '\'') {
                quoted = !quoted;
            } else if (line[i] == ' ' && !quoted) {
                words.emplace_back();
            } else {
                i += line[i] == '\\' && !quoted ? 1 : 0;
                words.back() += line[i];
            }
        }
    }
    return commands;
}

void expectAdviceToWork(const Output& refusal, const TempFolder& folder) {
    EXPECT_EQ(refusal.status, cli::Exit::BadInput);
    const std::vector<std::vector<std::string>> commands = suggestedCommands(refusal.err);
    EXPECT_FALSE(commands.empty()) << refusal.err;
    for (const std::vector<std::string>& command : commands) {
        const Output result = sandtable(command);
        ASSERT_EQ(result.status, cli::Exit::Done) << result.err;
        EXPECT_EQ(mapFrom(folder.read("m.yaml")).teams.size(), 2);
    }
}

TEST(TiledKinds, ALayerClassOrTypeBecomesAKindInAnyLetterCase) {
    const TempFolder folder;
    const Output result = sandtable({"import", folder.write("m.tmx", gameMap()), "-o", folder.path("m.yaml"),
                                     "--as", "HEDGES=Low", "--as", "bog=water", "--as", "ящик=THIN", "--as",
                                     "enemy=squad", "--as", "coin=pickup"});
    ASSERT_EQ(result.status, cli::Exit::Done) << result.err;
    const Map map = mapFrom(folder.read("m.yaml"));
    EXPECT_EQ(kindsAt(map, {3, 1}), "low");
    EXPECT_EQ(kindsAt(map, {9, 1}), "") << "The tileset has the layer's name, but was not meant.";
    EXPECT_EQ(kindsAt(map, {11, 1}), "water");
    EXPECT_EQ(kindsAt(map, {21, 11}), "thin");
    EXPECT_EQ(map.squads.size(), 2);
    EXPECT_THAT(map.teams, testing::ElementsAre("Enemy"));
    EXPECT_EQ(map.pickups.size(), 1);
}

TEST(TiledKinds, TheNearestNameDecidesUnlessOneIsIgnored) {
    const Map map = importedText(
        gameMap(),
        {.kinds = {{"tileset:hedges", {}}, {"hedges:2", *importKindNamed("pit")}, {"Hedges", ignoreKind}}});
    EXPECT_EQ(kindsAt(map, {3, 1}), "");
    EXPECT_EQ(kindsAt(map, {9, 1}), "wall");
    EXPECT_EQ(kindsAt(map, {11, 1}), "pit");
}

TEST(TiledKinds, AWrongNameOrKindIsRefusedWithWhatThereIs) {
    const TempFolder folder;
    for (const auto& c : std::vector<std::array<std::string, 3>>{
             {"--as", "Hedges=shrub", "no kind 'shrub'; the kinds are wall, low"},
             {"--as", "Hedges", "write NAME=KIND"},
             {"--as", "Hedgs=low", "did you mean 'Hedges'?"},
             {"--as", "zzz=low", "'Enemy' (2)"},
             {"--walls", "Enemy", "no layer is called 'Enemy'"}}) {
        const Output result =
            sandtable({"import", folder.write("m.tmx", gameMap()), "-o", folder.path("m.yaml"), c[0], c[1]});
        EXPECT_EQ(result.status, cli::Exit::BadInput);
        EXPECT_THAT(result.err, HasSubstr(c[2]));
    }
}

TEST(TiledKinds, AnImportThatFindsNothingListsTheNamesAndCommandsThatWork) {
    const TempFolder folder;
    const Output result = sandtable(
        {"import", folder.write("my map.tmx", gameMap()), "-o", folder.path("m.yaml"), "--soldiers", "3"});
    EXPECT_FALSE(std::filesystem::exists(folder.path("m.yaml")));
    for (const char* part : {"nothing to import", "'Hedges' (2)", "'Things' (4)", "'Bog' (1)",
                             "--walls Hedges", "--as NAME=KIND"}) {
        EXPECT_THAT(result.err, HasSubstr(part));
    }
    expectAdviceToWork(result, folder);
}

TEST(TiledKinds, WhatCoversTheMapIsNamedWithAWayOut) {
    const TempFolder folder;
    const Output object = sandtable({"import", tiledCase("all_solid"), "-o", folder.path("m.yaml")});
    EXPECT_THAT(
        object.err,
        HasSubstr("all_solid.tmx:3:38: object 1 'camera bounds' in layer 'Triggers': it covers the map"));
    expectAdviceToWork(object, folder);

    const std::string full =
        R"(<map orientation="orthogonal" width="9" height="1" tilewidth="8" tileheight="8">)" +
        tileRow("name='Ground'", "2,1,1,1,1,1,1,1,2") + "</map>";
    const Output layer =
        sandtable({"import", folder.write("m.tmx", full), "-o", folder.path("m.yaml"), "--walls", "ground"});
    EXPECT_THAT(layer.err, HasSubstr("layer 'Ground': it covers the map"));
    expectAdviceToWork(layer, folder);
    EXPECT_EQ(mapFrom(folder.read("m.yaml")).obstacles.size(), 2);
}

TEST(TiledKinds, EachOfTiledsExamplesGivesALevelOrAdviceThatDoes) {
    const std::filesystem::path examples = "/usr/share/doc/tiled/examples";
    if (!std::filesystem::exists(examples)) {
        GTEST_SKIP() << "Tiled is not installed";
    }
    const TempFolder folder;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(examples)) {
        if (entry.path().extension() == ".tmx") {
            SCOPED_TRACE(entry.path());
            const Output result =
                sandtable({"import", entry.path(), "-o", folder.path("m.yaml"), "--soldiers", "4"});
            if (result.status != cli::Exit::Done) {
                expectAdviceToWork(result, folder);
            }
            EXPECT_FALSE(mapFrom(folder.read("m.yaml")).obstacles.empty());
        }
    }
}

} // namespace
} // namespace sandtable::test

#include "tests/support/tiled_maps.hpp"

#include <sandtable/core/random.hpp>

#include <fmt/core.h>

namespace sandtable::test {
namespace {

/// A tileset whose first tile has these collision shapes.
std::string collidingTileset(const std::string& shapes,
                             const std::string& attributes = "tilewidth='10' tileheight='10'",
                             const std::string& more = "") {
    return "<tileset firstgid='1' name='t' " + attributes + ">" + more + "<tile id='0'><objectgroup>" +
           shapes + "</objectgroup></tile></tileset>";
}

TEST(TiledTileset, CollisionShapesAreJoinedWalls) {
    const Map map = imported(tiledCase("tile_collision"));
    ASSERT_EQ(map.obstacles.size(), 1);
    expectBounds(map.obstacles[0], {{2, 0}, {4, 4}});

    // Drawn by hand, so each stops a little short of the next.
    const Map fence = importedText(
        tmx(collidingTileset("<object x='0.1' y='4' width='9.8' height='2'/>") + tileRow("", "1,1,1,1,0,1")));
    ASSERT_EQ(fence.obstacles.size(), 2);
    EXPECT_EQ(kindsAt(fence, {2, 1}), "wall");
    EXPECT_EQ(kindsAt(fence, {2, 0.5F}), "");
}

TEST(TiledTileset, ShapesAreFlippedDiagonallyThenAcrossThenDown) {
    // The shape lies along the top of the tile, from its left. The three high bits are across, down and
    // diagonal.
    const std::array<Box, 8> expected{{{{0, 0}, {1.2F, 0.4F}},
                                       {{0, 0}, {0.4F, 1.2F}},
                                       {{0, 1.6F}, {1.2F, 2}},
                                       {{0, 0.8F}, {0.4F, 2}},
                                       {{0.8F, 0}, {2, 0.4F}},
                                       {{1.6F, 0}, {2, 1.2F}},
                                       {{0.8F, 1.6F}, {2, 2}},
                                       {{1.6F, 0.8F}, {2, 2}}}};
    for (std::uint32_t flips = 0; flips < expected.size(); ++flips) {
        const Map map = importedText(tmx(collidingTileset("<object width='6' height='2'/>") +
                                         tileRow("", std::to_string(flips << 29U | 1U))));
        expectBounds(map.obstacles.at(0), expected[flips]);
    }
}

TEST(TiledTileset, ALargeTileStandsOnTheBottomLeftOfItsCellAndIsOffset) {
    const auto wallOf = [](const std::string& attributes, const std::string& gid) {
        return importedText(tmx(collidingTileset("<object width='20' height='10'/>",
                                                 "tilewidth='20' tileheight='40' " + attributes,
                                                 "<tileoffset x='4' y='-8'/>") +
                                tileRow("offsety='50'", "0," + gid)))
            .obstacles.at(0);
    };
    expectBounds(wallOf("", "1"), {{2.8F, 2.4F}, {6.8F, 4.4F}});
    expectBounds(wallOf("", "536870913"), {{2.8F, 6.4F}, {4.8F, 10.4F}});
    expectBounds(wallOf("tilerendersize='grid'", "1"), {{2.4F, 9.6F}, {4.4F, 10.1F}});
}

TEST(TiledTileset, ATileObjectIsAlignedStretchedFlippedAndTurned) {
    const Map centred = imported(tiledCase("tile_class"));
    ASSERT_EQ(centred.obstacles.size(), 2);
    expectBounds(centred.obstacles[0], {{10.5F, 10.5F}, {14.5F, 14.5F}});
    expectBounds(centred.obstacles[1], {{28, 18}, {32, 22}});

    const auto wallOf = [](const std::string& alignment, const std::string& attributes) {
        return importedText(tmx(collidingTileset("<object width='5' height='10'/>",
                                                 "tilewidth='10' tileheight='10' objectalignment='" +
                                                     alignment + "'") +
                                "<objectgroup><object x='100' y='50' width='40' height='20' " + attributes +
                                "/></objectgroup>"))
            .obstacles.at(0);
    };
    expectBounds(wallOf("unspecified", "gid='1'"), {{20, 6}, {24, 10}});
    expectBounds(wallOf("topright", "gid='1'"), {{12, 10}, {16, 14}});
    expectBounds(wallOf("bottom", "gid='2147483649'"), {{20, 6}, {24, 10}});
    expectBounds(wallOf("bottomleft", "gid='2147483649' rotation='90'"), {{20, 14}, {24, 18}});
}

TEST(TiledTileset, ClassesPropertiesAndTerrainsChooseKinds) {
    const std::string text = tmx(R"(<tileset firstgid="1" name="t" tilewidth="10" tileheight="10">
<tile id="0" type="Low"><properties><property name="height" value="0.5"/></properties></tile>
<tile id="1" class="water"/>
<tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>
<tile id="3"><properties><property name="collides" type="bool" value="false"/></properties></tile>
<tile id="4" type="tree"><objectgroup><object type="thin" width="5" height="10"/><object x="5" width="5" height="10"/></objectgroup></tile>
<tile id="5" type="pickup"><properties><property name="item" value="saw"/></properties></tile>
<wangsets><wangset><wangcolor name="Grass"/><wangcolor name="Lava"/>
<wangtile tileid="6" wangid="0,2,0,2,0,2,0,1"/><wangtile tileid="7" wangid="0,2,0,1,0,1,0,1"/></wangset></wangsets></tileset>)" +
                                 tileRow("", "1,2,3,4,5,6,7,8"));
    const Map map = importedText(text, {.kinds = {{"lava", *importKindNamed("pit")}}});
    std::vector<std::string> kinds;
    for (const float x : {1.0F, 3.0F, 5.0F, 7.0F, 8.5F, 9.5F, 11.0F, 13.0F, 15.0F}) {
        kinds.push_back(kindsAt(map, {x, 1}));
    }
    EXPECT_THAT(kinds, testing::ElementsAre("low", "water", "wall", "", "thin", "wall", "", "pit", ""));
    EXPECT_FLOAT_EQ(map.obstacles.at(0).height, 0.5F);
    EXPECT_EQ(map.pickups.at(0).at, (Vec3{11, 1, 0}));
    EXPECT_EQ(kindsAt(importedText(text, {.kinds = {{"tileset:t", *importKindNamed("low")}}}), {5, 1}), "low")
        << "That a tile collides does not say what it is.";
}

TEST(TiledTileset, IsReadFromAFileOfEitherFormatAndThroughATemplate) {
    const TempFolder folder;
    std::filesystem::create_directory(folder.path("sets"));
    folder.write("sets/t.tsx", collidingTileset("<object type='low' width='10' height='5'/>"));
    const std::string shapes = R"("objectgroup":{"objects":[{"type":"low","width":10,"height":5}]})";
    folder.write("sets/t.tsj",
                 R"({"type":"tileset","tilewidth":10,"tileheight":10,"tiles":[{"id":0,)" + shapes + "}]}");
    folder.write("sets/t.json", R"({"tilewidth":10,"tileheight":10,"tiles":{"0":{)" + shapes + "}}}");
    for (const char* name : {"t.tsx", "t.tsj", "t.json"}) {
        folder.write("sets/crate.tx", fmt::format("<template><tileset firstgid='1' source='{}'/><object "
                                                  "gid='1' width='10' height='10'/></template>",
                                                  name));
        for (const std::string& text :
             {tmx(fmt::format("<tileset firstgid='5' source='sets/{}'/>{}", name, tileRow("", "4,5"))),
              tmx("<objectgroup><object template='sets/crate.tx' x='10' y='10'/></objectgroup>"),
              fmt::format(R"({{"orientation":"orthogonal","width":2,"height":1,"tilewidth":10,"tileheight":10,
"tilesets":[{{"firstgid":5,"source":"sets/{}"}}],"layers":[{{"type":"tilelayer","width":2,"height":1,"data":[4,5]}}]}})",
                          name)}) {
            const Map map = imported(folder.write("m.tmx", text));
            ASSERT_EQ(map.obstacles.size(), 1) << name << text;
            EXPECT_EQ(map.obstacles[0].kind, ObstacleKind::Low);
            expectBounds(map.obstacles[0], {{2, 0}, {4, 1}});
        }
    }
}

TEST(TiledTileset, IsNotWrittenOver) {
    const TempFolder folder;
    const std::string tileset = collidingTileset("<object width='10' height='5'/>");
    const std::string map =
        folder.write("m.tmx", tmx("<tileset firstgid='1' source='t.tsx'/>" + tileRow("", "1")));
    EXPECT_EQ(sandtable({"import", map, "-o", folder.write("t.tsx", tileset)}).status, cli::Exit::BadInput);
    EXPECT_EQ(folder.read("t.tsx"), tileset);
}

TEST(TiledTileset, OneThatIsMissingIsSaidAndDoneWithout) {
    const TempFolder folder;
    const auto run = [&](const std::string& layer) {
        return sandtable({"import",
                          folder.write("m.tmx", tmx("\n<tileset firstgid='1' source='gone.tsx'/>" +
                                                    tileRow(layer, "1,0"))),
                          "-o", folder.path("m.yaml")});
    };
    const std::string warning =
        "m.tmx:2:2: warning: the tileset '" + folder.path("gone.tsx") + "' is missing";
    EXPECT_EQ(run("name='Walls'").status, cli::Exit::Done);
    EXPECT_THAT(run("name='Walls'").err, HasSubstr(warning));
    EXPECT_EQ(run("name='Ground'").status, cli::Exit::BadInput);
    EXPECT_THAT(run("name='Ground'").err, HasSubstr(warning));
}

TEST(TiledTileset, JoinedShapesCoverWhatWasDrawnOnceAndLeaveItsHoles) {
    const std::string tileset = R"(<tileset firstgid="1" tilewidth="10" tileheight="10">
<tile id="0"><objectgroup><object width="10" height="10"/></objectgroup></tile>
<tile id="1"><objectgroup><object width="10" height="5"/></objectgroup></tile>
<tile id="2"><objectgroup><object><polygon points="0,0 10,10 0,10"/></object></objectgroup></tile></tileset>)";
    ai::Random random(5, 0);
    for (int round = 0; round < 10; ++round) {
        std::vector<std::size_t> gids(200);
        std::string data;
        for (std::size_t& gid : gids) {
            gid = random.next() % 4;
            data += fmt::format("{},", gid);
        }
        const Map map = importedText(tmx(fmt::format(
            "{}<layer width='20' height='10'><data encoding='csv'>{}</data></layer>", tileset, data)));
        EXPECT_LT(map.obstacles.size(), 75);
        for (std::size_t i = 0; i < gids.size(); ++i) {
            const std::size_t row = i / 20;
            const Vec2 corner = Vec2{static_cast<float>(i % 20), static_cast<float>(row)} * 2;
            ASSERT_EQ(kindsAt(map, corner + Vec2{1.53F, 0.47F}), gids[i] == 1 || gids[i] == 2 ? "wall" : "");
            ASSERT_EQ(kindsAt(map, corner + Vec2{0.47F, 1.53F}), gids[i] == 1 || gids[i] == 3 ? "wall" : "");
        }
    }
}

} // namespace
} // namespace sandtable::test

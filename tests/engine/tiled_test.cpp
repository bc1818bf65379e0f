#include "engine/content/import.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

/// Tiles are 10 pixels, so at 2 m a tile a pixel is 0.2 m.
std::string tmx(const std::string& layers) {
    return R"(<map orientation="orthogonal" width="20" height="10" tilewidth="10" tileheight="10">)" +
           layers + "</map>";
}

Map imported(const std::string& path, const ImportOptions& options = {}) {
    return mapFrom(importLevel(path, options).text);
}

void expectBounds(const Obstacle& obstacle, const Box& box) {
    EXPECT_LT(distance(obstacle.footprint.bounds.min, box.min), 0.05);
    EXPECT_LT(distance(obstacle.footprint.bounds.max, box.max), 0.05);
}

TEST(Tiled, ShapesTurnAboutTheirOwnOriginAndFollowTheirGroups) {
    const TempFolder folder;
    folder.write(
        "t.tx",
        R"(<template><object type="low"><properties><property name="height" value="0.8"/></properties><polygon points="0,0 10,0 0,20"/></object></template>)");
    const Map map = imported(folder.write("m.tmx", tmx(R"(<group offsetx="10"><objectgroup offsety="5">
<object x="40" y="15" width="30" height="10" rotation="90"/>
<object class="Water" x="90" y="15" width="20" height="20"><ellipse/></object>
<object type="pit" x="120" y="15" width="40" height="20"><ellipse/></object>
<object template="t.tx" x="0" y="45"/>
<object type="thin" gid="3" x="90" y="85" width="10" height="20"/>
<object x="140" y="55"><polyline points="0,0 30,0"/></object>
</objectgroup></group>)")));
    EXPECT_EQ(map.size, (Vec2{40, 20}));
    ASSERT_EQ(map.obstacles.size(), 6);
    expectBounds(map.obstacles[0], {{8, 4}, {10, 10}});
    expectBounds(map.obstacles[1], {{20, 4}, {24, 8}});
    expectBounds(map.obstacles[2], {{26, 4}, {34, 8}});
    expectBounds(map.obstacles[3], {{2, 10}, {4, 14}});
    expectBounds(map.obstacles[4], {{20, 14}, {22, 18}});
    EXPECT_EQ(map.obstacles[0].kind, ObstacleKind::Wall);
    EXPECT_EQ(map.obstacles[1].kind, ObstacleKind::Water);
    EXPECT_FLOAT_EQ(map.obstacles[3].height, 0.8F);
    EXPECT_TRUE(map.obstacles[5].footprint.contains({33, 12}));
}

TEST(Tiled, TypesAndPropertiesMakeSquadsZonesAndPickups) {
    const TempFolder folder;
    const Imported result = importLevel(folder.write("m.tmx", tmx(R"(<objectgroup>
<object id="1" type="squad" name="alpha" x="10" y="50"><properties><property name="team" value="red"/><property name="members" value="gunner, marksman"/>
  <property name="goal" type="object" value="2"/><property name="zones" value="nest"/><property name="mood" value="x"/></properties><point/></object>
<object id="2" type="goal" x="150" y="50"><point/></object>
<object id="3" type="fortification" name="nest" x="0" y="0" width="20" height="20"><properties><property name="kill_zone" type="object" value="4"/></properties></object>
<object id="4" type="kill_zone" x="50" y="0" width="50" height="50"/>
<object id="5" type="pickup" name="saw" x="30" y="30"><point/></object>
<object id="6" type="door" x="30" y="30" width="5" height="5"/>
</objectgroup>)")),
                                        {});
    const Map map = mapFrom(result.text);
    ASSERT_EQ(map.squads.size(), 1);
    EXPECT_EQ(map.squads[0].goal, (Vec2{30, 10}));
    EXPECT_EQ(map.squads[0].members[1].kit.archetype, "marksman");
    EXPECT_FLOAT_EQ(std::abs(ai::signedArea(map.zones.at(0).zone.killZone)), 100);
    EXPECT_EQ(map.pickups.at(0).at, (Vec2{6, 6}));
    ASSERT_EQ(result.skipped.size(), 2);
    EXPECT_THAT(result.skipped[0].text(), testing::AllOf(HasSubstr("m.tmx:2:"), HasSubstr("'mood'")));
    EXPECT_THAT(result.skipped[1].text(), HasSubstr("'door'"));
}

TEST(Tiled, ANamedTileLayerBecomesWallsInEveryEncoding) {
    // Each is the tiles 0 1 1 0.
    for (const char* data :
         {R"(<data encoding="csv">0,1,2147483649,0</data>)",
          R"(<data><tile/><tile gid="1"/><tile gid="1"/><tile/></data>)",
          R"(<data encoding="base64">AAAAAAEAAAABAAAAAAAAAA==</data>)",
          R"(<data encoding="base64" compression="zlib">eJxjYGBgYIRiEAAAACQAAw==</data>)",
          R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NgYGBghGIQAACkB7S7EAAAAA==</data>)"}) {
        const TempFolder folder;
        const std::string file = folder.write(
            "m.tmx", tmx(R"(<layer name="Solid" width="4" height="1">)" + std::string(data) + "</layer>"));
        EXPECT_TRUE(imported(file).obstacles.empty());
        const Map map = imported(file, {2, 0, "Solid"});
        ASSERT_EQ(map.obstacles.size(), 1) << data;
        expectBounds(map.obstacles[0], {{2, 0}, {6, 2}});
    }
}

TEST(Tiled, WhatCannotBeImportedIsRefusedWithItsCause) {
    const TempFolder folder;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"<map>\n<layer></map>", "m.tmx:2:"},
        {"{\n\"a\": ]", "m.tmx:2:"},
        {"[]", "not a Tiled map"},
        {R"(<map orientation="isometric" tilewidth="8" tileheight="8"/>)", "only orthogonal"},
        {tmx(R"(<layer name="walls" width="4" height="4"><data encoding="csv">1,1</data></layer>)"),
         "do not match its size"}};
    for (const auto& c : cases) {
        const Output result =
            sandtable({"import", folder.write("m.tmx", c.first), "-o", folder.path("m.yaml")});
        EXPECT_EQ(result.status, cli::Exit::BadInput);
        EXPECT_THAT(result.err, HasSubstr(c.second));
    }
    EXPECT_FALSE(std::filesystem::exists(folder.path("m.yaml")));
}

TEST(Tiled, OtherParsersTestMapsImportAndTwinsAgree) {
    if (thirdPartyPath("tiled").empty()) {
        GTEST_SKIP() << "SANDTABLE_TEST_DATA has no tiled/";
    }
    const auto path = [](const std::string& name) { return thirdPartyPath("tiled/" + name).string(); };
    for (const auto& twins : {std::pair{"sti/objects.tmx", "sti/objects.tmj"},
                              {"dottiled/map-with-many-layers.tmx", "dottiled/map-with-many-layers.tmj"},
                              {"pytiled_parser/map.tmx", "pytiled_parser/map.json"}}) {
        const Map xml = imported(path(twins.first));
        const Map json = imported(path(twins.second));
        ASSERT_EQ(xml.obstacles.size(), json.obstacles.size());
        EXPECT_FALSE(xml.obstacles.empty());
        for (std::size_t i = 0; i < xml.obstacles.size(); ++i) {
            expectBounds(xml.obstacles[i], json.obstacles[i].footprint.bounds);
        }
    }
    EXPECT_EQ(imported(path("dottiled/world.tmx")).obstacles.size(), 43);
    EXPECT_EQ(imported(path("rs-tiled/tiled_object_capsule.tmx")).obstacles.size(), 2);
    EXPECT_FALSE(
        imported(path("rs-tiled/tiled_base64_zlib_infinite.tmx"), {2, 0, "Background"}).obstacles.empty());
    EXPECT_GT(imported(path("tileson/map1.json")).size.x, 0);
    EXPECT_TRUE(
        playSoundly(levelFrom(importLevel(path("dottiled/world.tmx"), {2, 4}).text), 1).result->winner);
}

} // namespace
} // namespace sandtable::test

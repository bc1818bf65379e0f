#include "tests/support/tiled_maps.hpp"

namespace sandtable::test {
namespace {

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
<object id="6" type="lamp" x="30" y="30" width="5" height="5"/>
</objectgroup>)")),
                                        {});
    const Map map = mapFrom(result.text);
    ASSERT_EQ(map.squads.size(), 1);
    EXPECT_EQ(map.squads[0].goal, (Vec3{30, 10, 0}));
    EXPECT_EQ(map.squads[0].members[1].kit.archetype, "marksman");
    EXPECT_FLOAT_EQ(std::abs(ai::signedArea(map.zones.at(0).zone.killZone)), 100);
    EXPECT_EQ(map.pickups.at(0).at, (Vec3{6, 6, 0}));
    ASSERT_EQ(result.skipped.size(), 2);
    EXPECT_THAT(result.skipped[0].text(), testing::AllOf(HasSubstr("m.tmx:2:"), HasSubstr("'mood'")));
    EXPECT_THAT(result.skipped[1].text(), HasSubstr("'lamp'"));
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
        EXPECT_THROW(imported(file), NoLevelError);
        const Map map = imported(file, {2, 0, "Solid"});
        ASSERT_EQ(map.obstacles.size(), 1) << data;
        expectBounds(map.obstacles[0], {{2, 0}, {6, 2}});
    }
}

TEST(Tiled, ObjectsInheritFromTheirLayersAndGroupsWhatSuitsTheirKind) {
    const Map sandbags = imported(tiledCase("layer_props"));
    EXPECT_EQ(sandbags.obstacles.at(0).kind, ObstacleKind::Low);
    EXPECT_FLOAT_EQ(sandbags.obstacles.at(0).height, 0.6F);

    const Map map =
        importedText(tmx(R"(<group class="low"><properties><property name="Height" value="0.7"/></properties>
<objectgroup><object width="5" height="5"/><object type="water" width="5" height="5"/>
<object width="5" height="5"><properties><property name="height" value="1.3"/></properties></object></objectgroup>)" +
                         tileRow("class='thin'", "0,0,7") + "</group>"));
    ASSERT_EQ(map.obstacles.size(), 4);
    EXPECT_FLOAT_EQ(map.obstacles[0].height, 0.7F);
    EXPECT_FLOAT_EQ(map.obstacles[2].height, 1.3F);
    EXPECT_FLOAT_EQ(map.obstacles[3].height, 0.7F);
    EXPECT_EQ(kindsAt(map, {5, 1}), "thin");
}

TEST(Tiled, ListAndClassPropertiesBecomeListsAndMappings) {
    EXPECT_THAT(imported(tiledCase("list_zones")).squads.at(0).zones,
                testing::ElementsAre(ZoneId::fromIndex(0)));
    EXPECT_THAT(importLevel(tiledCase("class_property"), {}).text, HasSubstr("tuning:\n  aim: {base: 3}\n"));

    const std::string xml =
        tmx(R"(<objectgroup><object id="1" name="a" type="squad" x="10" y="10"><properties>
<property name="members" type="list"><item value="gunner"/><item type="class"><properties>
  <property name="archetype" value="marksman"/><property name="count" type="int" value="2"/></properties></item></property>
<property name="patrol" type="list"><item type="object" value="2"/><item type="object" value="0"/><item type="object" value="3"/></property>
<property name="zones" type="object" value="3"/></properties></object>
<object id="2" type="goal" x="50" y="20"><point/></object><object id="3" type="home" x="60" y="60" width="20" height="20"/></objectgroup>)");
    const std::string json =
        R"({"orientation":"orthogonal","width":20,"height":10,"tilewidth":10,"tileheight":10,"layers":[{"objects":[
{"id":1,"name":"a","type":"squad","x":10,"y":10,"properties":[
 {"name":"members","type":"list","value":[{"type":"string","value":"gunner"},{"type":"class","value":{"archetype":"marksman","count":2}}]},
 {"name":"patrol","type":"list","value":[{"type":"object","value":2},{"type":"object","value":0},{"type":"object","value":3}]},
 {"name":"zones","type":"object","value":3}]},
{"id":2,"type":"goal","x":50,"y":20,"point":true},{"id":3,"type":"home","x":60,"y":60,"width":20,"height":20}]}]})";
    for (const std::string& text : {xml, json}) {
        const MapSquad squad = importedText(text).squads.at(0);
        ASSERT_EQ(squad.members.size(), 3);
        EXPECT_EQ(squad.members[2].kit.archetype, "marksman");
        EXPECT_THAT(squad.patrol, testing::ElementsAre(Vec3{10, 4, 0}, Vec3{14, 14, 0}));
        EXPECT_EQ(squad.zones.size(), 1);
    }
}

TEST(Tiled, AnUnsetLinkIsLeftOut) {
    EXPECT_EQ(imported(tiledCase("unset_link")).squads.at(0).goal, std::nullopt);
}

TEST(Tiled, ASecondSquadOfOneNameIsRenamedAndKeepsItsTeam) {
    const Imported result = importLevel(tiledCase("same_name"), {});
    EXPECT_EQ(result.map.squads.at(1).name, "red_2");
    EXPECT_EQ(result.map.squads.at(1).team, result.map.squads[0].team);
    ASSERT_EQ(result.skipped.size(), 1);
    EXPECT_THAT(result.skipped[0].text(), HasSubstr("object 9 'red' in layer 'o': renamed 'red_2'"));
}

TEST(Tiled, AnInfiniteMapHoldsItsTurnedShapes) {
    const Map map = imported(tiledCase("infinite_rot"));
    EXPECT_EQ(map.size, (Vec2{46, 44}));
    expectBounds(map.obstacles.at(1), {{2, 2}, {4, 42}});
}

TEST(Tiled, EachOrientationIsSeenFromAbove) {
    const std::string walls = tileRow("name='walls'", "0,1,1");
    const Map isometric = importedText(
        tmx(walls + R"(<objectgroup><object x="32" y="48" width="16" height="32"/></objectgroup>)",
            R"(orientation="isometric" tilewidth="32" tileheight="16")"));
    EXPECT_EQ(isometric.size, (Vec2{40, 20}));
    expectBounds(isometric.obstacles.at(0), {{2, 0}, {6, 2}});
    expectBounds(isometric.obstacles.at(1), {{4, 6}, {6, 10}});

    // A diamond whose sides are 2 m is 2.83 m across.
    const Map staggered = importedText(
        tmx(tileRow("name='walls'", "0,1"),
            R"(orientation="staggered" tilewidth="32" tileheight="16" staggeraxis="y" staggerindex="even")"));
    expectBounds(staggered.obstacles.at(0), {{4.24F, 0}, {7.07F, 2.83F}});

    const Map hexagonal = importedText(tmx(
        walls,
        R"(orientation="hexagonal" tilewidth="20" tileheight="20" hexsidelength="10" staggeraxis="x" staggerindex="odd")"));
    EXPECT_EQ(hexagonal.size, (Vec2{30.5F, 21}));
    ASSERT_EQ(hexagonal.obstacles.size(), 1);
    expectBounds(hexagonal.obstacles[0], {{1.5F, 0}, {5, 3}});
}

TEST(Tiled, AnErrorNamesTheLineLayerObjectAndProperty) {
    const auto object = [](const std::string& attributes, const std::string& property) {
        return tmx("\n<objectgroup name='L'>\n<object id='7' width='9' height='9' " + attributes +
                   "><properties>\n" + property + "</properties></object></objectgroup>");
    };
    const TempFolder folder;
    for (
        const auto& c : std::vector<std::array<std::string, 2>>{
            {object("", "<property name='height' value='tall'/>"),
             ":4:2: property 'height' of object 7 in layer 'L': 'height' must be"},
            {object("type='squad'", "<property name='members' value='rifleman, gunnr'/>"),
             ":4:2: property 'members' of object 7 in layer 'L': unknown archetype"},
            {object("type='squad'", "<property name='goal' type='object' value='3'/>"),
             ":4:2: property 'goal' of object 7 in layer 'L': it links to object 3"},
            {object("type='squad' x='900'", ""), ":3:2: object 7 in layer 'L': [180.9, 0.9] is off the map"},
            {object("type='squad'", "<property name='members' value='{count: 9000}'/>"),
             ":4:2: property 'members' of object 7"},
            {object("type='squad'", "<property name='members' value='[{count: 9000}]'/>"),
             ":3:2: object 7 in layer 'L': there is room for only"},
            {tmx("<properties>\n<property name='tuning' value='{aim: {bse: 1}}'/></properties>" +
                 tileRow("name='walls'", "1")),
             ":2:2: property 'tuning' of the map: unknown"},
            {R"({"orientation":"orthogonal","width":9,"height":9,"tilewidth":10,"tileheight":10,"layers":[{"name":"L","objects":[
{"id":7,"width":9,"height":9,"properties":[
  {"name":"height","value":-1}]}]}]})",
             ":3:3: property 'height' of object 7 in layer 'L'"}}) {
        const Output result =
            sandtable({"import", folder.write("m.tmx", c[0]), "-o", folder.path("out.yaml")});
        EXPECT_EQ(result.status, cli::Exit::BadInput);
        EXPECT_THAT(result.err, testing::AllOf(StartsWith(folder.path("m.tmx") + c[1]),
                                               testing::Not(HasSubstr("out.yaml"))));
    }
}

TEST(Tiled, WhatCannotBeImportedIsRefusedWithItsCause) {
    const TempFolder folder;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"<map>\n<layer></map>", "m.tmx:2:"},
        {"{\n\"a\": ]", "m.tmx:2:"},
        {"[]", "not a Tiled map"},
        {"", "the file is empty"},
        {R"(<map orientation="oblique" tilewidth="8" tileheight="8"/>)", "make it orthogonal"},
        {R"(<tileset name="t" tilewidth="8" tileheight="8"/>)", "this is a tileset"},
        {std::string(200, '['), "nested over"},
        {tmx(tileRow("name='a'", "1,x")), "layer 'a': tile number 2 is not"},
        {tmx(R"(<layer width="900000" height="900000"><data encoding="csv">1</data></layer>)"), "32 million"},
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
    EXPECT_THROW(imported(path("tileson/map1.json")), NoLevelError);
    expectBounds(imported(path("sti/iso.tmx")).obstacles.at(0), {{2, 4}, {4, 6}});
    EXPECT_TRUE(
        playSoundly(levelFrom(importLevel(path("dottiled/world.tmx"), {2, 4}).text), 1).result->winner);
}

} // namespace
} // namespace sandtable::test

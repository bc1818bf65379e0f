#include "app/editor/replay_map.hpp"
#include "app/session/file_watch.hpp"
#include "engine/importer/importer.hpp"
#include "engine/nav/nav_query.hpp"
#include "engine/replay/columns.hpp"
#include "engine/replay/mesh_chunk.hpp"
#include "engine/replay/replay_file.hpp"
#include "tests/support/mesh_files.hpp"
#include "tests/support/tiled_maps.hpp"

namespace sandtable::test {
namespace {

/// Imports a file as "out.yaml" beside it.
Output importIn(const TempFolder& folder, const std::string& name, const std::string& bytes,
                std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"import", folder.write(name, bytes), "-o", folder.path("out.yaml")});
    return sandtable(flags);
}

Map withSquadsOn(const ObjLevel& level) {
    const TempFolder folder;
    return importLevel(folder.write("a.obj", level.text()), {.soldiers = 6}).map;
}

TEST(MeshImport, WritesAMapThatFindsItsMeshFromAnotherFolderAndIsFoughtToTheEnd) {
    const TempFolder folder;
    std::filesystem::create_directory(folder.path("maps"));
    const std::string map = folder.path("maps/yard.yaml");
    const Output output =
        sandtable({"import", folder.write("My yard.OBJ", ObjLevel(0.01F, UpAxis::Z).yard({-7, 9}, 5).text()),
                   "-o", map, "--scale", "0.01", "--up", "Z", "--soldiers", "6"});
    ASSERT_EQ(output.err, "");
    EXPECT_THAT(output.out, HasSubstr("40 by 24 m, 102 triangles, 12 soldiers"));
    EXPECT_THAT(folder.read("maps/yard.yaml"), HasSubstr("../My yard.OBJ"));

    const auto level = std::make_shared<const Level>(loadMap(map));
    EXPECT_FALSE(level->map.ground);
    const auto [west, east] = std::minmax(level->map.squads[0].at.x, level->map.squads[1].at.x);
    EXPECT_LT(west, 12);
    EXPECT_GT(east, 27.4F);
    const Summary summary = play(level, 1, 300);
    EXPECT_TRUE(summary.result && summary.result->winner);
}

TEST(MeshImport, AWrongScaleOrAxisIsAnsweredWithTheRightFlag) {
    struct Case {
        ObjLevel level;
        std::vector<std::string> flags;
        std::string advice;
        bool refused = false;
    };
    for (Case each :
         std::vector<Case>{{ObjLevel(0.01F), {}, "try --scale 0.01, which makes it 40 by 24 m", true},
                           {ObjLevel(0.001F, UpAxis::Z), {}, "try --scale 0.001 --up z", true},
                           {ObjLevel(0.125F), {}, "try --scale 0.125"},
                           {ObjLevel(100), {}, "try --scale 100", true},
                           {ObjLevel(), {"--scale", "0.01"}, "try --scale 1,", true},
                           {ObjLevel(1, UpAxis::Z), {}, "try --up z"},
                           {ObjLevel(), {"--up", "z"}, "try --up y"}}) {
        const TempFolder folder;
        const Output output = importIn(folder, "a.obj", each.level.yard().text(), each.flags);
        EXPECT_THAT(output.err, HasSubstr(each.advice));
        EXPECT_EQ(output.status == cli::Exit::BadInput, each.refused) << output.err;
        EXPECT_NE(std::filesystem::exists(folder.path("out.yaml")), each.refused);
    }
}

TEST(MeshImport, WhatCannotBeFoughtOnIsRefused) {
    const TempFolder folder;
    ObjLevel posts;
    for (int i = 0; i < 100; ++i) {
        const Vec2 at = Vec2{static_cast<float>(i % 10), std::floor(static_cast<float>(i) / 10)} * 3;
        posts.block({at, at + Vec2{0.4F, 0.4F}}, 0, 2);
    }
    EXPECT_THAT(importIn(folder, "a.obj", posts.text()).err,
                HasSubstr("no ground that a soldier can walk on"));
    EXPECT_THAT(importIn(folder, "a.obj", ObjLevel().floor({{}, {8, 8}}, 0).text(), {"--soldiers", "90"}).err,
                HasSubstr("no connected ground for two squads of 90"));
    EXPECT_THAT(importIn(folder, "a.fbx", "Kaydara").err, HasSubstr("export the level as .glb"));
    EXPECT_THAT(importIn(folder, "a.obj", "", {"--up", "x"}).err, HasSubstr("--up must be y or z"));
    EXPECT_THAT(importIn(folder, "a.tmx", "", {"--up", "z"}).err, HasSubstr("only a mesh has an up axis"));
    EXPECT_THAT(sandtable({"sim", folder.path("a.obj")}).err, HasSubstr("convert it with 'sandtable import"));
    EXPECT_FALSE(std::filesystem::exists(folder.path("out.yaml")));
}

TEST(MeshImport, SquadsStartInTheLevelAndNotOnLargerGroundThatIsNoPartOfIt) {
    const Box yard{{30, 30}, {70, 54}};
    const Box all{{}, {100, 90}};
    const auto expectInYard = [&](const ObjLevel& level, Metres height) {
        for (const MapSquad& squad : withSquadsOn(level).squads) {
            EXPECT_TRUE(yard.contains(squad.at.xy())) << squad.at.x << ", " << squad.at.y;
            EXPECT_NEAR(squad.at.z, height, 0.3F);
        }
    };
    expectInYard(ObjLevel().yard(yard.min).floor(all, 3.2F), 0);                     // A roof.
    expectInYard(ObjLevel().yard(yard.min).floor(all, 0), 0);                        // The waste outside.
    expectInYard(ObjLevel().yard(yard.min, 20).floor(all, 0).block(all, 0, 50), 20); // A sky box.

    const Box block{{8, 8}, {42, 42}};
    for (const MapSquad& squad :
         withSquadsOn(ObjLevel().floor({{}, {50, 50}}, 0).block(block, 0, 6)).squads) {
        EXPECT_FALSE(block.contains(squad.at.xy()));
    }
}

TEST(MeshImport, NoCommandWritesOverAMeshAndAChangeToOneIsNoticed) {
    const TempFolder folder;
    const std::string text = ObjLevel().yard().text();
    importIn(folder, "a.obj", text, {"--soldiers", "1"});
    const std::string mesh = folder.path("a.obj");
    const std::string map = folder.path("out.yaml");
    // An old file is kept in memory, and the second command does not read it.
    std::filesystem::last_write_time(mesh, std::filesystem::last_write_time(mesh) - std::chrono::hours(1));
    EXPECT_THAT(sandtable({"import", mesh, "-o", mesh}).err, HasSubstr("would destroy it"));
    EXPECT_THAT(sandtable({"sim", map, "--record", mesh}).err, HasSubstr("would destroy it"));
    EXPECT_EQ(folder.read("a.obj"), text);

    const auto results = [&](const std::string& seeds, const std::string& name) {
        sandtable({"batch", map, "--seeds", seeds, "--seconds", "1", "--csv", folder.path(name)});
        return folder.path(name);
    };
    const std::string before = results("1..1", "before.csv");
    EXPECT_EQ(sandtable({"merge", before, results("2..2", "same.csv")}).status, cli::Exit::Done);
    FileWatch watch(map, loadMap(map));
    folder.write("a.obj", ObjLevel().yard().block({{20, 20}, {21, 21}}, 0, 1).text());
    watch.changed();
    EXPECT_TRUE(watch.changed());
    EXPECT_EQ(sandtable({"merge", before, results("2..2", "after.csv")}).status, cli::Exit::BadInput);
}

TEST(MeshReplay, OpensRunsAgainAndIsEditedWithNoOtherFile) {
    const TempFolder folder;
    importIn(folder, "a.obj", ObjLevel(0.3F).yard({0.123F, 7}).text(), {"--scale", "0.3", "--soldiers", "2"});
    const std::string replay = folder.path("a.replay");
    sandtable({"sim", folder.path("out.yaml"), "--seconds", "8", "--record", replay});
    const Mesh original = *loadMap(folder.path("out.yaml")).source.meshes.at(0).mesh;
    std::filesystem::remove(folder.path("a.obj"));

    const Output verified = sandtable({"replay", "verify", replay});
    EXPECT_EQ(verified.status, cli::Exit::Done) << verified.err;
    const Replay loaded = loadReplay(replay);
    const Map& map = loaded.recording.level().map;
    EXPECT_EQ(*map.source.meshes.at(0).mesh, original);
    EXPECT_EQ(*mapFrom(editableTextOf(map, folder.path("meshes"))).source.meshes.at(0).mesh, original);
}

TEST(MeshReplay, ARegularMeshPacksSmallAndAFaultyChunkIsRefused) {
    std::vector<FileFace> faces;
    for (int i = 0; i < 150'000; ++i) {
        const auto x = static_cast<double>(i % 2);
        faces.push_back({{{x, 0, 0}, {x + 1, 0, 0}, {x, 0, 1}}});
    }
    const NamedMesh named{"a.obj", std::make_shared<const Mesh>(meshOf(faces, {}))};
    std::string packed = packMesh(named);
    EXPECT_LT(packed.size(), 1000);
    EXPECT_EQ(*unpackMesh(packed, mostTriangles).mesh, *named.mesh);
    EXPECT_THROW(unpackMesh(packed, 1000), CorruptData);
    --packed[4]; // The count of vertices.
    EXPECT_THROW(unpackMesh(packed, mostTriangles), CorruptData);
}

/// Two rooms of 6 by 6 squares with a door between them, cut from a larger drawing.
nlohmann::json tabletopRooms() {
    return nlohmann::json::parse(R"({"format": 0.3,
        "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 14, "y": 8}, "pixels_per_grid": 1},
        "line_of_sight": [
            [{"x": 11, "y": 21}, {"x": 23, "y": 21}, {"x": 23, "y": 27}, {"x": 11, "y": 27}, {"x": 11, "y": 21}],
            [{"x": 17, "y": -9000}, {"x": 17, "y": 23.75}], [{"x": 17, "y": 24.25}, {"x": 17, "y": 27}],
            [{"x": 50, "y": 50}, {"x": 60, "y": 50}], [{"x": 12, "y": 22}], []],
        "objects_line_of_sight": [[{"x": 13, "y": 25}, {"x": 14, "y": 25}]],
        "portals": [{"bounds": [{"x": 17, "y": 23.75}, {"x": 17, "y": 24.25}], "closed": true},
                    {"bounds": [{"x": 20, "y": 22}, {"x": 21, "y": 23}], "closed": false, "freestanding": true},
                    {"bounds": [{"x": 11, "y": 23.9}, {"x": 11, "y": 24.1}], "closed": false},
                    {"bounds": [{"x": 50, "y": 51}, {"x": 51, "y": 51}]}],
        "image": "iVBORw0KGgo="})");
}

TEST(TabletopImport, GivesWallsDoorsAndSquadsThatCanPassTheDoor) {
    const TempFolder folder;
    const Output output =
        importIn(folder, "a.DD2VTT", "\xEF\xBB\xBF" + tabletopRooms().dump(1), {"--soldiers", "3"});
    EXPECT_THAT(output.err, HasSubstr("outside the picture: 1 of the walls and 1 of the doors"));
    const auto level = std::make_shared<const Level>(loadMap(folder.path("out.yaml")));
    const Map& map = level->map;
    EXPECT_EQ(map.size, (Vec2{21, 12}));
    EXPECT_EQ(kindsAt(map, {10.5F, 0.5F}), "wall");
    EXPECT_EQ(kindsAt(map, {5, 7.5F}), "wall");
    EXPECT_EQ(kindsAt(map, {10.5F, 6.5F}), "door");
    EXPECT_EQ(kindsAt(map, {15.75F, 3.75F}), "door");
    EXPECT_EQ(kindsAt(map, {1.5F, 6}), "window");
    ASSERT_EQ(map.obstacles.size(), 7);
    EXPECT_EQ(map.obstacles[4].state, BarrierState::Closed);
    EXPECT_EQ(map.obstacles[5].state, BarrierState::Open);
    EXPECT_NE(map.squads[0].at.x < 10.5F, map.squads[1].at.x < 10.5F);
    const Summary summary = play(level, 1, 200);
    EXPECT_TRUE(summary.result && summary.result->winner);
}

TEST(TabletopImport, ThePictureGoesBesideTheMapAndNeverOverAnother) {
    const TempFolder folder;
    folder.write("out.png", "mine");
    for (int time = 0; time < 2; ++time) {
        importIn(folder, "a.uvtt", tabletopRooms().dump(), {"--scale", "2"});
        const Backdrop backdrop = loadMap(folder.path("out.yaml")).backdrop.value();
        EXPECT_EQ(backdrop.file, folder.path("out-2.png"));
        EXPECT_EQ(backdrop.rect.max, (Vec2{28, 16}));
    }
    EXPECT_EQ(folder.read("out.png"), "mine");
    EXPECT_EQ(folder.read("out-2.png"), "\x89PNG\r\n\x1A\n");
}

TEST(TabletopImport, ABrokenFileIsRefusedWithThePartThatIsWrong) {
    const TempFolder folder;
    for (const auto& [pointer, value, message] : std::vector<std::array<std::string, 3>>{
             {"/resolution", "null", "not a Universal VTT file"},
             {"/resolution/map_size", "null", "'resolution.map_size' is missing"},
             {"/resolution/map_size/x", "2000", "at 1.5 m a square the map would be 3000 m long"},
             {"/resolution/map_origin/x", "900", "every wall and door is outside the picture"},
             {"/line_of_sight/1/0/y", R"("far")", "'line_of_sight[1][0]' must be a point"},
             {"/line_of_sight", "3", "'line_of_sight' must be a list"},
             {"/portals/1/bounds", "[]", "'portals[1].bounds' must be the two ends"},
             {"/portals/0/closed", R"("no")", "'portals[0].closed' must be true or false"}}) {
        nlohmann::json file = tabletopRooms();
        file[nlohmann::json::json_pointer(pointer)] = nlohmann::json::parse(value);
        EXPECT_THAT(importIn(folder, "a.df2vtt", file.dump()).err, HasSubstr(message));
    }
    EXPECT_THAT(importIn(folder, "a.uvtt", tabletopRooms().dump().substr(0, 90)).err,
                HasSubstr("1:91: the file is cut short"));
    EXPECT_THAT(importIn(folder, "a.uvtt", R"({"resolution": {"map_size": {"x": 9, "y": 9}}})").err,
                HasSubstr("nothing to import"));
    EXPECT_FALSE(std::filesystem::exists(folder.path("out.yaml")));
    EXPECT_FALSE(std::filesystem::exists(folder.path("out.png")));
}

TEST(TiledBuildings, ClassesAndAStoreyPropertyGiveAHouse) {
    const Map map = importedText(tmx(R"(<objectgroup>
        <object x="100" y="0" width="2" height="100"/>
        <object type="Door" x="100" y="40" width="2" height="8"><properties><property name="state" value="locked"/></properties></object>
        <object type="stairs" x="20" y="10" width="30" height="8"/>
        <object type="ladder" x="60" y="52"><point/></object></objectgroup>
        <objectgroup class="floor"><properties><property name="storey" type="int" value="1"/></properties>
        <object x="10" y="5" width="70" height="45"/></objectgroup>)"),
                                 {.soldiers = 2});
    ASSERT_EQ(map.obstacles.size(), 5);
    EXPECT_EQ(kindsAt(map, {20.2F, 9}), "door");
    EXPECT_EQ(map.obstacles[1].state, BarrierState::Locked);
    EXPECT_EQ(kindsAt(map, {7, 3}), "stairs");
    EXPECT_EQ(kindsAt(map, {14, 8}), "floor");
    EXPECT_EQ(map.obstacles[3].storey, 1);
    EXPECT_EQ(kindsAt(map, {12, 10.4F}), "ladder");
    EXPECT_EQ(map.squads.size(), 2);
}

TEST(TiledBuildings, AGamesOwnUseOfThoseWordsFailsNothing) {
    const std::string text =
        tmx(R"(<properties><property name="ground" value="grass"/></properties>
        <tileset firstgid="1" name="t" tilewidth="10" tileheight="10" tilecount="2"><tile id="0" type="floor"/>
        <tile id="1" type="door"><objectgroup><object width="10" height="10"/></objectgroup></tile></tileset>)" +
            tileRow(R"(name="Walls")", "1") + tileRow(R"(name="Ground")", "0,1,2") + R"(<objectgroup>
        <object type="floor" x="0" y="0" width="200" height="100"/>
        <object type="drop" x="30" y="30" width="5" height="5"/>
        <object type="stairs" x="50" y="50" width="5" height="5"/>
        <object type="door" x="90" y="50" width="5" height="5"><properties><property name="state" value="ajar"/>
        <property name="storey" value="attic"/></properties></object></objectgroup>)");
    const TempFolder folder;
    const Output output = importIn(folder, "a.tmx", text);
    ASSERT_EQ(output.status, cli::Exit::Done) << output.err;
    for (const char* warning :
         {"too steep", "'ajar'", "'attic'", "--as drop=drop", "no 'storey' is the ground"}) {
        EXPECT_THAT(output.err, HasSubstr(warning));
    }
    const Map map = loadMap(folder.path("out.yaml"));
    EXPECT_EQ(map.obstacles.size(), 3);
    EXPECT_EQ(kindsAt(map, {1, 1}), "wall");
    EXPECT_EQ(kindsAt(map, {5, 1}), "wall");
    EXPECT_EQ(kindsAt(map, {18.5F, 10.5F}), "door");
    // What the user asks for himself is held to the rules.
    EXPECT_EQ(importIn(folder, "a.tmx", text, {"--as", "stairs=stairs"}).status, cli::Exit::BadInput);
}

TEST(RealLevels, EachImportsWithNoDoubtAndItsSquadsCanReachEachOther) {
    if (thirdPartyPath("meshes").empty()) {
        GTEST_SKIP() << "SANDTABLE_TEST_DATA has no meshes";
    }
    const TempFolder folder;
    for (const std::string name :
         {"meshes/nav_test.obj", "meshes/undulating.obj", "meshes/fdm6.obj", "meshes/zdm2.glb",
          "uvtt/red_tower.dd2vtt", "uvtt/headmasters_quarters.dd2vtt"}) {
        ImportOptions options{.soldiers = 6, .output = folder.path("out.yaml")};
        options.scale = name == "meshes/fdm6.obj" ? std::optional(0.125F) : std::nullopt;
        const Imported imported = importLevel(thirdPartyPath(name), options);
        EXPECT_FALSE(imported.likelier) << name;
        const Level level(imported.map);
        NavQuery query(level.navMesh);
        std::vector<Vec3> route;
        for (const Spawn& spawn : level.spawns) {
            EXPECT_EQ(query.route(spawn.ground, level.spawns[0].ground, route), ai::RouteStatus::Complete)
                << name;
        }
    }
}

} // namespace
} // namespace sandtable::test

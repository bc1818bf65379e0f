#include "engine/content/mesh/mesh_file.hpp"
#include "engine/content/mesh/obj.hpp"
#include "tests/support/mesh_files.hpp"

#include <random>

namespace sandtable::test {
namespace {

using testing::UnorderedElementsAre;

/// The triangles of a file on a map, each as its corners in rising order.
std::vector<std::string> facesIn(const TempFolder& folder, const std::string& keys) {
    const Map map =
        loadMap(folder.write("m.yaml", "size: [50, 50]\nobstacles: [{kind: mesh, " + keys + "}]"));
    std::vector<std::string> faces;
    for (const Triangle& face : *map.obstacles.at(0).triangles) {
        std::vector<std::string> corners;
        for (const Vec3 p : {face.a, face.b, face.c}) {
            const auto shown = [](float value) { return std::round(value * 1000) / 1000; };
            corners.push_back(fmt::format("{},{},{}", shown(p.x), shown(p.y), shown(p.z)));
        }
        std::ranges::sort(corners);
        faces.push_back(fmt::format("{}", fmt::join(corners, " ")));
    }
    return faces;
}

std::vector<std::string> facesOf(const std::string& name, const std::string& bytes,
                                 const std::string& keys = "") {
    const TempFolder folder;
    folder.write(name, bytes);
    return facesIn(folder, "file: " + name + keys);
}

std::string refusalOf(const std::string& name, const std::string& bytes) {
    try {
        facesOf(name, bytes);
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

const std::string wedge = "v 10 20 30\nv 14 20 30\nv 10 21 32\nf 1 2 3\n";
const std::vector<std::string> wedgeOnMap{"0,0,0 0,2,1 4,0,0"};

TEST(MeshPlacing, TheLowestCornerGoesToAtAndTheMeshIsScaledFromThere) {
    EXPECT_EQ(facesOf("a.obj", "v -99 -99 -99\nv 10 20 30\nv 14 20 30\nv 10 21 32\nf 2 3 4\n"), wedgeOnMap);
    EXPECT_EQ(facesOf("a.obj", wedge, ", scale: 0.5, at: [1, 2, 3]")[0], "1,2,3 1,3,3.5 3,2,3");
    EXPECT_EQ(facesOf("a.obj", wedge, ", storey: 2")[0], "0,0,6 0,2,7 4,0,6");

    const TempFolder folder;
    folder.write("a.obj", wedge);
    const Map map =
        loadMap(folder.write("m.yaml", "size: [50, 50]\nobstacles: [{kind: mesh, file: a.obj, at: [5, 6]}]"),
                std::vector<std::string>{"obstacles.1.scale=2"});
    EXPECT_EQ(map.obstacles[0].footprint.bounds.min, (Vec2{5, 6}));
    EXPECT_EQ(map.obstacles[0].footprint.bounds.max, (Vec2{13, 10}));
    EXPECT_EQ(map.obstacles[0].height, 2);
}

TEST(MeshPlacing, AZUpExportGivesTheSameMapAndNotItsMirror) {
    // Blender's (x, y, z) is glTF's (x, z, -y).
    EXPECT_EQ(facesOf("a.obj", "v 10 -30 20\nv 14 -30 20\nv 10 -32 21\nf 1 2 3\n", ", up: z"), wedgeOnMap);
}

TEST(MeshPlacing, ALevelFarFromTheOriginKeepsItsMillimetres) {
    EXPECT_EQ(facesOf("a.obj", "v 5000000.001 0 0\nv 5000000.254 0 0\nv 5000000.001 0 1\nf 1 2 3")[0],
              "0,0,0 0,1,0 0.253,0,0");
}

TEST(MeshPlacing, AMapSaysWhyItCannotHaveItsMesh) {
    const TempFolder folder;
    EXPECT_THAT(errorFrom("size: [9, 9]\nobstacles: [{kind: mesh, file: gone.obj}]"),
                HasSubstr("map.yaml:2:32: cannot find the mesh 'gone.obj'"));
    EXPECT_THAT(refusalOf("a.fbx", "x"), HasSubstr("not an .obj, .gltf or .glb"));
    EXPECT_THAT(refusalOf("a.obj", "v 0 0 0\nv 9000 0 0\nv 0 0 1\nf 1 2 3"), HasSubstr("9000 m long"));
    EXPECT_THAT(refusalOf("a.glb", "version https://git-lfs.github.com/spec/v1\n"),
                HasSubstr("git lfs pull"));
    std::filesystem::resize_file(folder.write("big.obj", wedge), largestMeshFile + 1);
    EXPECT_THAT([&] { loadMesh(folder.path("big.obj")); },
                testing::ThrowsMessage<InputError>(HasSubstr("512 MB")));
}

TEST(MeshFiles, AFileIsParsedOnceUntilItOrItsBufferChanges) {
    const TempFolder folder;
    const auto writeOld = [&](const std::string& name, const std::string& bytes, int hours) {
        std::filesystem::last_write_time(folder.write(name, bytes),
                                         std::filesystem::file_time_type::clock::now() -
                                             std::chrono::hours(hours));
    };
    GltfLevel level;
    level.primitive(level.accessor<float>({0, 0, 0, 4, 0, 0, 0, 1, 2}, 3));
    writeOld("a.gltf", level.text("a.bin"), 2);
    writeOld("a.bin", level.buffer, 2);
    const MeshFile first = loadMesh(folder.path("a.gltf"));
    EXPECT_EQ(first.files.size(), 2);
    EXPECT_EQ(loadMesh(folder.path("a.gltf")).mesh, first.mesh);

    GltfLevel wider;
    wider.accessor<float>({0, 0, 0, 7, 0, 0, 0, 1, 2}, 3);
    writeOld("a.bin", wider.buffer, 1);
    EXPECT_EQ(loadMesh(folder.path("a.gltf")).mesh->extent(UpAxis::Y).x, 7);
}

TEST(ObjFiles, ReadAsToolsAndPeopleSaveThem) {
    for (const std::string& text : std::vector<std::string>{
             "\xEF\xBB\xBFv 10 20 30\r\nv 14 20 30\r\nv 10 21 32\r\nf 1 2 3",
             "v 10 20 30\rv 14 20 30\rv 10 21 32\rf -3 -2 -1\r",
             "# caf\xE9 C:\\levels\\\nv 10 20 30 1\nmtllib gone.mtl\nusemtl x\\\nv 14 20 30 0.5 0.5 0.5\n"
             "  v\t1e1  +21 \\\n 32.\nvt 0 0\nvn 0 1 0\ng a b\ns off\nl 1 2\nf 1/1/1 2//1 \\\r\n3/1 # top\n",
             "f 1 2 3\nv 10 20 30\nv 14 20 30\nv 10 21 32\n",
             wedge + "v nan 0 0\nv -1.#INF 0 0\nv 18 20 30\nf 1 2 4\nf 1 2 5\nf 1 1 2\nf 1 2 6\nf 1 2\nf\n",
             encodeLike("\xFF\xFE", wedge)}) {
        EXPECT_EQ(facesOf("A.OBJ", text), wedgeOnMap) << text;
    }
}

TEST(ObjFiles, ABrokenOneIsRefusedAtItsLine) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {wedge + "f 1 2 4", "a.obj:5:1: this face uses vertex 4, but the file has only 3"},
             {wedge + "f 0 1 2", "a.obj:5:1: '0' is not the number of a vertex"},
             {wedge + "f 1 2 -4", "a.obj:5:1: '-4' is not"},
             {wedge + "f 1 2 4294967299", "a.obj:5:1: '4294967299' is not"},
             {wedge + "f 1 2 x", "a.obj:5:1: 'x' is not"},
             {"\r\nv 1 \\\r\n2 3\r\nv 1,5 0 2\r\n", "a.obj:4:1: '1,5' is not a number"},
             {"v 1 2", "a.obj:1:1: a vertex needs three numbers"},
             {"v 1 2 3", "no faces"},
             {"v 1 2 3\nf 1 1 1", "no face in this file has any area"},
             {"<html>", "not an OBJ file"},
             {std::string("\x7F"
                          "ELF\0\0",
                          6),
              "not text"},
             {"", "the file is empty"}}) {
        EXPECT_THAT(refusalOf("a.obj", text), HasSubstr(message));
    }
    std::string endless = wedge + "f";
    for (std::size_t i = 0; i < mostTriangles + 2; ++i) {
        endless += " 1";
    }
    EXPECT_THAT(refusalOf("a.obj", endless), HasSubstr("a.obj:5:1: too many triangles"));
}

TEST(ObjFiles, AConcavePolygonKeepsItsArea) {
    std::mt19937 random(5); // NOLINT(cert-msc51-cpp,cert-msc32-c)
    for (int trial = 0; trial < 200; ++trial) {
        // A row of columns of random heights, begun at any corner, in any plane, and either way round.
        std::vector<std::array<int, 3>> corners{{8, 0, 0}, {0, 0, 0}};
        int area = 0;
        for (int x = 0; x < 8; ++x) {
            const int height = 1 + static_cast<int>(random() % 5);
            corners.insert(corners.end(), {{x, height, 0}, {x + 1, height, 0}});
            area += height;
        }
        std::rotate(corners.begin(), corners.begin() + trial % 18, corners.end());
        std::string text;
        std::string face = "f";
        for (std::size_t i = 0; i < corners.size(); ++i) {
            std::rotate(corners[i].begin(), corners[i].begin() + trial / 18 % 3, corners[i].end());
            text += fmt::format("v {}\n", fmt::join(corners[i], " "));
            face += fmt::format(" {}", trial > 100 ? corners.size() - i : i + 1);
        }
        float covered = 0;
        for (const Triangle& triangle : readObj(text + face, {}).placed(1, UpAxis::Y, {})) {
            covered += length(triangle.normal()) / 2;
        }
        ASSERT_EQ(covered, static_cast<float>(area)) << text << face;
    }
}

GltfLevel gltfWedge() {
    GltfLevel level;
    level.primitive(level.accessor<float>({0, 0, 0, 4, 0, 0, 0, 1, 2}, 3));
    level.json["nodes"] = {{{"mesh", 0}}};
    level.json["scenes"] = {{{"nodes", {0}}}};
    return level;
}

TEST(GltfFiles, TheBufferMayBeInTheFileInAUriOrBesideIt) {
    GltfLevel level = gltfWedge();
    level.json["images"] = {{{"uri", "gone.png"}}, {{"bufferView", 99}}};
    level.json["materials"] = {7};
    level.json["extensionsRequired"] = {"KHR_texture_basisu"};
    EXPECT_EQ(facesOf("a.GLB", level.binary()), wedgeOnMap);
    EXPECT_EQ(
        facesOf("a.gltf", "\xEF\xBB\xBF" + level.text("data:application/octet-stream;base64,"
                                                      "AAAAAAAAAAAAAAAAAACAQAAAAAAAAAAAAAAAAAAAgD8AAABA")),
        wedgeOnMap);
    const TempFolder folder;
    folder.write("a.gltf", level.text("my%20a+b.bin"));
    folder.write("my a+b.bin", level.buffer);
    EXPECT_EQ(facesIn(folder, "file: a.gltf"), wedgeOnMap);
    EXPECT_THAT(refusalOf("a.gltf", level.text("gone.bin")), HasSubstr("cannot find 'gone.bin'"));
}

TEST(GltfFiles, NodesPlaceTheirMeshesAndOnlyTheChosenSceneCounts) {
    GltfLevel level = gltfWedge();
    // The second copy is stretched along x, turned so that x becomes -z, moved, and then doubled and moved
    // again.
    level.json["nodes"] = nlohmann::json::parse(R"([{"mesh": 0},
        {"matrix": [2,0,0,0, 0,2,0,0, 0,0,2,0, 10,0,0,1], "children": [2]},
        {"mesh": 0, "scale": [0.5, 1, 1], "rotation": [0, 0.7071068, 0, 0.7071068], "translation": [0, 1, 3]},
        {"mesh": 0, "translation": [-50, 0, 0]}])");
    level.json["scenes"] = nlohmann::json::parse(R"([{"nodes": [3]}, {"nodes": [0, 1]}])");
    level.json["scene"] = 1;
    EXPECT_THAT(facesOf("a.glb", level.binary()),
                UnorderedElementsAre(wedgeOnMap[0], "10,2,2 10,6,2 14,6,4"));
    level.json.erase("scenes");
    EXPECT_EQ(facesOf("a.glb", level.binary()).size(), 3);

    level = gltfWedge();
    level.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] =
        level.accessor<float>({0, 0, 0, 5, 0, 0}, 3);
    EXPECT_THAT(facesOf("a.glb", level.binary()), UnorderedElementsAre(wedgeOnMap[0], "5,0,0 5,2,1 9,0,0"));
}

TEST(GltfFiles, StripsFansAndEveryTypeOfIndexGiveTheSameSquare) {
    const auto square = [](int mode, const auto& indices) {
        GltfLevel level;
        const std::size_t positions = level.accessor<float>({0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1}, 3);
        const std::size_t listed = level.accessor(indices, 1);
        level.primitive(positions)["mode"] = 1;
        nlohmann::json& primitive = level.primitive(positions);
        primitive["mode"] = mode;
        if (!indices.empty()) {
            primitive["indices"] = listed;
        } else {
            level.json["accessors"].erase(listed);
        }
        return facesOf("a.glb", level.binary());
    };
    const auto halves = UnorderedElementsAre("0,0,0 0,1,0 1,0,0", "0,1,0 1,0,0 1,1,0");
    EXPECT_THAT(square(4, std::vector<std::uint8_t>{0, 1, 2, 2, 1, 3}), halves);
    EXPECT_THAT(square(5, std::vector<std::uint16_t>{0, 1, 2, 3}), halves);
    EXPECT_THAT(square(6, std::vector<std::uint32_t>{1, 0, 2, 3}), halves);
    EXPECT_THAT(square(5, std::vector<std::uint8_t>{}), halves);
}

TEST(GltfFiles, AccessorsMayBeInterleavedQuantisedOrSparse) {
    GltfLevel level;
    level.primitive(level.accessor<std::int16_t>({9, 0, 0, 0, 9, 32767, 0, 0, 9, 0, 32767, -32768}, 4));
    level.json["bufferViews"][0]["byteStride"] = 8;
    level.json["accessors"][0].update({{"type", "VEC3"}, {"byteOffset", 2}, {"normalized", true}});
    level.json["nodes"] = {{{"mesh", 0}, {"scale", {4, 1, -2}}}};
    EXPECT_EQ(facesOf("a.glb", level.binary()), wedgeOnMap);

    level = gltfWedge();
    level.json["accessors"][0]["sparse"] = {
        {"count", 2},
        {"indices", {{"bufferView", level.view<std::uint8_t>({1, 2})}, {"componentType", 5121}}},
        {"values", {{"bufferView", level.view<float>({6, 0, 0, 0, 0, 3})}}}};
    EXPECT_EQ(facesOf("a.glb", level.binary())[0], "0,0,0 0,3,0 6,0,0");
    level.json["accessors"][0].erase("bufferView");
    EXPECT_EQ(facesOf("a.glb", level.binary())[0], "0,0,0 0,3,0 6,0,0");
}

TEST(GltfFiles, ABrokenOneIsRefusedWithThePartThatIsWrong) {
    for (const auto& [pointer, value, message] : std::vector<std::array<std::string, 3>>{
             {"/accessors/0/count", "6", "accessors[0] does not fit in bufferViews[0]"},
             {"/accessors/0/count", "4611686018427387904", "does not fit"},
             {"/accessors/0/byteOffset", "18446744073709551612", "does not fit"},
             {"/accessors/0/type", R"("VEC2")", "accessors[0] must have 3 numbers"},
             {"/accessors/0/bufferView", "7", "bufferViews[7]"},
             {"/bufferViews/0/byteOffset", "4000", "bufferViews[0] runs past the end of buffers[0]"},
             {"/bufferViews/0/buffer", "1", "buffers[1]"},
             {"/meshes/0/primitives/0/attributes/POSITION", "-2", "accessors[-2]"},
             {"/meshes/0/primitives/0/indices", "1", "element 200 of accessors[0], which has 3"},
             {"/meshes/0/primitives/0/mode", "0", "no faces"},
             {"/nodes/0/mesh", "3", "meshes[3]"},
             {"/nodes/0/children", "[0, 0]", "go round in a circle"},
             {"/nodes/0/matrix", "[1, 0]", "must have 16 numbers"},
             {"/scene", "2", "scenes[2]"},
             {"/extensionsRequired", R"(["KHR_draco_mesh_compression"])",
              "Draco, which cannot be read; export"},
             {"/extensionsRequired", R"(["EXT_meshopt_compression"])", "meshopt"},
             {"/asset/version", R"("1.0")", "only glTF 2"},
             {"/nodes/0/extras", std::string(200, '[') + std::string(200, ']'), "nested"}}) {
        GltfLevel level = gltfWedge();
        level.accessor<std::uint8_t>({0, 1, 200}, 1);
        level.json[nlohmann::json::json_pointer(pointer)] = nlohmann::json::parse(value);
        EXPECT_THAT(refusalOf("a.glb", level.binary()), HasSubstr(message)) << pointer;
    }
    EXPECT_THAT(refusalOf("a.gltf", "{\n\"asset\": oops}"), HasSubstr("a.gltf:2:10: this is not valid JSON"));
    const std::string whole = gltfWedge().binary();
    for (std::size_t size = 4; size < whole.size(); size += 7) {
        EXPECT_THAT(refusalOf("a.glb", whole.substr(0, size)), HasSubstr("cut short"));
    }
}

TEST(GltfFiles, ASmallFileCannotAskForEndlessTriangles) {
    GltfLevel level = gltfWedge();
    level.json["accessors"][0].erase("bufferView");
    level.json["accessors"][0]["count"] = 3'000'000'000'000;
    EXPECT_THAT(refusalOf("a.glb", level.binary()), HasSubstr("too many triangles"));

    level = gltfWedge();
    for (int node = 1; node < 60; ++node) {
        level.json["nodes"].push_back({{"children", {node - 1, node - 1}}});
    }
    level.json["scenes"][0]["nodes"] = {59};
    EXPECT_THAT(refusalOf("a.glb", level.binary()), HasSubstr("over 2 million nodes"));
}

} // namespace
} // namespace sandtable::test

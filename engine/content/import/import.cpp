#include "engine/content/import/import.hpp"

#include "engine/content/io/text.hpp"
#include "engine/content/mesh/mesh_file.hpp"

#include <algorithm>

namespace sandtable {
namespace {

bool hasExtension(const std::filesystem::path& path, std::initializer_list<std::string_view> extensions) {
    return std::any_of(extensions.begin(), extensions.end(),
                       [&](std::string_view each) { return sameWord(path.extension().string(), each); });
}

} // namespace

LevelFormat formatOf(const std::filesystem::path& path) {
    // The mesh reader and the Tiled reader also take files that are mistaken for theirs, to say what they
    // are.
    if (isMeshFile(path) || hasExtension(path, {".fbx", ".blend", ".dae", ".stl", ".ply", ".3ds", ".usd",
                                                ".usdz", ".bsp", ".mtl", ".bin"})) {
        return LevelFormat::Mesh;
    }
    if (hasExtension(path, {".dd2vtt", ".uvtt", ".df2vtt"})) {
        return LevelFormat::Tabletop;
    }
    return hasExtension(path, {".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj", ".tx", ".tj", ".world",
                               ".tiled-project", ".gz"})
               ? LevelFormat::Tiled
               : LevelFormat::MovingAi;
}

bool isImportable(const std::filesystem::path& path) {
    return isForeignLevel(path) || hasExtension(path, {".map", ".json"});
}

bool isForeignLevel(const std::filesystem::path& path) {
    return isMeshFile(path) || formatOf(path) == LevelFormat::Tabletop ||
           hasExtension(path, {".tmx", ".tmj"});
}

} // namespace sandtable

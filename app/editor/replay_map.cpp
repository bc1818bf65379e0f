#include "app/editor/replay_map.hpp"

#include "engine/content/mesh/obj.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

/// The name comes from the content, so one mesh is written once and never over another.
std::filesystem::path unpackedMesh(const NamedMesh& named, const std::filesystem::path& folder) {
    const std::string text = objText(*named.mesh);
    std::error_code ignored;
    std::filesystem::path path =
        std::filesystem::absolute(folder, ignored) /
        fmt::format("{}-{:016x}.obj", std::filesystem::path(named.file).stem().string(),
                    std::hash<std::string>()(text));
    if (!std::filesystem::exists(path, ignored)) {
        std::filesystem::create_directories(folder, ignored);
        writeFile(path, text);
    }
    return path;
}

} // namespace

std::string editableTextOf(const Map& map, const std::filesystem::path& folder) {
    if (map.source.meshes.empty() && !map.backdrop) {
        return map.source.map;
    }
    Node root = parseYaml(map.source.map, map.place);
    for (const NamedMesh& named : map.source.meshes) {
        const std::string path = unpackedMesh(named, folder).string();
        for (Node& obstacle : root.field("obstacles")->items) {
            if (Node* file = obstacle.field("file"); file != nullptr && file->text == named.file) {
                file->text = path;
            }
        }
    }
    if (std::error_code ignored; map.backdrop && std::filesystem::exists(map.backdrop->file, ignored)) {
        setField(*root.field("backdrop"), "file",
                 scalar(std::filesystem::absolute(map.backdrop->file, ignored).string()));
    }
    return toYaml(root);
}

} // namespace sandtable

#include "engine/content/import/mesh_import.hpp"

#include "engine/content/import/map_text.hpp"
#include "engine/content/import/mesh_advice.hpp"
#include "engine/content/io/file_guard.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/content/mesh/mesh_file.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

#include <fmt/core.h>

namespace sandtable {

Imported importMesh(const std::filesystem::path& path, const ImportOptions& options) {
    const Origin whole{Place::startOf(path.string())};
    if (!isMeshFile(path)) {
        whole.fail(
            "this kind of file cannot be read; export the level as .glb, .gltf or .obj, and import that");
    }
    const MeshFile file = loadMesh(path);
    const Metres scale = options.scaleFor(LevelFormat::Mesh);
    const UpAxis up = options.up.value_or(UpAxis::Y);

    Imported imported{"", {}, SourceMap(whole, options.output.string())};
    const MeshAdvice advice = adviceOn(*file.mesh, scale, up);
    std::vector<ImportOptions> remedies;
    if (advice.scale != scale || advice.up != up) {
        remedies.push_back(options);
        remedies[0].scale = advice.scale;
        remedies[0].up = advice.up;
        imported.likelier = remedies[0];
    }
    if (advice.hopeless) {
        throw NoLevelError({whole.error(advice.complaint)}, {}, remedies);
    }
    if (!advice.complaint.empty()) {
        imported.skipped.push_back(whole.warning(advice.complaint));
    }

    // What goes down a pipe may end up anywhere.
    const std::string name = isStream(options.output) ? std::filesystem::absolute(path).string()
                                                      : pathFrom(options.output.parent_path(), path).string();
    if (name != validUtf8(name)) {
        whole.fail("a map cannot name this file, because its path is not UTF-8; rename it");
    }
    Node mesh = mapOf(
        {{"kind", scalar("mesh")}, {"file", scalar(name)}, {"scale", scalar(fmt::format("{}", scale))}});
    if (up == UpAxis::Z) {
        setField(mesh, "up", scalar("z"));
    }
    const Vec3 size = file.mesh->extent(up) * scale;
    const auto roundedUp = [](Metres side) { return std::ceil(side * 100 - 0.1F) / 100; };
    Node root = mapHeading(path, {roundedUp(size.x), roundedUp(size.y)});
    setField(root, "ground", scalar("false"));
    setField(root, "obstacles", listOf({std::move(mesh)}));
    imported.text =
        fmt::format("# Imported from a mesh of {} triangles.\n{}", file.mesh->faces.size(), toYaml(root));
    readBack(imported, {{name, file.mesh}});
    imported.map.meshFiles = file.files;
    return imported;
}

} // namespace sandtable

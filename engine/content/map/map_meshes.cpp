#include "engine/content/map/map_meshes.hpp"

#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/mesh/mesh_file.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sandtable {
namespace {

MeshPtr meshNamed(std::span<const NamedMesh> meshes, const std::string& name) {
    const auto found = std::ranges::find(meshes, name, &NamedMesh::file);
    return found != meshes.end() ? found->mesh : nullptr;
}

/// Null after an error.
MeshPtr meshFromDisk(const Value& file, Map& map) {
    const std::string& name = file.node().text;
    const std::filesystem::path path = map.folder() / name;
    if (!isMeshFile(path)) {
        file.error(fmt::format("{} is not an .obj, .gltf or .glb file; export the level as one of those",
                               inQuotes(name)));
        return nullptr;
    }
    if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
        file.error(fmt::format("cannot find the mesh {}; put it beside the map, or give its path from there",
                               inQuotes(name)));
        return nullptr;
    }
    try {
        const MeshFile loaded = loadMesh(path);
        map.meshFiles.insert(map.meshFiles.end(), loaded.files.begin(), loaded.files.end());
        return loaded.mesh;
    } catch (const InputError& error) {
        // The place is the map's, so that the editor can point at the entry.
        file.error(fmt::format("cannot read this mesh: {}", error.what()));
        return nullptr;
    }
}

/// Null after an error.
MeshPtr findMesh(const Value& file, const Assets& assets, Map& map) {
    const std::string name = file.name();
    if (name.empty()) {
        return nullptr;
    }
    if (MeshPtr earlier = meshNamed(map.source.meshes, name)) {
        return earlier;
    }
    MeshPtr mesh = meshNamed(assets.meshes, name);
    if (!mesh && assets.scripts) {
        file.error(
            fmt::format("the mesh {} is not among those that were saved with this map", inQuotes(name)));
    } else if (!mesh) {
        mesh = meshFromDisk(file, map);
    }
    if (mesh) {
        map.source.meshes.push_back({name, mesh});
    }
    return mesh;
}

} // namespace

bool readMeshObstacle(const Value& entry, const Assets& assets, Map& map, Obstacle& obstacle) {
    const MeshPtr mesh = findMesh(entry["file"], assets, map);
    if (!mesh) {
        return false;
    }
    const float scale = obstacleKeys().number(entry, "scale");
    const UpAxis up = entry["up"].word(upAxisNames, UpAxis::Y);
    const Vec3 at = entry["at"].position(obstacle.base).value_or(Vec3{0, 0, obstacle.base});
    const Vec3 size = mesh->extent(up) * scale;
    if (const Metres longest = std::max({size.x, size.y, size.z}); longest > largestMapSide) {
        entry.error(fmt::format("this mesh would be {:.0f} m long, past the limit of {:g}; give it a smaller "
                                "'scale', such as 0.01 for centimetres",
                                longest, largestMapSide));
        return false;
    }
    map.meshTriangles += mesh->faces.size();
    checkTriangleCount(map.meshTriangles, entry.node().place);
    obstacle.triangles = std::make_shared<const std::vector<Triangle>>(mesh->placed(scale, up, at));
    if (obstacle.triangles->empty()) {
        entry.error("this mesh is too small to have any area; give it a larger 'scale'");
        return false;
    }
    // A mesh that is one upright sheet still needs a footprint.
    constexpr Metres thinnest = 0.01F;
    obstacle.shape = RectShape{at.xy(), {std::max(size.x, thinnest), std::max(size.y, thinnest)}, 0};
    obstacle.footprint = footprintOf(obstacle.shape);
    obstacle.height = at.z + size.z - obstacle.base;
    return true;
}

} // namespace sandtable

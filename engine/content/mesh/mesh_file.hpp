#pragma once

#include "engine/content/mesh/mesh.hpp"

namespace sandtable {

/// Whether the name is that of an OBJ, glTF or GLB file.
bool isMeshFile(const std::filesystem::path& path);

struct MeshFile {
    MeshPtr mesh;
    std::vector<std::filesystem::path> files; ///< The file itself, and then any buffers that it names.
};

/// The editor reads its map again at each edit, so the latest files are kept until they change on disk. Any
/// thread may call this. Throws `InputError`.
MeshFile loadMesh(const std::filesystem::path& path);

} // namespace sandtable

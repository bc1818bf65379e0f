#pragma once

#include "engine/content/mesh/mesh.hpp"

namespace sandtable {

/// The payload of a replay's "MESH" chunk, which gives back every bit of the mesh.
std::string packMesh(const NamedMesh& named);

/// `room` is the most triangles that it may have. Throws `CorruptData`.
NamedMesh unpackMesh(std::string_view payload, std::size_t room);

} // namespace sandtable

#pragma once

#include "engine/content/mesh/mesh.hpp"

namespace sandtable {

/// Reads the bytes of a Wavefront OBJ file, and no material. Throws `InputError`.
Mesh readObj(std::string bytes, const Place& place);

/// An OBJ file that reads back as the same mesh.
std::string objText(const Mesh& mesh);

} // namespace sandtable

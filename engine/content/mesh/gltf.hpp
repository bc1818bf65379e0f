#pragma once

#include "engine/content/mesh/mesh.hpp"

#include <functional>

namespace sandtable {

/// Gives the bytes of a file that a glTF file names, by its path from there. Throws `InputError`.
using ReadBuffer = std::function<std::string(const std::string& path)>;

/// Reads the scene of a glTF 2 file, text or binary, and no material or image. Throws `InputError`.
Mesh readGltf(std::string_view bytes, const Place& place, const ReadBuffer& readBuffer);

} // namespace sandtable

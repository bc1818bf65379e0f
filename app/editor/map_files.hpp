#pragma once

#include "app/editor/items.hpp"

namespace sandtable {

// A map names its backdrop, its meshes and its included files by paths from its own folder. One that has no
// file yet has an empty folder, and names them by absolute paths.

/// Empty if the map's path is.
std::filesystem::path folderOfMap(const std::filesystem::path& map);
/// What a map in that folder writes for the file.
std::string pathFromFolder(const std::filesystem::path& file, const std::filesystem::path& folder);
/// Rewrites the paths of a map that moves from one folder to another. False if none had to change.
bool rebaseFiles(Node& root, const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace sandtable

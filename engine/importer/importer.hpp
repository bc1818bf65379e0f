#pragma once

#include "engine/content/import/import.hpp"

namespace sandtable {

/// Converts a level of any format, and writes nothing. Throws `InputError`, which points into that file.
Imported importLevel(const std::filesystem::path& path, const ImportOptions& options);

/// Throws `InputError` if a soldier has nowhere to stand. It may build the whole level to find out.
void checkSoldiersFit(const Imported& imported);

/// Writes the map, and its picture if it has one. Throws `InputError`.
void writeImported(const Imported& imported, const std::filesystem::path& output);

/// As in "60 by 40 m, 31 shapes, 12 soldiers".
std::string summaryOf(const Map& map);

/// The names in a Tiled map, by sort and then by use. Any other level has none. Throws `InputError`.
std::vector<NameSeen> namesInLevel(const std::filesystem::path& path);

} // namespace sandtable

#pragma once

#include "engine/content/io/diagnostic.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>

namespace sandtable::tiled {

using Json = nlohmann::json;

/// The key under which each object of a loaded file has its line and column.
inline constexpr const char* placeKey = "@place";

/// A Tiled map, tileset or template, in the layout of Tiled's JSON format whichever format it was in. What
/// comes from XML has strings for its values. Throws `InputError`.
Json loadTiledFile(const std::filesystem::path& path);

// Each gives the fallback for a field that is missing or of the wrong kind.
double numberIn(const Json& object, const char* key, double fallback = 0);
Vec2 pairIn(const Json& object, const char* x, const char* y);
/// From 0 to 2^32 - 1, as tile ids are.
std::uint32_t idIn(const Json& object, const char* key);
std::string textOf(const Json& value);
std::string textIn(const Json& object, const char* key);
bool flagIn(const Json& object, const char* key);
const Json& fieldIn(const Json& object, const char* key);
const Json& listIn(const Json& object, const char* key);
/// Where the object starts in the file of `fallback`.
Place placeIn(const Json& object, const Place& fallback);

} // namespace sandtable::tiled

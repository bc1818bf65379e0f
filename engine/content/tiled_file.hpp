#pragma once

#include "engine/content/diagnostic.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>
#include <optional>

namespace sandtable::tiled {

/// A Tiled map or template, in the layout of Tiled's JSON format whichever format it was in. What comes from
/// XML has strings for all its values, and its `line`. Throws `InputError`.
nlohmann::json loadTiledFile(const std::filesystem::path& path);

// Each gives the fallback for a field that is missing or of the wrong kind.
double numberIn(const nlohmann::json& object, const char* key, double fallback = 0);
std::string textIn(const nlohmann::json& object, const char* key);
bool flagIn(const nlohmann::json& object, const char* key);
const nlohmann::json& listIn(const nlohmann::json& object, const char* key);

/// Whether each tile of a layer or a chunk is filled, row by row. Nothing if its data is not `count` tiles.
std::optional<std::vector<bool>> filledTiles(const nlohmann::json& layer, const nlohmann::json& holder,
                                             std::size_t count);

} // namespace sandtable::tiled

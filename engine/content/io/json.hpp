#pragma once

#include "engine/content/io/diagnostic.hpp"

#include <nlohmann/json.hpp>

namespace sandtable {

/// Throws `InputError`, with the line and column, for text that is not JSON or is nested absurdly deep.
nlohmann::json parseJson(std::string_view text, const Place& start);

/// Null if `object` is no object or has no such key.
const nlohmann::json& memberOf(const nlohmann::json& object, const char* key);

} // namespace sandtable

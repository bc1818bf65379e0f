#pragma once

#include "engine/content/yaml/reader.hpp"

#include <sandtable/ai/voting.hpp>

#include "engine/content/assets/assets.hpp"
#include <variant>

namespace sandtable {

/// A position in `Rules::selectors`. None chooses by fitness.
using SelectorId = ai::Id<struct SelectorTag>;

/// Where a map's scripts come from.
struct ScriptSource {
    std::filesystem::path folder;              ///< The folder that the map is in.
    std::optional<std::vector<Script>> packed; ///< If set, no file is read.
};

/// A way to choose weapons other than by fitness.
struct SelectorDef {
    std::string name; ///< As a map writes it.
    std::variant<ai::VoteTable, Script> method;
};

bool isScript(const std::filesystem::path& path);
/// Throws `InputError`.
Script loadScript(const std::filesystem::path& path);
ai::VoteTable readVoteTable(const Value& fields);

/// The selector that `value` names: `fitness`, a vote table in `selectors`, or a Lua file, which is read and
/// added to them. The file is looked for beside the map, then in the working folder, then among the stock
/// scripts.
SelectorId readSelector(const Value& value, const ScriptSource& scriptSource,
                        std::vector<SelectorDef>& selectors, SelectorId fallback);

} // namespace sandtable

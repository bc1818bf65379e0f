#pragma once

#include "engine/content/yaml/reader.hpp"

#include <sandtable/ai/voting.hpp>

#include "engine/content/assets/assets.hpp"
#include <sandtable/ai/tree.hpp>
#include <variant>

namespace sandtable {

struct Rules;

/// A position in `Rules::selectors`. None chooses by fitness.
using SelectorId = ai::Id<struct SelectorTag>;

/// Where a map's scripts come from.
struct ScriptSource {
    std::filesystem::path folder;              ///< The folder that the map is in.
    std::optional<std::vector<Script>> packed; ///< If set, no file is read.
};

/// A decision tree, with the file that it was read from.
struct TreeFile {
    Script file;
    ai::DecisionTree tree;
};

/// A way to choose weapons other than by fitness.
struct SelectorDef {
    std::string name; ///< As a map writes it.
    std::variant<ai::VoteTable, Script, TreeFile> method;

    /// Null for a vote table, which has none.
    const Script* file() const {
        const TreeFile* tree = std::get_if<TreeFile>(&method);
        return tree != nullptr ? &tree->file : std::get_if<Script>(&method);
    }
};

bool isScript(const std::filesystem::path& path);
/// Throws `InputError`.
Script loadScript(const std::filesystem::path& path);
ai::VoteTable readVoteTable(const Value& fields);

/// The selector that `value` names: `fitness`, a vote table of the rules, or a Lua file or a tree, which is
/// read and added to them. The file is looked for beside the map, then in the working folder, then among the
/// stock scripts.
SelectorId readSelector(const Value& value, Rules& rules, SelectorId fallback);

} // namespace sandtable

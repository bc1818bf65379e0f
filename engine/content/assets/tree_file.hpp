#pragma once

#include "engine/content/assets/assets.hpp"
#include <sandtable/ai/tree.hpp>

namespace sandtable {

inline constexpr int treeVersion = 1;

/// Whether a selector's name is that of a tree's file.
bool isTreeFile(const std::filesystem::path& path);

/// Reports what is wrong with the tree. Throws `InputError` if the file is not YAML.
ai::DecisionTree readTree(const Script& file, std::span<const ai::WeaponFacts> weapons, Report& report);

/// A whole tree as its file has it. `remarks` has a comment for each node, which may be empty.
std::string treeText(const ai::DecisionTree& tree, std::span<const ai::WeaponFacts> weapons,
                     std::span<const std::string> remarks);

} // namespace sandtable

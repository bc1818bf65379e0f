#pragma once

#include "engine/blunders/blunder.hpp"

namespace sandtable {

/// The "blunders" cell of a results file. Each is a kind and eleven numbers, and semicolons part them.
std::string blunderCell(std::span<const Blunder> blunders);

/// Nothing if the cell is damaged.
std::optional<std::vector<Blunder>> blundersInCell(std::string_view cell);

} // namespace sandtable

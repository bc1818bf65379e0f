#pragma once

#include "tests/bench/gauntlet/trial.hpp"

namespace sandtable::gauntlet {

/// Markdown, with a column for each family. `trials` are as `playTrials` gives them.
std::string tablesOf(std::span<const Family> families, std::span<const std::vector<Trial>> trials);

/// A line for each fight that the squad did not win, with what it takes to see it again.
std::string setbacksOf(std::span<const Family> families, std::span<const std::vector<Trial>> trials);

} // namespace sandtable::gauntlet

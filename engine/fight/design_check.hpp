#pragma once

#include "engine/fight/level.hpp"

namespace sandtable {

/// Warnings about things that a level allows but its designer probably did not mean, in order of line.
std::vector<Diagnostic> designWarnings(const Level& level);

} // namespace sandtable

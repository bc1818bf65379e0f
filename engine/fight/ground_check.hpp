#pragma once

#include "engine/fight/level.hpp"

namespace sandtable {

/// Warnings about the ground itself: gaps too narrow to use, placed cover that nobody can stand at, and
/// fortifications with no cover or no view of their kill zone.
std::vector<Diagnostic> groundWarnings(const Level& level);

} // namespace sandtable

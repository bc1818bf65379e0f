#pragma once

#include <sandtable/ai/rulebook.hpp>

namespace sandtable::ai {

/// Whether a rulebook of version 1, which has no mark at its end, stops where no whole one would. `book` is
/// what its text was read as, and `tunables` has each tuning key that it gave, followed by a space.
bool versionOneIsCutShort(std::string_view text, const Rulebook& book, std::string_view tunables);

} // namespace sandtable::ai

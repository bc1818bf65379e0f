#pragma once

#include "engine/content/map/map.hpp"

namespace sandtable {

/// The sections that a map takes from the files that it includes.
inline constexpr std::array<const char*, 5> includedSections{"ammo", "weapons", "votes", "archetypes",
                                                             "factions"};

/// A map's YAML with the rules of its included files under its own, and no `include`. Nothing if it includes
/// none. It notes those files in `map`. Throws `InputError`.
std::optional<Node> withIncludes(const Node& root, const Assets& assets, Report& report, Map& map);

/// Lays the sections of `own` over those of `included`, entry by entry.
void layRulesOver(Node& included, const Node& own);

} // namespace sandtable

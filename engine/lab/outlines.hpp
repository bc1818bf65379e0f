#pragma once

#include "engine/content/map/map.hpp"

namespace sandtable {

/// For each storey, its largest obstacles as an SVG path. Floors, stairs and meshes are bare lines, which
/// show only if the path is stroked.
std::vector<std::string> outlinesOf(const Map& map);

} // namespace sandtable

#pragma once

#include "engine/content/map/map.hpp"

namespace sandtable {

/// Each reads its list into a map that already has its size, zones and rules.
void readPickups(const Value& pickups, Map& map);
void readSquads(const Value& squads, Map& map);

/// A point that must be on the map.
std::optional<Vec3> readPosition(const Value& value, const Map& map, Metres usualHeight);
Storey readStorey(const Value& entry);

} // namespace sandtable

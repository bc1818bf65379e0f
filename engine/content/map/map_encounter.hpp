#pragma once

#include "engine/content/map/map.hpp"
#include "engine/content/yaml/reader.hpp"

namespace sandtable {

// The map's zones and squads must have been read.
void readTriggers(const Value& triggers, Map& map);
void readObjectives(const Value& objectives, Map& map);

} // namespace sandtable

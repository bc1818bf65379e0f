#pragma once

#include "engine/content/map/map.hpp"
#include "engine/content/yaml/key_table.hpp"

// Each key of a map is declared once, in these tables. They drive loading and checking (and so `--set`), the
// editor's controls, the Tiled import and the manual. To add a number, a flag or a word, add a member to the
// struct in map.hpp and a row that names it.
namespace sandtable {

/// The keys at the top of the file.
const KeyTable<Map>& mapKeys();
/// The keys of anything that has a shape.
const KeyList& shapeKeys();
const KeyTable<Obstacle>& obstacleKeys();
const KeyTable<ai::Zone>& zoneKeys();
const KeyTable<PlacedSlot>& coverSlotKeys();
const KeyList& coverBanKeys();
const KeyTable<MapPickup>& pickupKeys();
const KeyTable<MapSquad>& squadKeys();
const KeyTable<Member>& memberKeys();
const KeyTable<ai::TeamDef>& teamKeys();

// These are in encounter_keys.cpp.
const KeyTable<MapTrigger>& triggerKeys();
/// The keys that a trigger shares with the conditions that are nested in it.
const KeyTable<TriggerCondition>& conditionKeys();
const KeyTable<MapObjective>& objectiveKeys();
const KeyTable<MetricQuery>& expectationKeys();

} // namespace sandtable

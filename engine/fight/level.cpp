#include "engine/fight/level.hpp"

#include "engine/combat/battlefield.hpp"
#include "engine/fight/spawning.hpp"

namespace sandtable {

Level::Level(Map source, const Progress& progress, TileCache* cache)
    : map(std::move(source)), terrain(map), navMesh(terrain, map.place, progress, cache),
      cover(map, terrain, navMesh, physique), spawns(placeSoldiers(map, navMesh)) {}

} // namespace sandtable

#pragma once

#include "engine/content/import/import.hpp"
#include "engine/content/import/tile_grid.hpp"

/// What every importer needs in writing a map.
namespace sandtable {

/// To a millimetre.
std::string metresText(double metres);
std::string pointText(double x, double y);
/// Refuses a size that a map cannot have, and names a scale that would do.
void checkImportedSize(Vec2 size, Metres scale, const Origin& origin);
/// The `squads` of a map: two of `soldiers` each, on a grid whose tiles are `cell` wide.
std::string opposingSquadsText(const TileGrid& grid, Metres cell, int soldiers, SourceMap& sources);
/// Reads `text` into `map`.
void readBack(Imported& imported);

} // namespace sandtable

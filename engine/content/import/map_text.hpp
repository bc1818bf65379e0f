#pragma once

#include "engine/content/import/import.hpp"
#include "engine/content/import/tile_grid.hpp"

/// What every importer needs in writing a map.
namespace sandtable {

/// To a millimetre.
std::string metresText(double metres);
std::string pointText(double x, double y);
/// Refuses a size that a map cannot have, and names a scale that would do.
void checkImportedSize(Vec2 size, Metres scale, const Origin& origin, std::string_view unit = "tile");
/// The first keys of a map that is made from the file `level`.
Node mapHeading(const std::filesystem::path& level, Vec2 size);

/// Each is YAML.
struct SquadOrders {
    std::string at;
    std::string goal;
};

/// The `squads` of a map: two of `soldiers` each.
std::string opposingSquadsText(const std::array<SquadOrders, 2>& orders, int soldiers, SourceMap& sources);
/// Likewise, on a grid whose tiles are `cell` wide.
std::string opposingSquadsText(const TileGrid& grid, Metres cell, int soldiers, SourceMap& sources);
/// Reads `text` into `map`. Each of `meshes` stands in for its file.
void readBack(Imported& imported, std::vector<NamedMesh> meshes = {});

} // namespace sandtable

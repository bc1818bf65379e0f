#pragma once

#include "engine/physics/terrain.hpp"

#include "engine/nav/nav_tile.hpp"
#include <functional>

class dtNavMesh;

namespace sandtable {

/// Ground that is connected; no route leads from one island to another.
using IslandId = ai::Id<struct IslandTag>;

/// Receives the share of some long work that is done, and may throw to abandon it.
using Progress = std::function<void(float)>;

/// Kept from one build of a map to the next, it spares the tiles that an edit has left alone. The mesh is the
/// same either way.
using TileCache = std::vector<TileMemo>;

/// Where soldiers can walk. It never changes, so fights may share it; each asks through its own `NavQuery`.
class NavMesh {
public:
    /// Throws `InputError`, at `source`, if part of the map is too intricate.
    NavMesh(const Terrain& terrain, const Place& source, const Progress& progress = {},
            TileCache* cache = nullptr);
    NavMesh(const NavMesh&) = delete;
    NavMesh& operator=(const NavMesh&) = delete;
    ~NavMesh();

    /// The outline of each polygon, for drawing.
    std::vector<Ring> outlines() const;
    /// For whatever else is to walk on the same mesh.
    const dtNavMesh& detourMesh() const { return *mesh_; }

private:
    friend class NavQuery;

    IslandId& island(std::uint32_t polygon);
    IslandId island(std::uint32_t polygon) const;
    void findIslands();

    const Terrain& terrain_; ///< The mesh is flat, and heights come from here.
    std::unique_ptr<dtNavMesh> mesh_;
    std::vector<std::vector<IslandId>> islands_; ///< By tile, then polygon.
    std::size_t polygons_ = 0;
};

} // namespace sandtable

#pragma once

#include "engine/nav/islands.hpp"
#include "engine/physics/links.hpp"

#include <functional>
#include <sandtable/ai/outline.hpp>

namespace sandtable {

/// Receives the share of some long work that is done, and may throw to abandon it.
using Progress = std::function<void(float)>;

/// Kept from one build of a map to the next, it spares the flat tiles that an edit has left alone. The mesh
/// is the same either way.
using TileCache = std::vector<TileMemo>;

/// Where soldiers can walk. Fights may share it, each asking through its own `NavQuery`, but one in which
/// barriers can change needs a copy.
class NavMesh {
public:
    /// `terrain` must outlive the mesh and its copies. Throws `InputError`, at `source`, if part of the map
    /// is too intricate.
    NavMesh(const Terrain& terrain, const Place& source, const Progress& progress = {},
            TileCache* cache = nullptr);
    /// Its polygons have the same numbers.
    NavMesh(const NavMesh& other);
    NavMesh& operator=(const NavMesh&) = delete;
    ~NavMesh();

    /// Opens or closes the ground under some barriers, to match their state in `now`. No tile is rebuilt.
    void update(const Terrain& now, std::span<const ObstacleId> changed);
    /// As that, for every barrier.
    void update(const Terrain& now);

    /// By id.
    std::span<const Link> links() const { return *links_; }
    /// Whether both ends of a link are on the mesh, so that routes can take it.
    bool joined(const Link& link) const;
    const NavPatch& patchOf(std::uint32_t polygon) const;

    /// The outline of each polygon that can be stood on, for drawing. Heights are rough, and 0 unless the map
    /// is layered.
    std::vector<std::vector<Vec3>> outlines() const;
    /// The edges of the walkable ground in some realms, which are sorted; with none, in all.
    std::vector<ai::Border> borders(std::span<const IslandId> realms) const;

    /// For whatever else is to walk on the same mesh.
    const dtNavMesh& detourMesh() const { return *mesh_; }

private:
    friend class NavQuery;

    /// Calls `visit(tile, polygon, ref)` for those that can be stood on.
    template <class Visit>
    void forEachPolygon(Visit visit) const;

    const Terrain& terrain_; ///< Exact heights come from here.
    std::unique_ptr<dtNavMesh> mesh_;
    std::shared_ptr<const std::vector<Link>> links_;
    std::vector<std::uint32_t> linkPolygons_; ///< By link; 0 for a door, and for one that is off the mesh.
    Islands islands_;
    int tiles_ = 0;
    std::size_t polygons_ = 0;
};

} // namespace sandtable

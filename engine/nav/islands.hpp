#pragma once

#include "engine/nav/nav_tile.hpp"

#include <map>

class dtNavMesh;

namespace sandtable {

/// Ground that is connected; no route leads from one island to another.
using IslandId = ai::Id<struct IslandTag>;

/// Polygons that touch, and have the same doorways and barriers over them.
struct NavPatch {
    std::vector<ObstacleId> gates;
    /// Listed only if it has gates, each with the surface that it has while they are open.
    std::vector<std::pair<std::uint32_t, Surface>> polygons{};
    IslandId island{};   ///< As things stand. Any door can be got through.
    IslandId airspace{}; ///< With shut doors as walls, which is how sound travels.
    IslandId realm{};    ///< With every barrier gone.
};

/// Which parts of a navmesh are connected. It keeps a small graph of patches, so that a change is quick.
class Islands {
public:
    Islands() = default;
    /// `tiles` are those of the mesh, in its order.
    Islands(const dtNavMesh& mesh, std::span<const TileData> tiles);

    /// Works out the islands for the barriers as they are in `terrain`.
    void connect(const Terrain& terrain);

    const NavPatch& patchOf(std::size_t tile, std::size_t polygon) const {
        return patches_[patchOf_[tile][polygon]];
    }

    template <class Visit>
    void forEachPatchUnder(ObstacleId gate, Visit visit) const {
        for (auto [at, end] = under_.equal_range(gate); at != end; ++at) {
            visit(patches_[at->second]);
        }
    }

private:
    template <class Passable>
    void label(IslandId NavPatch::*island, Passable passable);

    std::vector<std::vector<std::uint32_t>> patchOf_; ///< By tile, then polygon.
    std::vector<NavPatch> patches_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> joins_;
    std::multimap<ObstacleId, std::uint32_t> under_;
};

/// What the ground under some gates is now: `Blocked`, a kind of door, or `open`.
Surface surfaceUnder(std::span<const ObstacleId> gates, const Terrain& terrain, Surface open = Surface::Dry);

} // namespace sandtable

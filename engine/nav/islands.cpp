#include "engine/nav/islands.hpp"

#include <DetourNavMesh.h>

#include <boost/pending/disjoint_sets.hpp>

namespace sandtable {
namespace {

/// Calls `visit(tile, polygon, otherTile, otherPolygon)` for each way from one polygon to another.
template <class Visit>
void forEachWay(const dtNavMesh& mesh, std::size_t tiles, Visit visit) {
    for (std::size_t t = 0; t < tiles; ++t) {
        const dtMeshTile& tile = *mesh.getTile(static_cast<int>(t));
        for (std::size_t p = 0; p < static_cast<std::size_t>(tile.header->polyCount); ++p) {
            for (unsigned link = tile.polys[p].firstLink; link != DT_NULL_LINK;
                 link = tile.links[link].next) {
                const dtPolyRef other = tile.links[link].ref;
                visit(t, p, mesh.decodePolyIdTile(other), mesh.decodePolyIdPoly(other));
            }
        }
    }
}

} // namespace

Islands::Islands(const dtNavMesh& mesh, std::span<const TileData> tiles) {
    std::vector<std::size_t> firstOf{0};
    for (std::size_t t = 0; t < tiles.size(); ++t) {
        patchOf_.emplace_back(mesh.getTile(static_cast<int>(t))->header->polyCount);
        firstOf.push_back(firstOf.back() + patchOf_.back().size());
    }
    const auto gatesOf = [&](std::size_t t, std::size_t p) {
        return p < tiles[t].gates.size() ? std::span(tiles[t].gates[p]) : std::span<const ObstacleId>();
    };
    boost::disjoint_sets_with_storage<> sets(firstOf.back());
    forEachWay(mesh, tiles.size(), [&](std::size_t t, std::size_t p, std::size_t u, std::size_t q) {
        if (std::ranges::equal(gatesOf(t, p), gatesOf(u, q))) {
            sets.union_set(firstOf[t] + p, firstOf[u] + q);
        }
    });
    std::vector<std::optional<std::uint32_t>> patchOfSet(firstOf.back());
    for (std::size_t t = 0; t < tiles.size(); ++t) {
        const dtMeshTile* tile = mesh.getTile(static_cast<int>(t));
        for (std::uint32_t p = 0; p < patchOf_[t].size(); ++p) {
            std::optional<std::uint32_t>& patch = patchOfSet[sets.find_set(firstOf[t] + p)];
            const std::span<const ObstacleId> gates = gatesOf(t, p);
            if (!patch) {
                patch = static_cast<std::uint32_t>(patches_.size());
                patches_.push_back({{gates.begin(), gates.end()}});
                std::ranges::for_each(gates, [&](ObstacleId gate) { under_.emplace(gate, *patch); });
            }
            patchOf_[t][p] = *patch;
            if (!gates.empty()) {
                patches_[*patch].polygons.emplace_back(mesh.getPolyRefBase(tile) | p,
                                                       Surface{tile->polys[p].getArea()});
            }
        }
    }
    forEachWay(mesh, tiles.size(), [&](std::size_t t, std::size_t p, std::size_t u, std::size_t q) {
        if (patchOf_[t][p] != patchOf_[u][q]) {
            joins_.emplace_back(std::minmax(patchOf_[t][p], patchOf_[u][q]));
        }
    });
    std::ranges::sort(joins_);
    joins_.erase(std::unique(joins_.begin(), joins_.end()), joins_.end());
    label(&NavPatch::realm, [](const NavPatch& /*patch*/) { return true; });
}

template <class Passable>
void Islands::label(IslandId NavPatch::*island, Passable passable) {
    boost::disjoint_sets_with_storage<> sets(patches_.size());
    for (const auto& [a, b] : joins_) {
        if (passable(patches_[a]) && passable(patches_[b])) {
            sets.union_set(std::size_t{a}, std::size_t{b});
        }
    }
    for (std::size_t i = 0; i < patches_.size(); ++i) {
        patches_[i].*island = IslandId::fromIndex(sets.find_set(i));
    }
}

void Islands::connect(const Terrain& terrain) {
    label(&NavPatch::island,
          [&](const NavPatch& patch) { return surfaceUnder(patch.gates, terrain) != Surface::Blocked; });
    label(&NavPatch::airspace,
          [&](const NavPatch& patch) { return surfaceUnder(patch.gates, terrain) == Surface::Dry; });
}

Surface surfaceUnder(std::span<const ObstacleId> gates, const Terrain& terrain, Surface open) {
    Surface surface = open;
    for (const ObstacleId gate : gates) {
        const Obstacle& obstacle = terrain.obstacles()[gate.index()];
        const BarrierState state = terrain.state(gate);
        if (!obstacle.isBarrier() || !stopsWalking(state)) {
            continue;
        }
        if (obstacle.kind != ObstacleKind::Door) {
            return Surface::Blocked;
        }
        surface =
            std::max(surface, state == BarrierState::Locked ? Surface::LockedDoor : Surface::ClosedDoor);
    }
    return surface;
}

} // namespace sandtable

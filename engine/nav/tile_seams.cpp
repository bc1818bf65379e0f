#include "engine/nav/tile_seams.hpp"

#include "engine/nav/detour_points.hpp"
#include "engine/physics/terrain_geometry.hpp"

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

namespace sandtable {
namespace {

/// Two floors over one place are at least `headroom` apart, and two samples of one floor differ far less.
constexpr Metres mostSeamError = 0.7F * headroom;
constexpr unsigned char withinTile = 0xff;

/// Whether the two sides of a link to another tile are different floors.
bool joinsTwoFloors(const dtNavMeshQuery& query, const dtMeshTile& tile, dtPolyRef ref, const dtLink& link) {
    const dtNavMesh& mesh = *query.getAttachedNavMesh();
    const dtPoly& polygon = tile.polys[mesh.decodePolyIdPoly(ref)];
    if (link.side == withinTile || link.edge >= polygon.vertCount ||
        mesh.getOffMeshConnectionByRef(link.ref) != nullptr) {
        return false;
    }
    const Vec3 middle = middleOf(tile, polygon, link);
    const auto heightOn = [&](dtPolyRef side) {
        std::array<float, 3> closest{};
        query.closestPointOnPoly(side, toDetour(middle, true).data(), closest.data(), nullptr);
        return closest[1];
    };
    return std::abs(heightOn(ref) - heightOn(link.ref)) > mostSeamError;
}

void unlinkPolygon(const dtNavMesh& mesh, dtPolyRef from, dtPolyRef to) {
    const dtMeshTile& tile = *mesh.getTileByRef(from);
    for (unsigned* next = &tile.polys[mesh.decodePolyIdPoly(from)].firstLink; *next != DT_NULL_LINK;) {
        dtLink& link = tile.links[*next];
        if (link.ref == to) {
            *next = link.next;
        } else {
            next = &link.next;
        }
    }
}

} // namespace

void cutFalseSeams(dtNavMesh& mesh) {
    dtNavMeshQuery query;
    if (dtStatusFailed(query.init(&mesh, 4))) {
        throw std::bad_alloc();
    }
    std::vector<std::pair<dtPolyRef, dtPolyRef>> seams;
    for (int t = 0; t < mesh.getMaxTiles(); ++t) {
        const dtMeshTile& tile = *std::as_const(mesh).getTile(t);
        for (int p = 0; tile.header != nullptr && p < tile.header->offMeshBase; ++p) {
            const dtPolyRef ref = mesh.getPolyRefBase(&tile) | static_cast<dtPolyRef>(p);
            // Only a polygon that is not planar has heights besides those of its corners.
            const bool humped = tile.detailMeshes[p].vertCount > 0;
            for (unsigned i = tile.polys[p].firstLink; humped && i != DT_NULL_LINK; i = tile.links[i].next) {
                if (joinsTwoFloors(query, tile, ref, tile.links[i])) {
                    seams.emplace_back(ref, tile.links[i].ref);
                }
            }
        }
    }
    for (const auto& [one, other] : seams) {
        unlinkPolygon(mesh, one, other);
        unlinkPolygon(mesh, other, one);
    }
}

} // namespace sandtable

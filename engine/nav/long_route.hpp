#pragma once

#include <DetourNavMeshQuery.h>

#include "engine/geometry/types.hpp"

#include <vector>

namespace sandtable {

/// A point, and the polygon of the navmesh that holds it.
struct RouteEnd {
    dtPolyRef polygon = 0;
    Vec2 at;
};

/// The polygons along the cheapest way, both ends included; empty if there is none. Detour's own search stops
/// at 65,535 nodes, which a large maze exceeds. This one may cover the whole mesh.
std::vector<dtPolyRef> findLongCorridor(const dtNavMesh& mesh, const dtQueryFilter& filter,
                                        const RouteEnd& from, const RouteEnd& to);

} // namespace sandtable

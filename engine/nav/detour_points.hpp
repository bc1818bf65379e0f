// Points to and from Detour, whose y is up.
#pragma once

#include "engine/geometry/types.hpp"

#include <DetourNavMesh.h>

#include <array>

namespace sandtable {

inline std::array<float, 3> toDetour(Vec3 v, bool layered) {
    constexpr float flatLevel = 0.1F;
    return {v.x, layered ? v.z : flatLevel, v.y};
}

/// The corner after the last is the first again.
inline Vec3 vertexOf(const dtMeshTile& tile, const dtPoly& polygon, std::size_t corner) {
    const std::size_t vertex = polygon.verts[corner % polygon.vertCount];
    return {tile.verts[vertex * 3], tile.verts[vertex * 3 + 2], tile.verts[vertex * 3 + 1]};
}

/// The middle of the part of a polygon's edge that a link leads through.
inline Vec3 middleOf(const dtMeshTile& tile, const dtPoly& polygon, const dtLink& link) {
    const Vec3 start = vertexOf(tile, polygon, link.edge);
    if (link.edge == 0xFF || polygon.getType() == DT_POLYTYPE_OFFMESH_CONNECTION) {
        return start;
    }
    const bool betweenTiles = link.side != 0xFF;
    return mix(start, vertexOf(tile, polygon, link.edge + 1U),
               betweenTiles ? static_cast<float>(link.bmin + link.bmax) / (2 * 255) : 0.5F);
}

} // namespace sandtable

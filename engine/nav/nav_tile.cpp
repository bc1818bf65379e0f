#include "engine/nav/nav_tile.hpp"

#include "engine/nav/raster.hpp"

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

namespace sandtable {
namespace {

/// Cells of the neighbouring tiles that Recast needs to see, to make the edges meet.
constexpr int border = 2;
constexpr float cellHeight = 0.1F;
constexpr int flatHeadroom = 18;     // cell heights
constexpr int climbCells = 4;        // cell heights
constexpr float outlineError = 0.8F; // cells
/// Recast drops a region of one cell, which can cut a door, so small regions are merged with their
/// neighbours.
constexpr int mergeBelow = 400; // cells
constexpr int cornersPerPolygon = DT_VERTS_PER_POLYGON;

/// Polygons in the layout of `rcPolyMesh`.
struct Polygons {
    std::span<const unsigned short> vertices;
    std::span<const unsigned short> polygons;
    std::span<const unsigned char> areas;
};

Vec2 originOf(const TileSpec& spec) {
    return Vec2{static_cast<float>(spec.x * spec.cells), static_cast<float>(spec.y * spec.cells)} * navCell;
}

TileData pack(const TileSpec& spec, const Polygons& mesh) {
    const std::vector<unsigned short> flags(mesh.areas.size(), standOn | routeOver);
    const Vec2 low = originOf(spec);
    const Vec2 high = originOf({spec.x + 1, spec.y + 1, spec.cells});
    dtNavMeshCreateParams params{};
    params.verts = mesh.vertices.data();
    params.vertCount = static_cast<int>(mesh.vertices.size() / 3);
    params.polys = mesh.polygons.data();
    params.polyAreas = mesh.areas.data();
    params.polyFlags = flags.data();
    params.polyCount = static_cast<int>(mesh.areas.size());
    params.nvp = cornersPerPolygon;
    params.tileX = spec.x;
    params.tileY = spec.y;
    params.bmin[0] = low.x;
    params.bmin[2] = low.y;
    params.bmax[0] = high.x;
    params.bmax[1] = 1;
    params.bmax[2] = high.y;
    params.walkableHeight = flatHeadroom * cellHeight;
    params.walkableClimb = climbCells * cellHeight;
    params.cs = navCell;
    params.ch = cellHeight;
    params.buildBvTree = false;

    TileData tile;
    unsigned char* bytes = nullptr;
    tile.failed = !dtCreateNavMeshData(&params, &bytes, &tile.size);
    tile.bytes.reset(bytes);
    tile.polygons = params.polyCount;
    return tile;
}

/// One square whose four sides all lead to the neighbouring tiles.
TileData openTile(const TileSpec& spec, Surface surface) {
    constexpr unsigned short none = RC_MESH_NULL_IDX;
    const auto far = static_cast<unsigned short>(spec.cells);
    const std::array<unsigned short, 12> vertices{0, 1, 0, 0, 1, far, far, 1, far, far, 1, 0};
    const std::array<unsigned short, 12> polygon{0,      1,      2,      3,      none, none,
                                                 0x8000, 0x8001, 0x8002, 0x8003, none, none};
    const std::array<unsigned char, 1> area{static_cast<unsigned char>(surface)};
    return pack(spec, {vertices, polygon, area});
}

/// A narrow gap that runs through the corner of a tile can leave a lone cell there, with no neighbour to
/// merge with. This gives it one.
void widenLoneCorners(Raster& raster, int side) {
    for (const int dx : {1, -1}) {
        for (const int dy : {1, -1}) {
            const int x = dx > 0 ? border : side - 1 - border;
            const int y = dy > 0 ? border : side - 1 - border;
            const auto open = [&](int right, int down) {
                return raster.at(x + right, y + down) != Surface::Blocked;
            };
            if (open(0, 0) && open(-dx, 0) && open(0, -dy) && !open(dx, 0) && !open(0, dy)) {
                raster.paint(y, x + dx, x + dx + 1, Surface::Dry);
                raster.paint(y, x + dx, x + dx + 1, raster.at(x, y));
            }
        }
    }
}

bool fillHeightfield(rcContext& context, const Raster& raster, Vec2 origin, int side,
                     rcCompactHeightfield& compact) {
    const Metres extent = static_cast<float>(side) * navCell;
    const std::array<float, 3> low{origin.x, 0, origin.y};
    const std::array<float, 3> high{origin.x + extent, 1, origin.y + extent};
    const RecastOwned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    bool ok = rcCreateHeightfield(&context, *field, side, side, low.data(), high.data(), navCell, cellHeight);
    for (int y = 0; ok && y < side; ++y) {
        for (int x = 0; ok && x < side; ++x) {
            const Surface surface = raster.at(x, y);
            ok = surface == Surface::Blocked ||
                 rcAddSpan(&context, *field, x, y, 0, 1, static_cast<unsigned char>(surface), 1);
        }
    }
    return ok && rcBuildCompactHeightfield(&context, flatHeadroom, climbCells, *field, compact);
}

TileData trace(const TileSpec& spec, const Raster& raster, Vec2 origin) {
    const int side = spec.cells + 2 * border;
    rcContext context(false);
    const RecastOwned<rcCompactHeightfield> compact(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const RecastOwned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    const RecastOwned<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
    const bool ok = fillHeightfield(context, raster, origin, side, *compact) &&
                    rcBuildRegionsMonotone(&context, *compact, border, 0, mergeBelow) &&
                    rcBuildContours(&context, *compact, outlineError, 0, *contours) &&
                    (contours->nconts == 0 || rcBuildPolyMesh(&context, *contours, cornersPerPolygon, *mesh));
    if (!ok || mesh->npolys == 0) {
        return {nullptr, 0, 0, !ok};
    }
    const auto polygons = static_cast<std::size_t>(mesh->npolys);
    return pack(spec, {{mesh->verts, static_cast<std::size_t>(mesh->nverts) * 3},
                       {mesh->polys, polygons * 2 * cornersPerPolygon},
                       {mesh->areas, polygons}});
}

TileData copyOf(const TileMemo& memo) {
    TileData tile{nullptr, static_cast<int>(memo.bytes.size()), memo.polygons, false};
    tile.bytes.reset(static_cast<unsigned char*>(dtAlloc(memo.bytes.size(), DT_ALLOC_PERM)));
    if (!tile.bytes) {
        throw std::bad_alloc();
    }
    std::copy(memo.bytes.begin(), memo.bytes.end(), tile.bytes.get());
    return tile;
}

} // namespace

void TileData::Free::operator()(unsigned char* memory) const {
    dtFree(memory);
}

TileData buildTile(const Terrain& terrain, const TileSpec& spec, TileMemo* memo) {
    const int side = spec.cells + 2 * border;
    const Vec2 origin = originOf(spec) - Vec2{border, border} * navCell;
    Raster raster(terrain, origin, side);
    widenLoneCorners(raster, side);
    if (const std::optional<Surface> surface = raster.uniform()) {
        return surface == Surface::Blocked ? TileData{} : openTile(spec, *surface);
    }

    if (memo != nullptr && memo->raster == raster) {
        return copyOf(*memo);
    }
    TileData tile = trace(spec, raster, origin);
    if (memo != nullptr && tile.bytes) {
        *memo = {std::move(raster), {tile.bytes.get(), tile.bytes.get() + tile.size}, tile.polygons};
    }
    return tile;
}

} // namespace sandtable

#include "engine/nav/layered_tile.hpp"

#include "engine/nav/obstacle_marks.hpp"

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

namespace sandtable {
namespace {

/// The highest rise between neighbouring cells, once both are rounded up to whole cell heights.
constexpr Metres highestRise = 0.45F;
/// Ground that is smaller, and leads nowhere, is the top of a crate or a wall. In square metres.
constexpr float smallestIsland = 1;
constexpr float mergedRegion = 16;

Box boundsOf(const TileSpec& spec) {
    const Metres side = static_cast<float>(spec.cells) * navCell;
    const Vec2 origin = Vec2{static_cast<float>(spec.x), static_cast<float>(spec.y)} * side;
    return {origin, origin + Vec2{side, side}};
}

std::array<float, 3> yUp(Vec3 v) {
    return {v.x, v.z, v.y};
}

/// Links in the arrays that Detour takes.
struct LinkArrays {
    explicit LinkArrays(std::span<const Link> links) {
        for (const Link& link : links) {
            for (const Vec3 end : {link.from, link.to}) {
                ends.insert(ends.end(), {end.x, end.z, end.y});
            }
            const bool drop = link.kind == ai::LinkKind::Drop;
            const Surface climb = drop ? Surface::Drop : Surface::Ladder;
            areas.push_back(
                static_cast<unsigned char>(link.kind == ai::LinkKind::Vault ? Surface::Vault : climb));
            ways.push_back(drop ? 0 : DT_OFFMESH_CON_BIDIR);
            ids.push_back(link.id.value);
        }
        radii.assign(links.size(), 0.5F);
        flags.assign(links.size(), routeOver);
    }

    std::vector<float> ends;
    std::vector<float> radii;
    std::vector<unsigned short> flags;
    std::vector<unsigned char> areas;
    std::vector<unsigned char> ways;
    std::vector<unsigned> ids;
};

class LayeredTileBuilder {
public:
    LayeredTileBuilder(const Terrain& terrain, const TileSpec& spec, Metres cell)
        : terrain_(terrain), spec_(spec), cell_(cell), erosion_(cell < 0.3F ? 2 : 1), border_(erosion_ + 3),
          side_(static_cast<int>(std::lround(boundsOf(spec).size().x / cell)) + 2 * border_),
          box_(boundsOf(spec).grown(static_cast<float>(border_) * cell)) {}

    TileData build(std::span<const Link> links) {
        const RecastOwned<rcCompactHeightfield> compact(rcAllocCompactHeightfield(),
                                                        rcFreeCompactHeightfield);
        const RecastOwned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
        const RecastOwned<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
        const RecastOwned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
        // Erosion comes before the drawn obstacles, whose clearance is measured exactly.
        bool ok = survey(*compact) && rcErodeWalkableArea(&context_, erosion_, *compact);
        const std::vector<GroundMark> marks =
            ok ? markObstacles(terrain_, *compact) : std::vector<GroundMark>();
        const auto cells = [&](float area) { return static_cast<int>(area / (cell_ * cell_)); };
        ok = ok &&
             rcBuildRegionsMonotone(&context_, *compact, border_, uneven_ ? cells(smallestIsland) : 0,
                                    cells(mergedRegion)) &&
             rcBuildContours(&context_, *compact, 0.8F, 0, *contours) &&
             (contours->nconts == 0 || rcBuildPolyMesh(&context_, *contours, DT_VERTS_PER_POLYGON, *mesh));
        if (!ok || mesh->npolys == 0 ||
            (uneven_ &&
             !rcBuildPolyMeshDetail(&context_, *mesh, *compact, std::max(1.5F, 5 * cell_), 0.2F, *detail))) {
            return {nullptr, 0, 0, !ok || mesh->npolys > 0};
        }
        return pack(*mesh, *detail, marks, links);
    }

private:
    int climb() const { return static_cast<int>(std::max(highestRise, 1.15F * cell_) / cellHeight_ + 0.01F); }
    int clearance() const { return static_cast<int>(headroom / cellHeight_); }

    bool addGround(rcHeightfield& field) {
        const auto groundAt = [&](int x, int y) {
            return terrain_.groundAt(
                box_.min + Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * cell_);
        };
        // Recast would step up a little more than a drawn platform allows, so the foot of so low a cliff is
        // closed.
        const auto underKerb = [&](int x, int y, Metres z) {
            return std::ranges::any_of(
                std::array{groundAt(x - 1, y), groundAt(x + 1, y), groundAt(x, y - 1), groundAt(x, y + 1)},
                [&](Metres beside) { return beside - z > stepHeight && beside - z < 2 * stepHeight; });
        };
        const bool flat = terrain_.geometry().groundHeights.flat();
        bool ok = true;
        for (int y = 0; y < side_; ++y) {
            for (int x = 0; x < side_; ++x) {
                const Metres z = groundAt(x, y);
                const auto top =
                    static_cast<unsigned short>(std::ceil((z - field.bmin[1]) / cellHeight_ - 0.01F));
                const Surface surface = !flat && underKerb(x, y, z) ? Surface::Blocked : Surface::Dry;
                uneven_ = uneven_ || z > 0;
                ok = ok && ((z <= 0 && !terrain_.geometry().map.ground) ||
                            rcAddSpan(&context_, field, x, y, 0, top, static_cast<unsigned char>(surface),
                                      climb()));
            }
        }
        return ok;
    }

    /// Finds the top of every floor in each cell that has room over it.
    bool survey(rcCompactHeightfield& compact) {
        std::vector<const Facet*> facets;
        Metres highest = 0;
        terrain_.triangles().forEachIn(box_, [&](const Facet& facet) {
            facets.push_back(&facet);
            highest = std::max({highest, facet.triangle.a.z, facet.triangle.b.z, facet.triangle.c.z});
            uneven_ = uneven_ || facet.kind == ObstacleKind::Mesh;
        });
        std::vector<std::uint32_t> near;
        terrain_.obstaclesIn(box_, near);
        for (const std::uint32_t index : near) {
            const Obstacle& obstacle = terrain_.obstacles()[index];
            highest =
                obstacle.raisesGround() ? std::max(highest, obstacle.height + 2 * platformHeight) : highest;
        }
        highest = std::min(highest, largestMapSide) + 1;
        cellHeight_ = std::max(0.05F, (highest + 1) / (RC_SPAN_MAX_HEIGHT - 100));
        const RecastOwned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
        bool ok = rcCreateHeightfield(&context_, *field, side_, side_, yUp({box_.min, -1}).data(),
                                      yUp({box_.max, highest}).data(), cell_, cellHeight_) &&
                  addGround(*field);
        for (const Facet* facet : facets) {
            const Triangle& t = facet->triangle;
            const Surface level = t.gentle() ? Surface::Dry : Surface::Blocked;
            const Surface surface = facet->kind == ObstacleKind::Stairs ? Surface::Stairs : level;
            ok = ok && rcRasterizeTriangle(&context_, yUp(t.a).data(), yUp(t.b).data(), yUp(t.c).data(),
                                           static_cast<unsigned char>(surface), *field, climb());
        }
        if (ok) {
            rcFilterLowHangingWalkableObstacles(&context_, climb(), *field);
            rcFilterWalkableLowHeightSpans(&context_, clearance(), *field);
        }
        return ok && rcBuildCompactHeightfield(&context_, clearance(), climb(), *field, compact);
    }

    TileData pack(const rcPolyMesh& mesh, const rcPolyMeshDetail& detail, std::span<const GroundMark> marks,
                  std::span<const Link> links) const {
        TileData tile;
        tile.polygons = mesh.npolys;
        std::vector<unsigned char> areas;
        for (const unsigned char area : std::span(mesh.areas, static_cast<std::size_t>(mesh.npolys))) {
            areas.push_back(static_cast<unsigned char>(marks[area].surface));
            tile.gates.push_back(marks[area].gates);
        }
        const std::vector<unsigned short> flags(areas.size(), standOn | routeOver);
        const LinkArrays arrays(links);
        dtNavMeshCreateParams params{};
        params.verts = mesh.verts;
        params.vertCount = mesh.nverts;
        params.polys = mesh.polys;
        params.polyAreas = areas.data();
        params.polyFlags = flags.data();
        params.polyCount = mesh.npolys;
        params.nvp = mesh.nvp;
        params.detailMeshes = detail.meshes;
        params.detailVerts = detail.verts;
        params.detailVertsCount = detail.nverts;
        params.detailTris = detail.tris;
        params.detailTriCount = detail.ntris;
        params.offMeshConVerts = arrays.ends.data();
        params.offMeshConRad = arrays.radii.data();
        params.offMeshConFlags = arrays.flags.data();
        params.offMeshConAreas = arrays.areas.data();
        params.offMeshConDir = arrays.ways.data();
        params.offMeshConUserID = arrays.ids.data();
        params.offMeshConCount = static_cast<int>(links.size());
        params.tileX = spec_.x;
        params.tileY = spec_.y;
        std::ranges::copy(yUp({boundsOf(spec_).min, mesh.bmin[1]}), std::begin(params.bmin));
        std::ranges::copy(yUp({boundsOf(spec_).max, mesh.bmax[1]}), std::begin(params.bmax));
        params.walkableHeight = headroom;
        params.walkableClimb =
            0.7F; // How far in height two tiles' edges, or a link and its floor, may differ.
        params.cs = cell_;
        params.ch = cellHeight_;
        params.buildBvTree = true;
        unsigned char* bytes = nullptr;
        tile.failed = !dtCreateNavMeshData(&params, &bytes, &tile.size);
        tile.bytes.reset(bytes);
        return tile;
    }

    const Terrain& terrain_;
    TileSpec spec_;
    Metres cell_;
    int erosion_; ///< Cells.
    int border_;
    int side_;
    Box box_;
    Metres cellHeight_ = 0;
    bool uneven_ = false; ///< Its polygons need not be planar, so their heights are sampled.
    rcContext context_{false};
};

} // namespace

Metres layeredCellFor(const Terrain& terrain) {
    constexpr float mostCells = 1.1e6F;
    float area = 0;
    for (const Obstacle& obstacle : terrain.obstacles()) {
        const Vec2 size = obstacle.footprint.bounds.size();
        area += obstacle.kind == ObstacleKind::Mesh ? size.x * size.y : 0;
    }
    area = std::min(area, terrain.size().x * terrain.size().y);
    for (const Metres cell : {0.16F, 0.2F, 0.32F}) {
        if (area / (cell * cell) <= mostCells) {
            return cell;
        }
    }
    return area < 1000 * 1000 ? 0.4F : 0.64F;
}

bool needsLayers(const Terrain& terrain, const TileSpec& spec) {
    // A link's ends lie within this of its obstacle.
    const Box box = boundsOf(spec).grown(3);
    std::vector<std::uint32_t> near;
    terrain.obstaclesIn(box, near);
    return !terrain.geometry().map.ground || std::ranges::any_of(near, [&](std::uint32_t index) {
        const Obstacle& o = terrain.obstacles()[index];
        return (o.needsLayers() || o.raisesGround()) && o.footprint.bounds.overlaps(box);
    });
}

TileData buildLayeredTile(const Terrain& terrain, std::span<const Link> links, const TileSpec& spec,
                          Metres cell) {
    return LayeredTileBuilder(terrain, spec, cell).build(links);
}

} // namespace sandtable

#include "engine/nav/nav_mesh.hpp"

#include "engine/nav/detour_points.hpp"
#include "engine/nav/layered_tile.hpp"
#include "engine/nav/nav_tile.hpp"
#include "engine/nav/raster.hpp"
#include "engine/nav/tile_seams.hpp"

#include <DetourNavMesh.h>
#include <fmt/core.h>

#include <DetourAlloc.h>
#include <atomic>
#include <bit>
#include <cstring>
#include <map>
#include <thread>

namespace sandtable {
namespace {

/// Detour shares these between the number of a tile and that of a polygon in it.
constexpr unsigned referenceBits = 22;

/// The links that Detour must know, by the column and row of each tile in which they have an end.
std::map<std::pair<int, int>, std::vector<Link>> linksByTile(std::span<const Link> links, Metres tileSize) {
    std::map<std::pair<int, int>, std::vector<Link>> byTile;
    for (const Link& link : links) {
        for (const Vec3 end : {link.from, link.to}) {
            std::vector<Link>& here =
                byTile[{static_cast<int>(end.x / tileSize), static_cast<int>(end.y / tileSize)}];
            if (link.kind != ai::LinkKind::Door && (here.empty() || here.back().id != link.id)) {
                here.push_back(link);
            }
        }
    }
    return byTile;
}

std::vector<TileData> buildTiles(const Terrain& terrain, std::span<const Link> links,
                                 const std::vector<TileSpec>& specs, const Progress& progress,
                                 TileCache* cache) {
    const std::size_t tilesPerThread = terrain.geometry().meshed ? 4 : 200;
    const auto linksIn = linksByTile(links, static_cast<float>(specs[0].cells) * navCell);
    const Metres cell = layeredCellFor(terrain);
    std::vector<TileData> tiles(specs.size());
    if (cache != nullptr) {
        cache->resize(specs.size());
    }
    std::atomic<std::size_t> next = 0;
    const auto buildNext = [&] {
        const std::size_t i = next++;
        if (i < specs.size() && terrain.layered() && needsLayers(terrain, specs[i])) {
            const auto here = linksIn.find({specs[i].x, specs[i].y});
            tiles[i] = buildLayeredTile(
                terrain, here != linksIn.end() ? here->second : std::span<const Link>(), specs[i], cell);
        } else if (i < specs.size()) {
            tiles[i] = buildTile(terrain, specs[i], cache != nullptr ? &(*cache)[i] : nullptr);
        }
        return i < specs.size();
    };
    {
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 <
               std::min<std::size_t>(std::thread::hardware_concurrency(), specs.size() / tilesPerThread)) {
            helpers.emplace_back([&](const std::stop_token& stop) {
                while (!stop.stop_requested() && buildNext()) {
                }
            });
        }
        while (buildNext()) {
            if (progress) {
                progress(ai::clamp01(static_cast<float>(next) / static_cast<float>(specs.size())));
            }
        }
    }
    return tiles;
}

} // namespace

NavMesh::NavMesh(const Terrain& terrain, const Place& source, const Progress& progress, TileCache* cache)
    : terrain_(terrain), mesh_(std::make_unique<dtNavMesh>()),
      links_(std::make_shared<const std::vector<Link>>(findLinks(terrain.geometry().map, terrain))),
      linkPolygons_(links_->size()) {
    const int cells = terrain.size().x * terrain.size().y > 800 * 800 ? 128 : 64;
    const Metres tileSize = static_cast<float>(cells) * navCell;
    std::vector<TileSpec> specs;
    for (int y = 0; static_cast<float>(y) * tileSize < terrain.size().y; ++y) {
        for (int x = 0; static_cast<float>(x) * tileSize < terrain.size().x; ++x) {
            specs.push_back({x, y, cells});
        }
    }
    dtNavMeshParams params{};
    params.tileWidth = tileSize;
    params.tileHeight = tileSize;
    params.maxTiles = static_cast<int>(std::bit_ceil(std::max<std::size_t>(specs.size(), 128)));
    params.maxPolys = static_cast<int>(1U << referenceBits) / params.maxTiles;
    if (dtStatusFailed(mesh_->init(&params))) {
        throw std::bad_alloc();
    }

    std::vector<TileData> tiles = buildTiles(terrain, links(), specs, progress, cache);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        TileData& tile = tiles[i];
        const int polygons =
            tile.bytes ? reinterpret_cast<const dtMeshHeader*>(tile.bytes.get())->polyCount : 0;
        if (tile.failed || polygons > params.maxPolys ||
            (tile.bytes &&
             dtStatusFailed(mesh_->addTile(tile.bytes.get(), tile.size, DT_TILE_FREE_DATA, 0, nullptr)))) {
            throw InputError(source, fmt::format("the ground near [{:.0f}, {:.0f}] is too intricate to "
                                                 "navigate; use fewer obstacles there",
                                                 (static_cast<float>(specs[i].x) + 0.5F) * tileSize,
                                                 (static_cast<float>(specs[i].y) + 0.5F) * tileSize));
        }
        polygons_ += static_cast<std::size_t>(polygons);
    }
    // Detour now owns the bytes, and numbers the tiles in the order that they were added.
    std::erase_if(tiles, [](TileData& tile) { return tile.bytes.release() == nullptr; });
    tiles_ = static_cast<int>(tiles.size());
    for (int t = 0; t < tiles_; ++t) {
        const dtMeshTile* tile = detourMesh().getTile(t);
        for (const dtOffMeshConnection& link :
             std::span(tile->offMeshCons, static_cast<std::size_t>(tile->header->offMeshConCount))) {
            linkPolygons_[LinkId{link.userId}.index()] = mesh_->getPolyRefBase(tile) | link.poly;
        }
    }
    cutFalseSeams(*mesh_);
    islands_ = Islands(*mesh_, tiles);
    update(terrain);
}

NavMesh::NavMesh(const NavMesh& other)
    : terrain_(other.terrain_), mesh_(std::make_unique<dtNavMesh>()), links_(other.links_),
      linkPolygons_(other.linkPolygons_), islands_(other.islands_), tiles_(other.tiles_),
      polygons_(other.polygons_) {
    bool ok = dtStatusSucceed(mesh_->init(other.mesh_->getParams()));
    for (int t = 0; ok && t < tiles_; ++t) {
        const dtMeshTile& tile = *other.detourMesh().getTile(t);
        auto* bytes =
            static_cast<unsigned char*>(dtAlloc(static_cast<std::size_t>(tile.dataSize), DT_ALLOC_PERM));
        ok = bytes != nullptr;
        if (ok) {
            std::copy_n(tile.data, tile.dataSize, bytes);
            ok = dtStatusSucceed(mesh_->addTile(bytes, tile.dataSize, DT_TILE_FREE_DATA, 0, nullptr));
        }
    }
    if (!ok) {
        throw std::bad_alloc();
    }
    cutFalseSeams(*mesh_);
}

NavMesh::~NavMesh() = default;

void NavMesh::update(const Terrain& now, std::span<const ObstacleId> changed) {
    for (const ObstacleId id : changed) {
        islands_.forEachPatchUnder(id, [&](const NavPatch& patch) {
            for (const auto& [polygon, open] : patch.polygons) {
                const Surface surface = surfaceUnder(patch.gates, now, open);
                const unsigned shut = surface == Surface::Blocked ? 0U : routeOver;
                mesh_->setPolyArea(polygon, static_cast<unsigned char>(surface));
                mesh_->setPolyFlags(
                    polygon, static_cast<unsigned short>(surface == open ? standOn | routeOver : shut));
            }
        });
        for (const Link& link : linksOf(*links_, id)) {
            mesh_->setPolyFlags(linkPolygons_[link.id.index()],
                                stateOf(link, now) == ai::LinkState::Gone ? 0U : routeOver);
        }
    }
    islands_.connect(now);
}

void NavMesh::update(const Terrain& now) {
    std::vector<ObstacleId> barriers;
    for (std::size_t i = 0; now.hasBarriers() && i < now.obstacles().size(); ++i) {
        if (now.obstacles()[i].isBarrier()) {
            barriers.push_back(ObstacleId::fromIndex(i));
        }
    }
    update(now, barriers);
}

bool NavMesh::joined(const Link& link) const {
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    if (dtStatusFailed(mesh_->getTileAndPolyByRef(linkPolygons_[link.id.index()], &tile, &polygon))) {
        return false;
    }
    return polygon->firstLink != DT_NULL_LINK && tile->links[polygon->firstLink].next != DT_NULL_LINK;
}

const NavPatch& NavMesh::patchOf(std::uint32_t polygon) const {
    return islands_.patchOf(mesh_->decodePolyIdTile(polygon), mesh_->decodePolyIdPoly(polygon));
}

template <class Visit>
void NavMesh::forEachPolygon(Visit visit) const {
    for (int t = 0; t < tiles_; ++t) {
        const dtMeshTile& tile = *detourMesh().getTile(t);
        for (dtPolyRef p = 0; p < static_cast<dtPolyRef>(tile.header->polyCount); ++p) {
            if ((tile.polys[p].flags & standOn) != 0) {
                visit(tile, tile.polys[p], mesh_->getPolyRefBase(&tile) | p);
            }
        }
    }
}

std::vector<std::vector<Vec3>> NavMesh::outlines() const {
    std::vector<std::vector<Vec3>> rings;
    forEachPolygon([&](const dtMeshTile& tile, const dtPoly& polygon, dtPolyRef /*ref*/) {
        std::vector<Vec3>& ring = rings.emplace_back();
        for (std::size_t i = 0; i < polygon.vertCount; ++i) {
            const Vec3 corner = vertexOf(tile, polygon, i);
            ring.emplace_back(corner.xy(), terrain_.layered() ? corner.z : 0);
        }
    });
    return rings;
}

std::vector<ai::Border> NavMesh::borders(std::span<const IslandId> realms) const {
    std::vector<ai::Border> found;
    forEachPolygon([&](const dtMeshTile& tile, const dtPoly& polygon, dtPolyRef ref) {
        if (!realms.empty() && !std::ranges::binary_search(realms, patchOf(ref).realm)) {
            return;
        }
        unsigned shared = 0;
        for (unsigned link = polygon.firstLink; link != DT_NULL_LINK; link = tile.links[link].next) {
            const bool toGround = mesh_->getOffMeshConnectionByRef(tile.links[link].ref) == nullptr;
            shared |= toGround ? 1U << tile.links[link].edge : 0;
        }
        for (std::size_t i = 0; i < polygon.vertCount; ++i) {
            if ((shared & 1U << i) == 0) {
                found.push_back({vertexOf(tile, polygon, i), vertexOf(tile, polygon, i + 1)});
            }
        }
    });
    return found;
}

} // namespace sandtable

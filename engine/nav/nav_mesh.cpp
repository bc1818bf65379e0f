#include "engine/nav/nav_mesh.hpp"

#include "engine/nav/nav_tile.hpp"
#include "engine/nav/raster.hpp"

#include <DetourNavMesh.h>
#include <fmt/core.h>

#include <atomic>
#include <bit>
#include <thread>

namespace sandtable {
namespace {

/// Detour shares these between the number of a tile and that of a polygon in it.
constexpr unsigned referenceBits = 22;

std::vector<TileData> buildTiles(const Terrain& terrain, const std::vector<TileSpec>& specs,
                                 const Progress& progress, TileCache* cache) {
    constexpr std::size_t tilesPerThread = 200;
    std::vector<TileData> tiles(specs.size());
    if (cache != nullptr) {
        cache->resize(specs.size());
    }
    std::atomic<std::size_t> next = 0;
    const auto buildNext = [&] {
        const std::size_t i = next++;
        if (i < specs.size()) {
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
    : terrain_(terrain), mesh_(std::make_unique<dtNavMesh>()) {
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

    std::vector<TileData> tiles = buildTiles(terrain, specs, progress, cache);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        TileData& tile = tiles[i];
        if (tile.failed || tile.polygons > params.maxPolys ||
            (tile.bytes &&
             dtStatusFailed(mesh_->addTile(tile.bytes.get(), tile.size, DT_TILE_FREE_DATA, 0, nullptr)))) {
            throw InputError(source, fmt::format("the ground near [{:.0f}, {:.0f}] is too intricate to "
                                                 "navigate; use fewer obstacles there",
                                                 (static_cast<float>(specs[i].x) + 0.5F) * tileSize,
                                                 (static_cast<float>(specs[i].y) + 0.5F) * tileSize));
        }
        if (tile.bytes.release() != nullptr) {
            // Detour numbers tiles in the order that they are added.
            islands_.emplace_back(tile.polygons);
            polygons_ += static_cast<std::size_t>(tile.polygons);
        }
    }
    findIslands();
}

NavMesh::~NavMesh() = default;

IslandId& NavMesh::island(std::uint32_t polygon) {
    return islands_[mesh_->decodePolyIdTile(polygon)][mesh_->decodePolyIdPoly(polygon)];
}

IslandId NavMesh::island(std::uint32_t polygon) const {
    return islands_[mesh_->decodePolyIdTile(polygon)][mesh_->decodePolyIdPoly(polygon)];
}

void NavMesh::findIslands() {
    const dtNavMesh& mesh = *mesh_;
    IslandId current;
    std::vector<dtPolyRef> open;
    const auto reach = [&](dtPolyRef ref) {
        if (!island(ref)) {
            island(ref) = current;
            open.push_back(ref);
        }
    };
    for (std::size_t t = 0; t < islands_.size(); ++t) {
        for (dtPolyRef p = 0; p < islands_[t].size(); ++p) {
            ++current.value;
            reach(mesh.getPolyRefBase(mesh.getTile(static_cast<int>(t))) | p);
            while (!open.empty()) {
                const dtMeshTile* tile = nullptr;
                const dtPoly* polygon = nullptr;
                mesh.getTileAndPolyByRefUnsafe(open.back(), &tile, &polygon);
                open.pop_back();
                for (unsigned link = polygon->firstLink; link != DT_NULL_LINK;
                     link = tile->links[link].next) {
                    reach(tile->links[link].ref);
                }
            }
        }
    }
}

std::vector<Ring> NavMesh::outlines() const {
    const dtNavMesh& mesh = *mesh_;
    std::vector<Ring> rings;
    for (std::size_t t = 0; t < islands_.size(); ++t) {
        const dtMeshTile& tile = *mesh.getTile(static_cast<int>(t));
        for (const dtPoly& polygon : std::span(tile.polys, islands_[t].size())) {
            Ring& ring = rings.emplace_back();
            for (const std::size_t vertex : std::span(polygon.verts).first(polygon.vertCount)) {
                ring.push_back({tile.verts[vertex * 3], tile.verts[vertex * 3 + 2]});
            }
        }
    }
    return rings;
}

} // namespace sandtable

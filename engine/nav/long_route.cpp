#include "engine/nav/long_route.hpp"

#include "engine/nav/detour_points.hpp"

#include <limits>
#include <queue>

namespace sandtable {
namespace {

/// The best way into a polygon that is known so far.
struct Arrival {
    double cost = std::numeric_limits<double>::infinity();
    dtPolyRef parent = 0;
    Vec2 at;
    bool settled = false;
};

} // namespace

std::vector<dtPolyRef> findLongCorridor(const dtNavMesh& mesh, const dtQueryFilter& filter,
                                        const RouteEnd& from, const RouteEnd& to) {
    std::vector<std::vector<Arrival>> byTile(static_cast<std::size_t>(mesh.getMaxTiles()));
    const auto arrivalAt = [&](dtPolyRef ref) -> Arrival& {
        const unsigned tile = mesh.decodePolyIdTile(ref);
        if (byTile[tile].empty()) {
            byTile[tile].resize(
                static_cast<std::size_t>(mesh.getTile(static_cast<int>(tile))->header->polyCount));
        }
        return byTile[tile][mesh.decodePolyIdPoly(ref)];
    };
    using Candidate = std::pair<double, dtPolyRef>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    arrivalAt(from.polygon) = {0, 0, from.at};
    open.emplace(0, from.polygon);
    while (!open.empty() && open.top().second != to.polygon) {
        const dtPolyRef ref = open.top().second;
        open.pop();
        Arrival& here = arrivalAt(ref);
        if (here.settled) {
            continue;
        }
        here.settled = true;
        const dtMeshTile* tile = nullptr;
        const dtPoly* polygon = nullptr;
        mesh.getTileAndPolyByRefUnsafe(ref, &tile, &polygon);
        for (unsigned i = polygon->firstLink; i != DT_NULL_LINK; i = tile->links[i].next) {
            const dtLink& link = tile->links[i];
            if (unsigned short flags = 0; dtStatusFailed(mesh.getPolyFlags(link.ref, &flags)) ||
                                          (flags & filter.getIncludeFlags()) == 0) {
                continue;
            }
            const Vec2 door = middleOf(*tile, *polygon, link).xy();
            const double cost = here.cost + distance(here.at, door) * filter.getAreaCost(polygon->getArea());
            if (Arrival& next = arrivalAt(link.ref); !next.settled && cost < next.cost) {
                next = {cost, ref, door};
                open.emplace(cost + distance(door, to.at), link.ref);
            }
        }
    }
    std::vector<dtPolyRef> corridor;
    for (dtPolyRef ref = open.empty() ? 0 : to.polygon; ref != 0; ref = arrivalAt(ref).parent) {
        corridor.push_back(ref);
    }
    std::reverse(corridor.begin(), corridor.end());
    return corridor;
}

} // namespace sandtable

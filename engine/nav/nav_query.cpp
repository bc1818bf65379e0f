#include "engine/nav/nav_query.hpp"

#include "engine/nav/long_route.hpp"
#include "engine/nav/raster.hpp"

#include <DetourNavMeshQuery.h>

namespace sandtable {
namespace {

constexpr std::size_t mostNodes = 65'535;
/// A body pressed against a wall stands a little off the mesh.
constexpr Metres bodySlack = 0.4F;
constexpr Metres endSlack = 2;
constexpr float groundLevel = 0.1F;

/// Detour's y is up.
using Point = std::array<float, 3>;
Point toDetour(Vec2 v) {
    return {v.x, groundLevel, v.y};
}

/// Detour also calls it a success when it has run out of room, or has got only part of the way.
bool whollyDone(dtStatus status) {
    return dtStatusSucceed(status) && !dtStatusDetail(status, DT_STATUS_DETAIL_MASK);
}

/// The point of a convex polygon that is nearest to `point`.
Vec2 closestIn(const dtMeshTile& tile, const dtPoly& polygon, Vec2 point) {
    ai::Vec2 corners[DT_VERTS_PER_POLYGON]; // NOLINT(modernize-avoid-c-arrays)
    for (std::size_t i = 0; i < polygon.vertCount; ++i) {
        const std::size_t vertex = polygon.verts[i];
        corners[i] = {tile.verts[vertex * 3], tile.verts[vertex * 3 + 2]};
    }
    const std::span<const Vec2> outline(corners, polygon.vertCount);
    if (ai::contains(outline, point)) {
        return point;
    }
    // Just inside, so that a ray from there does not start on the wrong side of the edge.
    const Vec2 edge = ai::closestOnOutline(outline, point);
    return edge + limited((outline[0] + outline[1] + outline[2]) / 3 - edge, 0.01F);
}

class NearestSearch final : public dtPolyQuery {
public:
    using Accept = std::function<bool(dtPolyRef)>;

    NearestSearch(Vec2 point, Metres radius, Accept accept)
        : point_(point), least_(radius + 0.011F), accept_(std::move(accept)) {}

    void process(const dtMeshTile* tile, dtPoly** polygons, dtPolyRef* refs, int count) override {
        for (int i = 0; i < count && least_ > 0; ++i) {
            const Vec2 candidate = closestIn(*tile, *polygons[i], point_);
            if (distance(candidate, point_) < least_ && accept_(refs[i])) {
                least_ = distance(candidate, point_);
                found_ = NavPoint{{candidate, 0}, refs[i], {}};
            }
        }
    }

    const std::optional<NavPoint>& found() const { return found_; }

private:
    Vec2 point_;
    Metres least_;
    Accept accept_;
    std::optional<NavPoint> found_;
};

} // namespace

struct NavQuery::Detour {
    dtNavMeshQuery query;
    dtQueryFilter filter;
    std::vector<dtPolyRef> corridor;
    std::vector<float> points;
};

NavQuery::NavQuery(const NavMesh& mesh, float wadingCost) : mesh_(mesh), detour_(std::make_unique<Detour>()) {
    const std::size_t nodes = std::min(mesh.polygons_ * 3 + 64, mostNodes);
    if (dtStatusFailed(detour_->query.init(mesh.mesh_.get(), static_cast<int>(nodes)))) {
        throw std::bad_alloc();
    }
    detour_->filter.setAreaCost(static_cast<int>(Surface::Wet), wadingCost);
    detour_->corridor.resize(std::min(mesh.polygons_ + 1, mostNodes / 4));
    detour_->points.reserve((2 * detour_->corridor.size() + 3) *
                            3); // So that an ordinary route allocates nothing.
}

NavQuery::~NavQuery() = default;

std::optional<NavPoint> NavQuery::nearest(Vec2 point, Metres radius, IslandId island) const {
    if (!std::isfinite(point.x + point.y)) {
        return std::nullopt;
    }
    // Most points are on the mesh or close to it, and a small box touches few polygons.
    for (Metres reach = std::min(radius, 0.5F);; reach = std::min(radius, reach * 4)) {
        NearestSearch search(point, reach,
                             [&](dtPolyRef ref) { return !island || mesh_.island(ref) == island; });
        const Point extents{reach, 1, reach};
        if (dtStatusFailed(detour_->query.queryPolygons(toDetour(point).data(), extents.data(),
                                                        &detour_->filter, &search))) {
            return std::nullopt;
        }
        if (std::optional<NavPoint> found = search.found()) {
            found->island = mesh_.island(found->polygon);
            found->position = mesh_.terrain_.onGround(found->position.xy());
            return found;
        }
        if (reach >= radius) {
            return std::nullopt;
        }
    }
}

std::optional<float> NavQuery::straightCost(const NavPoint& from, Vec2 to) const {
    dtRaycastHit hit{};
    const dtStatus status =
        detour_->query.raycast(from.polygon, toDetour(from.position.xy()).data(), toDetour(to).data(),
                               &detour_->filter, DT_RAYCAST_USE_COSTS, &hit);
    const Metres span = distance(from.position.xy(), to);
    // A corner of a route lies on the mesh's very edge, so a ray may stop a hair short of it.
    const bool arrives = hit.t >= 1 || (1 - hit.t) * span < 0.005F;
    return dtStatusSucceed(status) && arrives ? std::optional(std::max(hit.pathCost, span)) : std::nullopt;
}

bool NavQuery::walkable(Vec2 from, Vec2 to) const {
    const std::optional<NavPoint> start = nearest(from, bodySlack);
    return start && straightCost(*start, to);
}

ai::RouteStatus NavQuery::route(const NavPoint& from, const NavPoint& to, std::vector<Vec3>& corners) {
    corners.assign(1, from.position);
    if (from.island != to.island) {
        return ai::RouteStatus::Failed;
    }
    const std::optional<float> straight = straightCost(from, to.position.xy());
    if (straight && *straight < groundDistance(from.position, to.position) * 1.02F + 0.1F) {
        corners.push_back(to.position);
        return ai::RouteStatus::Complete;
    }

    Detour& d = *detour_;
    const Point start = toDetour(from.position.xy());
    const Point end = toDetour(to.position.xy());
    int polygons = 0;
    const dtStatus searched =
        d.query.findPath(from.polygon, to.polygon, start.data(), end.data(), &d.filter, d.corridor.data(),
                         &polygons, static_cast<int>(d.corridor.size()));
    std::span<const dtPolyRef> corridor(d.corridor.data(), static_cast<std::size_t>(polygons));
    std::vector<dtPolyRef> longCorridor;
    if (!whollyDone(searched)) {
        longCorridor = findLongCorridor(*mesh_.mesh_, d.filter, {from.polygon, from.position.xy()},
                                        {to.polygon, to.position.xy()});
        corridor = longCorridor;
    }

    // A route turns at most twice at each portal.
    d.points.resize(std::max(d.points.size(), (2 * corridor.size() + 3) * 3));
    int points = 0;
    const dtStatus straightened = d.query.findStraightPath(
        start.data(), end.data(), corridor.data(), static_cast<int>(corridor.size()), d.points.data(),
        nullptr, nullptr, &points, static_cast<int>(d.points.size() / 3));
    if (corridor.empty() || dtStatusFailed(straightened)) {
        return ai::RouteStatus::Failed;
    }
    for (std::size_t i = points > 1 ? 1 : 0; i < static_cast<std::size_t>(points); ++i) {
        corners.push_back(mesh_.terrain_.onGround({d.points[i * 3], d.points[i * 3 + 2]}));
    }
    cutCorners(corners);
    return whollyDone(straightened) ? ai::RouteStatus::Complete : ai::RouteStatus::Partial;
}

ai::RouteStatus NavQuery::route(Vec2 from, Vec2 to, std::vector<Vec3>& corners) {
    const std::optional<NavPoint> start = nearest(from, endSlack);
    if (!start) {
        corners.clear();
        return ai::RouteStatus::Failed;
    }
    const std::optional<NavPoint> end = nearest(to, endSlack);
    if (end && end->island == start->island) {
        return route(*start, *end, corners);
    }
    const NavPoint closest = nearest(to, distance(from, to) + endSlack, start->island).value_or(*start);
    return route(*start, closest, corners) == ai::RouteStatus::Failed ? ai::RouteStatus::Failed
                                                                      : ai::RouteStatus::Partial;
}

/// Detour's corridor can bend at the corner of a tile in open ground. This drops each corner that a straight,
/// dry walk can skip.
void NavQuery::cutCorners(std::vector<Vec3>& corners) const {
    std::size_t kept = 0;
    std::optional<NavPoint> anchor;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        if (i + 1 < corners.size()) {
            const Vec2 next = corners[i + 1].xy();
            const Vec2 from = corners[kept].xy();
            anchor = nearest(from + limited(next - from, 0.02F), 0.1F);
            const std::optional<float> cost = anchor ? straightCost(*anchor, next) : std::nullopt;
            if (cost && *cost <= distance(from, corners[i].xy()) + distance(corners[i].xy(), next) + 0.05F) {
                continue;
            }
        }
        corners[++kept] = corners[i];
    }
    corners.resize(kept + 1);
}

} // namespace sandtable

#include "engine/nav/long_route.hpp"
#include "engine/nav/nav_scratch.hpp"

namespace sandtable {
namespace {

constexpr Metres endSlack = 2;

/// Detour also calls it a success when it has run out of room, or has got only part of the way.
bool whollyDone(dtStatus status) {
    return dtStatusSucceed(status) && !dtStatusDetail(status, DT_STATUS_DETAIL_MASK);
}

bool inLine(Vec2 a, Vec2 b, Vec2 c) {
    return distance(closestOnSegment(b, a, c), b) < 2e-3F;
}

} // namespace

ai::RouteStatus NavQuery::route(const NavPoint& from, const NavPoint& to, std::vector<Vec3>& corners,
                                std::vector<ai::RouteLink>* links) {
    corners.assign(1, from.position);
    if (links != nullptr) {
        links->clear();
    }
    if (from.island != to.island) {
        return ai::RouteStatus::Failed;
    }
    const std::optional<Walk> straight = walk(from, to.position);
    const bool level = !layered_ || mesh_.terrain_.geometry().meshed ||
                       std::abs(from.position.z - to.position.z) < stepHeight;
    if (straight && !straight->throughGate && level &&
        straight->cost < groundDistance(from.position, to.position) * 1.02F + 0.1F) {
        corners.push_back(to.position);
        return ai::RouteStatus::Complete;
    }
    Detour& d = *detour_;
    int polygons = 0;
    const dtStatus searched =
        d.query.findPath(from.polygon, to.polygon, toDetour(from.position, layered_).data(),
                         toDetour(to.position, layered_).data(), &d.anyWay, d.corridor.data(), &polygons,
                         static_cast<int>(d.corridor.size()));
    std::span<const dtPolyRef> corridor(d.corridor.data(), static_cast<std::size_t>(polygons));
    std::vector<dtPolyRef> longCorridor;
    if (!whollyDone(searched)) {
        longCorridor = findLongCorridor(*mesh_.mesh_, d.anyWay, {from.polygon, from.position.xy()},
                                        {to.polygon, to.position.xy()});
        corridor = longCorridor;
    }
    if (corridor.empty() || !findCorners(from, to, corridor)) {
        return ai::RouteStatus::Failed;
    }
    cutCorners(corners, links);
    return ai::RouteStatus::Complete;
}

ai::RouteStatus NavQuery::route(Vec3 from, Vec3 to, std::vector<Vec3>& corners,
                                std::vector<ai::RouteLink>* links) {
    const std::optional<NavPoint> start = nearest(from, endSlack);
    if (!start) {
        corners.clear();
        return ai::RouteStatus::Failed;
    }
    const std::optional<NavPoint> end = nearest(to, endSlack);
    if (end && end->island == start->island) {
        return route(*start, *end, corners, links);
    }
    const NavPoint closest =
        nearest(to, groundDistance(from, to) + endSlack, {start->island}).value_or(*start);
    if (route(*start, closest, corners, links) == ai::RouteStatus::Failed) {
        return ai::RouteStatus::Failed;
    }
    // The ground nearest to a point inside a wall may be on its far side, or on top.
    const bool there = layered_ && length(closest.position - to) < 0.75F;
    return there ? ai::RouteStatus::Complete : ai::RouteStatus::Partial;
}

/// Pulls the route taut through its corridor, into the working list of corners.
bool NavQuery::findCorners(const NavPoint& from, const NavPoint& to,
                           std::span<const std::uint32_t> corridor) {
    Detour& d = *detour_;
    // A route crosses each portal once, and turns at most twice there.
    d.entered.resize(std::max(d.entered.size(), 3 * corridor.size() + 3));
    d.points.resize(3 * d.entered.size());
    int count = 0;
    const dtStatus status = d.query.findStraightPath(
        toDetour(from.position, layered_).data(), toDetour(to.position, layered_).data(), corridor.data(),
        static_cast<int>(corridor.size()), d.points.data(), nullptr, d.entered.data(), &count,
        static_cast<int>(d.entered.size()), layered_ ? DT_STRAIGHTPATH_ALL_CROSSINGS : 0);
    const auto points = static_cast<std::size_t>(count);
    d.corners.assign(1, {from.position});
    if (layered_) {
        listLinks(points);
    }
    for (std::size_t i = 1; !layered_ && i + 1 < points; ++i) {
        d.corners.push_back({mesh_.terrain_.onGround({d.points[i * 3], d.points[i * 3 + 2], 0})});
    }
    d.corners.push_back({to.position});
    return whollyDone(status);
}

/// Of all the points at which a route enters a polygon, keeps those where it turns, or where a link or a
/// stair starts or ends.
void NavQuery::listLinks(std::size_t points) {
    Detour& d = *detour_;
    const auto pointAt = [&](std::size_t i) {
        return Vec3{d.points[i * 3], d.points[i * 3 + 2], d.points[i * 3 + 1]};
    };
    const NavPatch* lastPatch = nullptr;
    std::pair<bool, bool> before; // Whether the last stretch was on stairs, and whether it was a link.
    for (std::size_t i = 0; i + 1 < std::max<std::size_t>(points, 2); ++i) {
        const dtPolyRef polygon = d.entered[i];
        if (polygon == 0) {
            continue;
        }
        unsigned char area = 0;
        mesh_.mesh_->getPolyArea(polygon, &area);
        const dtOffMeshConnection* crossing = mesh_.mesh_->getOffMeshConnectionByRef(polygon);
        const Link* door = doorOver(polygon);
        const std::pair now{Surface{area} == Surface::Stairs, crossing != nullptr || door != nullptr};
        const bool pinned = std::exchange(before, now) != now || crossing != nullptr;
        const bool anotherDoor =
            door != nullptr && &mesh_.patchOf(polygon) != std::exchange(lastPatch, &mesh_.patchOf(polygon));
        if (i > 0 && (pinned || anotherDoor ||
                      !inLine(d.corners.back().at.xy(), pointAt(i).xy(), pointAt(i + 1).xy()))) {
            d.corners.push_back({crossing != nullptr ? mesh_.terrain_.onGround(pointAt(i))
                                                     : standing(polygon, pointAt(i).xy()).position,
                                 pinned});
        }
        if (crossing != nullptr) {
            d.corners.back().link = &mesh_.links()[LinkId{crossing->userId}.index()];
        }
        // Two doors side by side share some ground, and both must open.
        for (; door != nullptr; door = doorOver(polygon, door)) {
            if (std::ranges::count(d.corners, door, &Detour::Corner::link) == 0) {
                if (d.corners.back().link != nullptr) {
                    d.corners.push_back(d.corners.back());
                }
                d.corners.back().link = door;
                d.corners.back().pinned = true;
            }
        }
    }
}

/// Detour's corridor can bend at the corner of a tile in open ground. This drops each corner that a straight,
/// dry walk can skip.
void NavQuery::cutCorners(std::vector<Vec3>& corners, std::vector<ai::RouteLink>* links) const {
    const std::span<const Detour::Corner> all = detour_->corners;
    corners.clear();
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (i > 0 && i + 1 < all.size() && !all[i].pinned) {
            const Vec3 from = corners.back();
            const Vec3 next = all[i + 1].at;
            const std::optional<NavPoint> anchor =
                nearest(from.moved(limited(next.xy() - from.xy(), 0.02F)), 0.1F);
            const std::optional<Walk> skip = anchor ? walk(*anchor, next) : std::nullopt;
            if (skip && !skip->throughGate &&
                skip->cost <= groundDistance(from, all[i].at) + groundDistance(all[i].at, next) + 0.05F) {
                continue;
            }
        }
        if (const Link* link = all[i].link; link != nullptr && links != nullptr) {
            links->push_back({link->id, link->kind, corners.size(), link->width});
        }
        corners.push_back(all[i].at);
    }
}

} // namespace sandtable

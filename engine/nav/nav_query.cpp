#include "engine/nav/nav_query.hpp"

#include "engine/nav/nav_scratch.hpp"

namespace sandtable {
namespace {

constexpr std::size_t mostNodes = 65'535;
/// A body pressed against a wall stands a little off the mesh.
constexpr Metres bodySlack = 0.4F;
/// The mesh's heights are within this of the real floor's.
constexpr Metres heightSlack = 0.7F;

/// The point of a convex polygon that is nearest to `point`.
Vec2 closestIn(const dtMeshTile& tile, const dtPoly& polygon, Vec2 point) {
    ai::Vec2 corners[DT_VERTS_PER_POLYGON]; // NOLINT(modernize-avoid-c-arrays)
    for (std::size_t i = 0; i < polygon.vertCount; ++i) {
        corners[i] = vertexOf(tile, polygon, i).xy();
    }
    const std::span<const Vec2> outline(corners, polygon.vertCount);
    if (ai::contains(outline, point)) {
        return point;
    }
    // Just inside, so that a ray from there does not start on the wrong side of the edge.
    const Vec2 edge = ai::closestOnOutline(outline, point);
    return edge + limited((outline[0] + outline[1] + outline[2]) / 3 - edge, 0.01F);
}

/// Hands each polygon of a search to a function.
template <class Visit>
class PolygonSearch final : public dtPolyQuery {
public:
    explicit PolygonSearch(Visit visit) : visit_(std::move(visit)) {}

    void process(const dtMeshTile* tile, dtPoly** polygons, dtPolyRef* refs, int count) override {
        for (int i = 0; i < count; ++i) {
            visit_(*tile, *polygons[i], refs[i]);
        }
    }

private:
    Visit visit_;
};

/// The height of the first triangle under a point, between two heights that are measured from it.
std::optional<Metres> surfaceBetween(const Terrain& terrain, Vec3 point, Metres above, Metres below) {
    const TriangleTree::Hit hit = terrain.triangles().cast(point.raised(above), point.raised(below));
    return hit.facet != nullptr ? std::optional(point.z + ai::mix(above, below, hit.fraction)) : std::nullopt;
}

/// The height of the floor that a point of the mesh stands for. Over a crack there is none, and its own will
/// do.
Metres exactHeight(const Terrain& terrain, Vec3 rough) {
    const Metres ground = terrain.groundAt(rough.xy());
    const bool grounded = terrain.geometry().map.ground || ground > 0;
    const auto surface = [&](Metres above, Metres below) {
        return surfaceBetween(terrain, rough, above, below);
    };
    if (const std::optional<Metres> near = surface(heightSlack, -heightSlack)) {
        return std::max(*near, ground < rough.z + heightSlack ? ground : 0);
    }
    // The mesh can miss the top of a hummock, or the bottom of a dip.
    const std::optional<Metres> higher = surface(2 * heightSlack, heightSlack);
    if (grounded && std::abs(ground - rough.z) < heightSlack && (!higher || *higher > ground + headroom)) {
        return ground;
    }
    return higher ? *higher : surface(-heightSlack, -2 * heightSlack).value_or(rough.z);
}

bool suits(const NavPatch& patch, const GroundWanted& wanted) {
    return (!wanted.island || patch.island == wanted.island) &&
           (wanted.realms.empty() || std::ranges::binary_search(wanted.realms, patch.realm));
}

} // namespace

NavQuery::NavQuery(const NavMesh& mesh, float wadingCost)
    : mesh_(mesh), layered_(mesh.terrain_.layered()), detour_(std::make_unique<Detour>()) {
    Detour& d = *detour_;
    const std::size_t nodes = std::min(mesh.polygons_ * 3 + 64, mostNodes);
    if (dtStatusFailed(d.query.init(mesh.mesh_.get(), static_cast<int>(nodes)))) {
        throw std::bad_alloc();
    }
    // The ground of a door is about 1 m deep, so its price is the detour that is worth taking to avoid it.
    for (const auto& [surface, cost] : {std::pair{Surface::Wet, wadingCost},
                                        {Surface::ClosedDoor, 3.0F},
                                        {Surface::LockedDoor, 30.0F},
                                        {Surface::Ladder, 3.0F},
                                        {Surface::Vault, 2.5F},
                                        {Surface::Drop, 1.5F}}) {
        d.anyWay.setAreaCost(static_cast<int>(surface), cost);
    }
    d.anyWay.setIncludeFlags(routeOver);
    d.onFoot = d.anyWay;
    d.onFoot.setIncludeFlags(standOn);
    // These are large enough that an ordinary route allocates nothing.
    d.corridor.resize(std::min(mesh.polygons_ + 1, mostNodes / 4));
    d.crossed.resize(layered_ ? d.corridor.size() : 0);
    d.points.reserve((3 * d.corridor.size() + 3) * 3);
    d.entered.reserve(3 * d.corridor.size() + 3);
    d.corners.reserve(256);
}

NavQuery::~NavQuery() = default;

Metres NavQuery::roughHeight(std::uint32_t polygon, Vec2 place) const {
    if (!layered_) {
        return mesh_.terrain_.groundAt(place);
    }
    std::array<float, 3> closest{};
    detour_->query.closestPointOnPoly(polygon, toDetour({place, 0}, true).data(), closest.data(), nullptr);
    return closest[1];
}

NavPoint NavQuery::standing(std::uint32_t polygon, Vec2 place) const {
    const Metres rough = roughHeight(polygon, place);
    const Metres z = layered_ ? exactHeight(mesh_.terrain_, {place, rough}) : rough;
    return {{place, z}, polygon, mesh_.patchOf(polygon).island};
}

std::optional<NavPoint> NavQuery::nearest(Vec3 point, Metres radius, const GroundWanted& wanted) const {
    if (!std::isfinite(point.x + point.y + point.z)) {
        return std::nullopt;
    }
    // Most points are on the mesh or close to it, and a small box touches few polygons.
    for (Metres reach = std::min(radius, 0.5F);; reach = std::min(radius, reach * 4)) {
        const Metres within = reach + 0.011F;
        float least = std::numeric_limits<float>::max();
        std::pair<dtPolyRef, Vec2> best;
        PolygonSearch search([&](const dtMeshTile& tile, const dtPoly& polygon, dtPolyRef ref) {
            const Vec2 place = least > 0 ? closestIn(tile, polygon, point.xy()) : point.xy();
            float score = distance(place, point.xy());
            if (score >= std::min(least, within) || !suits(mesh_.patchOf(ref), wanted)) {
                return;
            }
            const Metres rise = std::abs(roughHeight(ref, place) - point.z);
            score += layered_ ? 1.5F * std::max(rise - heightSlack, 0.0F) : 0;
            if (score < least && rise <= wanted.rise) {
                least = score;
                best = {ref, place};
            }
        });
        const std::array extents{reach, layered_ ? wanted.rise + 1 : 1, reach};
        detour_->query.queryPolygons(toDetour(point, layered_).data(), extents.data(), &detour_->onFoot,
                                     &search);
        if (least < within || reach >= radius) {
            return best.first != 0 ? std::optional(standing(best.first, best.second)) : std::nullopt;
        }
    }
}

const Link* NavQuery::doorOver(std::uint32_t polygon, const Link* after) const {
    const std::span<const Link> links = mesh_.links();
    for (const ObstacleId gate : mesh_.patchOf(polygon).gates) {
        if (mesh_.terrain_.obstacles()[gate.index()].isPassage() &&
            (after == nullptr || after->obstacle < gate)) {
            return &*std::ranges::lower_bound(links, gate, {}, &Link::obstacle);
        }
    }
    return nullptr;
}

std::optional<NavQuery::Walk> NavQuery::walk(const NavPoint& from, Vec3 to) const {
    Detour& d = *detour_;
    dtRaycastHit hit{};
    hit.path = d.crossed.data();
    hit.maxPath = static_cast<int>(d.crossed.size());
    const dtStatus status =
        d.query.raycast(from.polygon, toDetour(from.position, layered_).data(), toDetour(to, layered_).data(),
                        &d.onFoot, DT_RAYCAST_USE_COSTS, &hit);
    const Metres span = groundDistance(from.position, to);
    // A corner of a route lies on the mesh's very edge, so a ray may stop a hair short of it.
    if (dtStatusFailed(status) || (hit.t < 1 && (1 - hit.t) * span >= 0.005F)) {
        return std::nullopt;
    }
    Walk found{std::max(hit.pathCost, span)};
    if (!layered_) {
        return found;
    }
    // Detour's price counts the ups and downs of its own rough heights, so only water is read from it.
    bool wet = false;
    const std::span<const dtPolyRef> crossed =
        std::span(d.crossed).first(static_cast<std::size_t>(hit.pathCount));
    for (const dtPolyRef polygon : crossed) {
        unsigned char area = 0;
        mesh_.mesh_->getPolyArea(polygon, &area);
        wet = wet || Surface{area} == Surface::Wet;
        found.throughGate = found.throughGate || doorOver(polygon) != nullptr;
    }
    found.cost = wet ? found.cost : span;
    const Metres z = roughHeight(crossed.empty() ? from.polygon : crossed.back(), to.xy());
    const bool arrives =
        std::abs(z - to.z) < 1.5F || std::abs(z - mesh_.terrain_.onGround(to).z) < heightSlack;
    return arrives ? std::optional(found) : std::nullopt;
}

bool NavQuery::walkable(Vec3 from, Vec3 to) const {
    const std::optional<NavPoint> start = nearest(from, bodySlack);
    return start && walk(*start, to);
}

NavPoint NavQuery::slide(const NavPoint& from, Vec2 to) const {
    using Spot = std::pair<dtPolyRef, Vec2>;
    const auto moved = [&](const Spot& start, Vec2 by) {
        std::array<float, 3> end{};
        std::array<dtPolyRef, 32> visited{};
        int count = 0;
        const std::array<float, 3> target = toDetour({start.second + by, 0}, true);
        detour_->query.moveAlongSurface(start.first, toDetour({start.second, 0}, true).data(), target.data(),
                                        &detour_->onFoot, end.data(), visited.data(), &count,
                                        static_cast<int>(visited.size()));
        // Detour does not see a wall in an edge that is only partly open to the next tile, and ends at the
        // nearest wall that it does see, however far off.
        if (distance(Vec2{end[0], end[2]}, start.second + by) > length(by) + 0.01F) {
            detour_->query.closestPointOnPolyBoundary(start.first, target.data(), end.data());
            return Spot{start.first, {end[0], end[2]}};
        }
        return count > 0 ? Spot{visited[static_cast<std::size_t>(count) - 1], {end[0], end[2]}} : start;
    };
    const Spot start{from.polygon, from.position.xy()};
    const Vec2 step = to - start.second;
    const Vec2 ahead = unit(step);
    Spot end = moved(start, step);
    // The mesh's edge has notches the size of a cell. One who is caught in one, or has just missed a doorway,
    // edges round it.
    if (dot(end.second - start.second, ahead) < 0.3F * length(step)) {
        for (const Metres shift : {0.1F, -0.1F, 0.2F, -0.2F, 0.35F, -0.35F}) {
            const Spot aside = moved(start, perpendicular(ahead) * shift);
            if (dot(moved(aside, ahead * 0.3F).second - start.second, ahead) > 0.22F) {
                end = moved(start, limited(aside.second - start.second, std::max(length(step), 0.04F)));
                break;
            }
        }
    }
    NavPoint there = standing(end.first, end.second);
    // Over a crack, or where the mesh is far from the surface, that can be the floor beneath his own.
    const auto change = [&](Metres z) { return std::abs(z - from.position.z); };
    if (layered_ && change(there.position.z) > heightSlack) {
        const Metres rough = roughHeight(end.first, end.second);
        there.position.z =
            surfaceBetween(mesh_.terrain_, {end.second, from.position.z}, heightSlack, -heightSlack)
                .value_or(change(rough) < heightSlack ? rough : there.position.z);
    }
    return there;
}

} // namespace sandtable

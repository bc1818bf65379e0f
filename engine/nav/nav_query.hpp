#pragma once

#include "engine/nav/nav_mesh.hpp"

#include <sandtable/ai/world.hpp>

namespace sandtable {

/// A place on the navmesh.
struct NavPoint {
    Vec3 position;
    std::uint32_t polygon = 0;
    IslandId island;
};

/// Answers questions about a navmesh. It has working memory, so each thread needs its own.
class NavQuery {
public:
    /// A route treats a metre of water as `wadingCost` metres.
    explicit NavQuery(const NavMesh& mesh, float wadingCost = 1);
    NavQuery(const NavQuery&) = delete;
    NavQuery& operator=(const NavQuery&) = delete;
    ~NavQuery();

    /// The nearest place within `radius`, on any island unless one is given.
    std::optional<NavPoint> nearest(Vec2 point, Metres radius, IslandId island = {}) const;
    bool walkable(Vec2 from, Vec2 to) const;
    /// Replaces `corners` with a route between two places, both included.
    ai::RouteStatus route(const NavPoint& from, const NavPoint& to, std::vector<Vec3>& corners);
    /// As above, for points that may lie off the mesh or on different islands.
    ai::RouteStatus route(Vec2 from, Vec2 to, std::vector<Vec3>& corners);

private:
    struct Detour;

    /// The cost of the straight walk, or nothing if it is blocked.
    std::optional<float> straightCost(const NavPoint& from, Vec2 to) const;
    void cutCorners(std::vector<Vec3>& corners) const;

    const NavMesh& mesh_;
    std::unique_ptr<Detour> detour_;
};

} // namespace sandtable

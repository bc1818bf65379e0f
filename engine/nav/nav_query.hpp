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

/// Narrows a search for the nearest ground.
struct GroundWanted {
    IslandId island{};                  ///< None is any.
    Metres rise = 1e4F;                 ///< How far above or below the point it may be.
    std::span<const IslandId> realms{}; ///< Sorted; none is any.
};

/// Answers questions about a navmesh. It has working memory, so each thread needs its own. The height of a
/// point that it is given is a guess, which chooses between the floors of a layered map.
class NavQuery {
public:
    /// A route treats a metre of water as `wadingCost` metres.
    explicit NavQuery(const NavMesh& mesh, float wadingCost = 1);
    NavQuery(const NavQuery&) = delete;
    NavQuery& operator=(const NavQuery&) = delete;
    ~NavQuery();

    const NavMesh& mesh() const { return mesh_; }

    /// The nearest place to stand within `radius` over the ground.
    std::optional<NavPoint> nearest(Vec3 point, Metres radius, const GroundWanted& wanted = {}) const;
    bool walkable(Vec3 from, Vec3 to) const;
    /// Where a step toward a point ends, sliding along whatever is in the way.
    NavPoint slide(const NavPoint& from, Vec2 to) const;

    // nav_route.cpp has these.

    /// Replaces `corners` with a route between two places, both included, and any `links` with those on it.
    ai::RouteStatus route(const NavPoint& from, const NavPoint& to, std::vector<Vec3>& corners,
                          std::vector<ai::RouteLink>* links = nullptr);
    /// As above, for points that may lie off the mesh or on different islands.
    ai::RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners,
                          std::vector<ai::RouteLink>* links = nullptr);

private:
    struct Detour;
    struct Walk {
        float cost = 0;
        bool throughGate = false; ///< It passes an open door or a doorway.
    };

    /// The point of a polygon at a place on it, at the exact height of the floor.
    NavPoint standing(std::uint32_t polygon, Vec2 place) const;
    Metres roughHeight(std::uint32_t polygon, Vec2 place) const;
    /// Nothing if the straight walk is blocked, or ends on another floor.
    std::optional<Walk> walk(const NavPoint& from, Vec3 to) const;
    /// The first door or doorway over a polygon; null if there is none.
    const Link* doorOver(std::uint32_t polygon, const Link* after = nullptr) const;
    bool findCorners(const NavPoint& from, const NavPoint& to, std::span<const std::uint32_t> corridor);
    void listLinks(std::size_t points);
    void cutCorners(std::vector<Vec3>& corners, std::vector<ai::RouteLink>* links) const;

    const NavMesh& mesh_;
    bool layered_;
    std::unique_ptr<Detour> detour_;
};

} // namespace sandtable

#pragma once

#include <algorithm>
#include <sandtable/ai/world.hpp>
#include <vector>

namespace sandtable::ai {

/// Room is made for a route of so many from the start. A longer one allocates, once.
inline constexpr std::size_t usualCorners = 32;

/// A world's answer to `routeWithLinks`.
struct Route {
    std::vector<Vec3> corners;
    std::vector<RouteLink> links; ///< In order, each with a corner at both of its ends.

    void reserve(std::size_t mostCorners) {
        corners.reserve(mostCorners);
        links.reserve(mostCorners / 2);
    }
    void clear() {
        corners.clear();
        links.clear();
    }
    Vec3 entry(const RouteLink& link) const { return corners[link.corner]; }
    Vec3 exit(const RouteLink& link) const { return corners[link.corner + 1]; }

    /// Whether a route that has been loaded is safe to follow.
    bool sound() const {
        return std::all_of(links.begin(), links.end(), [&](const RouteLink& link) {
            return !corners.empty() && link.corner < corners.size() - 1;
        });
    }
};

} // namespace sandtable::ai

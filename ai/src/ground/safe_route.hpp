#pragma once

#include "ground/picture.hpp"
#include "ground/viewshed.hpp"

namespace sandtable::ai {

/// A few places to go by, in order, with the destination last.
using Waypoints = FixedList<Vec3, 12>;

/// The cheapest walks from one place over the points round it. A metre costs more in an enemy's sight, the
/// nearer to him the more, and where the team has been hurt. It lives in the scratch, so only the latest is
/// good.
class SafeRoutes {
public:
    /// It searches until every destination is reached, or costs more than `most`.
    SafeRoutes(const Context& ctx, const Picture& picture, std::span<const Viewshed> watchers, Vec3 from,
               std::span<const Vec3> destinations, float most);

    /// Nothing for a place that was not reached.
    std::optional<float> costTo(Vec3 destination) const;
    /// Empty for a place that was not reached.
    Waypoints wayTo(Vec3 destination) const;

private:
    float costOfAMetreAt(Vec3 feet) const;

    const Context& ctx_;
    const Picture& picture_;
    std::span<const Viewshed> watchers_;
};

} // namespace sandtable::ai

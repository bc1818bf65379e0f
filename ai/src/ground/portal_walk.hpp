#pragma once

#include "ground/ground.hpp"

namespace sandtable::ai {

/// A portal as one who stands on one side of it sees it. It holds no ids of the ground, which may be drawn
/// anew at any time.
struct Approach : PortalPlace {
    LinkId link;
    Metres beyond = 0; ///< The walk from the portal to whatever lies that way.

    /// A place on the far side, or with a negative depth, on the near one.
    Vec3 past(Metres depth, Metres aside = 0) const {
        return position.moved(direction * depth + perpendicular(direction) * aside);
    }
    bool sameAs(const Approach& other) const {
        return length(position - other.position) < 1.5F && dot(direction, other.direction) > 0;
    }

    void serialise(auto& w) {
        w("kind", kind);
        w("position", position);
        w("direction", direction);
        w("link", link);
        w("beyond", beyond);
    }
};

inline Approach approachFrom(const Portal& portal, RegionId side, Metres beyond) {
    return {{portal.kind, portal.position, portal.outOf(side)}, portal.link, beyond};
}

using Approaches = FixedList<Approach, 5>;

/// The shortest walks from some places to every portal. It lives in the scratch, so only the latest is good.
class PortalWalk {
public:
    static constexpr Metres noWay = 1e6F;

    /// No walk passes through a region that is `shunned`.
    PortalWalk(const Context& ctx, std::span<const Vec3> sources, std::span<const RegionId> shunned = {});

    Metres to(PortalId id) const { return ctx_.scratch.visits[id.index()].cost; }
    /// To a place in a region.
    Metres to(Vec3 feet, RegionId region) const;
    /// The portal by which one leaves a region for the nearest source. None if a source is in it, or there is
    /// no way.
    PortalId exitFrom(Vec3 feet, RegionId region) const;
    /// The portal after this one on the way to the nearest source, if there is another.
    PortalId after(PortalId id) const { return {ctx_.scratch.visits[id.index()].before}; }
    /// The region on the source's side of a portal.
    RegionId sourceSide(PortalId id) const { return {ctx_.scratch.visits[id.index()].through}; }
    bool holdsSource(RegionId region) const { return std::ranges::count(sourceRegions_, region) > 0; }

private:
    void spreadFrom(Vec3 place, Metres cost, RegionId region, PortalId before) const;

    const Context& ctx_;
    FixedList<Vec3, 16> sources_;
    FixedList<RegionId, 16> sourceRegions_;
};

/// The portals by which someone at the sources could come into a region, the nearest first.
Approaches approachesTo(const Context& ctx, RegionId region, std::span<const Vec3> sources);

} // namespace sandtable::ai

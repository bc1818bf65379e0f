#include "ground/portal_walk.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres longestPortalWalk = 400;

Metres tollAt(const Context& ctx, const Portal& portal) {
    if (portal.kind == PortalKind::Climb) {
        return 8;
    }
    return portal.link && ctx.world.linkState(portal.link) == LinkState::Locked ? 15 : 0;
}

} // namespace

PortalWalk::PortalWalk(const Context& ctx, std::span<const Vec3> sources, std::span<const RegionId> shunned)
    : ctx_(ctx) {
    const auto open = [&](RegionId region) { return std::ranges::count(shunned, region) == 0; };
    Scratch& scratch = ctx.scratch;
    scratch.visits.assign(ctx.ground.portals.size(), {noWay});
    scratch.frontier.clear();
    for (const Vec3 source : sources) {
        const RegionId region = ctx.ground.regionAt(ctx, source);
        if (region && sources_.add(source) && sourceRegions_.add(region) && open(region)) {
            spreadFrom(source, 0, region, {});
        }
    }
    while (!scratch.frontier.empty()) {
        const auto [cost, index] = scratch.popNearest();
        const PortalId id = PortalId::fromIndex(index);
        const RegionId next = ctx.ground[id].beyond(sourceSide(id));
        if (cost == to(id) && open(next) && cost < longestPortalWalk) {
            spreadFrom(ctx.ground[id].position, cost, next, id);
        }
    }
}

void PortalWalk::spreadFrom(Vec3 place, Metres cost, RegionId region, PortalId before) const {
    for (const PortalId id : ctx_.ground.portalsOf(region)) {
        const Portal& portal = ctx_.ground[id];
        Metres total = cost + length(portal.position - place);
        if (!portal.walkable() || total >= to(id)) {
            continue;
        }
        total += tollAt(ctx_, portal);
        if (total < to(id)) {
            ctx_.scratch.visits[id.index()] = {total, before.value, region.value};
            ctx_.scratch.pushVisit(total, id.index());
        }
    }
}

PortalId PortalWalk::exitFrom(Vec3 feet, RegionId region) const {
    PortalId best;
    Metres least = noWay;
    for (const PortalId id :
         holdsSource(region) ? std::span<const PortalId>() : ctx_.ground.portalsOf(region)) {
        const Metres total = to(id) + length(ctx_.ground[id].position - feet);
        if (total < least && sourceSide(id) != region) {
            least = total;
            best = id;
        }
    }
    return best;
}

Metres PortalWalk::to(Vec3 feet, RegionId region) const {
    const PortalId exit = exitFrom(feet, region);
    Metres least = exit ? to(exit) + length(ctx_.ground[exit].position - feet) : noWay;
    for (std::size_t i = 0; i < sources_.size(); ++i) {
        least = sourceRegions_[i] == region ? std::min(least, length(sources_[i] - feet)) : least;
    }
    return least;
}

Approaches approachesTo(const Context& ctx, RegionId region, std::span<const Vec3> sources) {
    const PortalWalk walk(ctx, sources, std::array{region});
    Approaches found;
    for (const PortalId id : ctx.ground.portalsOf(region)) {
        if (walk.to(id) < PortalWalk::noWay) {
            found.addSorted(approachFrom(ctx.ground[id], region, walk.to(id)),
                            [](const Approach& a, const Approach& b) { return a.beyond < b.beyond; });
        }
    }
    return found;
}

} // namespace sandtable::ai

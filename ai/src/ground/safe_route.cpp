#include "ground/safe_route.hpp"

namespace sandtable::ai {
namespace {

constexpr float unreached = 1e9F;

} // namespace

float SafeRoutes::costOfAMetreAt(Vec3 feet) const {
    constexpr Metres deadlyWithin = 12;
    constexpr float exposureWeight = 4;
    constexpr float dangerWeight = 5;
    float exposure = 0;
    for (const Viewshed& watcher : watchers_) {
        if (watcher.sees(feet)) {
            exposure =
                std::max(exposure, deadlyWithin / std::max(groundDistance(watcher.feet(), feet), 3.0F));
        }
    }
    return 1 + exposureWeight * exposure + dangerWeight * picture_.danger(ctx_, feet);
}

SafeRoutes::SafeRoutes(const Context& ctx, const Picture& picture, std::span<const Viewshed> watchers,
                       Vec3 from, std::span<const Vec3> destinations, float most)
    : ctx_(ctx), picture_(picture), watchers_(watchers) {
    const Ground& ground = ctx.ground;
    Scratch& scratch = ctx.scratch;
    scratch.visits.assign(ground.points.size(), {unreached});
    scratch.frontier.clear();
    FixedList<PointId, 16> wanted;
    for (const Vec3 destination : destinations) {
        if (const PointId id = ground.locate(ctx, destination)) {
            wanted.add(id);
        }
    }
    if (const PointId start = ground.locate(ctx, from)) {
        scratch.visits[start.index()].cost = 0;
        scratch.pushVisit(0, start.index());
    }
    while (!scratch.frontier.empty() && !wanted.empty()) {
        const auto [cost, index] = scratch.popNearest();
        const PointId id = PointId::fromIndex(index);
        if (cost > scratch.visits[index].cost) {
            continue;
        }
        wanted.removeIf([id](PointId each) { return each == id; });
        const float rate = costOfAMetreAt(ground[id].feet);
        const auto reach = [&, soFar = cost](PointId to, Metres walk) {
            if (const float total = soFar + walk * rate;
                total < std::min(scratch.visits[to.index()].cost, most)) {
                scratch.visits[to.index()] = {total, id.value};
                scratch.pushVisit(total, to.index());
            }
        };
        const std::array<Way, 6>& ways = ground[id].ways;
        for (std::size_t side = 0; side < ways.size(); ++side) {
            if (ways[side].walkable()) {
                reach(ways[side].to, ways[side].length() + (ways[side].kind == WayKind::Link ? 2.0F : 0.0F));
            }
            // Two straight sides of a square are cut by its diagonal.
            const std::size_t turned = (side + 1) % sides.size();
            if (side < sides.size() && ways[side].unbroken() && ways[turned].unbroken() &&
                ground[ways[side].to].ways[turned].unbroken()) {
                reach(ground[ways[side].to].ways[turned].to, groundSpacing * std::numbers::sqrt2_v<float>);
            }
        }
    }
}

std::optional<float> SafeRoutes::costTo(Vec3 destination) const {
    const PointId id = ctx_.ground.locate(ctx_, destination);
    return id && ctx_.scratch.visits[id.index()].cost < unreached
               ? std::optional(ctx_.scratch.visits[id.index()].cost)
               : std::nullopt;
}

Waypoints SafeRoutes::wayTo(Vec3 destination) const {
    Waypoints way;
    if (!costTo(destination)) {
        return way;
    }
    const auto before = [&](PointId id) { return PointId{ctx_.scratch.visits[id.index()].before}; };
    const PointId end = ctx_.ground.locate(ctx_, destination);
    std::size_t count = 0;
    for (PointId id = end; id; id = before(id)) {
        ++count;
    }
    const std::size_t every = std::max<std::size_t>(count / 11 + 1, 3);
    way.add(destination);
    std::size_t back = 0;
    for (PointId id = end; id; id = before(id), ++back) {
        if (back % every == 0 && back > 0 && back + 2 < count) {
            way.add(ctx_.ground[id].feet);
        }
    }
    std::reverse(way.begin(), way.end());
    return way;
}

} // namespace sandtable::ai

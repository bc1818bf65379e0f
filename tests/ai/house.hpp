#pragma once

#include <sandtable/ai/outline.hpp>

#include <limits>

namespace sandtable::ai {

/// A house of two storeys, from (20, 10) to (40, 30), in a yard of 60 by 40 m. It has a door 1.2 m wide in
/// the west wall at y = 20, stairs that rise eastward along the north wall, and upstairs a window in the west
/// wall and a gap in the south wall for a ladder.
class House : public World {
public:
    static constexpr Metres upstairs = 3;
    static constexpr LinkId doorId{7};
    static constexpr LinkId ladderId{900};

    struct Solid {
        Box plan;
        Metres bottom = 0;
        Metres top = 0;
    };
    struct Way {
        RouteLink link;
        Vec3 from;
        Vec3 to;
    };
    static constexpr std::array<Way, 2> ways{
        {{{doorId, LinkKind::Door, 0, 1.2F}, {19.5F, 20, 0}, {20.5F, 20, 0}},
         {{ladderId, LinkKind::Ladder, 0, 0.6F}, {30, 30.7F, 0}, {30, 29.3F, upstairs}}}};

    LinkState door = LinkState::Open;
    LinkState ladder = LinkState::Gone;
    bool hasStairs = true;
    std::vector<CoverSlot> cover;
    int routesAsked = 0;
    std::vector<Solid> solids{
        {{{19.8F, 10}, {20.2F, 19.4F}}, 0, 3}, {{{19.8F, 20.6F}, {20.2F, 30}}, 0, 3}, // west
        {{{19.8F, 10}, {20.2F, 23}}, 3, 6},    {{{19.8F, 25}, {20.2F, 30}}, 3, 6},    // west, upstairs
        {{{19.8F, 23}, {20.2F, 25}}, 3, 4},    {{{19.8F, 23}, {20.2F, 25}}, 5.4F, 6}, // round the window
        {{{20, 9.8F}, {40, 10.2F}}, 0, 6},     {{{39.8F, 10}, {40.2F, 30}}, 0, 6},    // north and east
        {{{20, 29.8F}, {40, 30.2F}}, 0, 4},                                           // south
        {{{20, 13}, {40, 30}}, 2.8F, 3},       {{{32, 10}, {40, 13}}, 2.8F, 3},       // the floor
        {{{20, 10}, {40, 30}}, 5.8F, 6}};                                             // the roof

    Box bounds() const override { return {{0, 0}, {60, 40}}; }

    float clearFraction(Vec3 from, Vec3 to, LineKind /*kind*/) const override {
        float free = to.z < 0 && from.z > 0 ? from.z / (from.z - to.z) : 1;
        for (const Solid& solid : solids) {
            free = std::min(free, entryInto(solid, from, to));
        }
        return door == LinkState::Open ? free : std::min(free, entryInto(leaf, from, to));
    }

    /// Where a step from some feet puts them, if it can be taken.
    std::optional<Vec3> step(Vec3 feet, Vec2 to) const {
        const std::optional<Vec3> ground = groundAt({to, feet.z});
        return ground && std::abs(ground->z - feet.z) < 0.4F ? ground : std::nullopt;
    }

    bool walkable(Vec3 from, Vec3 to) const override {
        const int steps = static_cast<int>(groundDistance(from, to) / 0.25F) + 1;
        std::optional<Vec3> at = from;
        for (int i = 1; i <= steps && at; ++i) {
            at = step(*at, (from + (to - from) * (static_cast<float>(i) / static_cast<float>(steps))).xy());
        }
        return at && std::abs(at->z - to.z) < 1.5F;
    }

    std::optional<Vec3> nearestGround(Vec3 point, Metres radius) const override {
        std::optional<Vec3> ground = groundAt(point);
        for (int i = 0; i < 8 && !ground; ++i) {
            ground = groundAt(
                point.moved(direction(90.0F * static_cast<float>(i)) * std::min(radius, i < 4 ? 0.5F : 1)));
        }
        return ground;
    }

    RouteStatus route(Vec3 /*from*/, Vec3 /*to*/, std::vector<Vec3>& /*corners*/) override {
        return RouteStatus::Failed;
    }

    /// The shortest way by the turning points, or else to whichever of them is nearest to the destination.
    RouteStatus routeWithLinks(Vec3 from, Vec3 to, std::vector<Vec3>& corners,
                               std::vector<RouteLink>& links) override {
        ++routesAsked;
        std::vector<Vec3> places{nearestGround(from, 1).value_or(from), nearestGround(to, 1).value_or(to)};
        places.insert(places.end(), turns.begin(), turns.end());
        const std::vector<std::optional<std::size_t>> before = explore(places);
        std::size_t end = 0;
        for (std::size_t i = 1; i < places.size(); ++i) {
            end = before[i] && length(places[i] - places[1]) < length(places[end] - places[1]) ? i : end;
        }
        for (std::size_t i = end; i != 0; i = before[i].value_or(0)) {
            corners.insert(corners.begin(), places[i]);
        }
        corners.insert(corners.begin(), places[0]);
        for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
            if (const Way* way = wayBetween(corners[i], corners[i + 1])) {
                links.push_back({way->link.id, way->link.kind, i, way->link.width});
            }
        }
        return places[end] == places[1] ? RouteStatus::Complete : RouteStatus::Partial;
    }

    LinkState linkState(LinkId link) const override { return link == doorId ? door : ladder; }

    void coverNear(Vec3 point, Metres radius, std::vector<CoverSlot>& slots) const override {
        std::copy_if(cover.begin(), cover.end(), std::back_inserter(slots),
                     [&](const CoverSlot& slot) { return groundDistance(slot.hide, point) <= radius; });
    }

private:
    static constexpr Solid leaf{{{19.9F, 19.4F}, {20.1F, 20.6F}}, 0, 3};
    static constexpr Box stairs{{26, 10}, {32, 13}};
    static constexpr std::array<Vec3, 12> turns{{ways[0].from,
                                                 ways[0].to,
                                                 ways[1].from,
                                                 ways[1].to,
                                                 {25.2F, 13.8F, 0},
                                                 {25.2F, 11.6F, 0},
                                                 {33, 11.6F, upstairs},
                                                 {33, 14, upstairs},
                                                 {19, 9, 0},
                                                 {41, 9, 0},
                                                 {41, 31, 0},
                                                 {19, 31, 0}}};

    /// The share of a line that comes before a solid.
    static float entryInto(const Solid& solid, Vec3 from, Vec3 to) {
        float enter = 0;
        float leave = 1;
        const auto clip = [&](float start, float end, float low, float high) {
            const float span = end == start ? 1e-9F : end - start;
            enter = std::max(enter, std::min((low - start) / span, (high - start) / span));
            leave = std::min(leave, std::max((low - start) / span, (high - start) / span));
        };
        clip(from.x, to.x, solid.plan.min.x, solid.plan.max.x);
        clip(from.y, to.y, solid.plan.min.y, solid.plan.max.y);
        clip(from.z, to.z, solid.bottom, solid.top);
        return enter < leave ? enter : 1;
    }

    /// On the storey that is nearest in height.
    std::optional<Vec3> groundAt(Vec3 point) const {
        const Vec2 at = point.xy();
        const bool floored = Box{{20, 13}, {40, 30}}.contains(at) || Box{{32, 10}, {40, 13}}.contains(at);
        Metres z = floored && point.z > upstairs / 2 ? upstairs : 0;
        z = hasStairs && stairs.contains(at) ? (at.x - stairs.min.x) / 2 : z;
        const auto blocks = [&](const Solid& solid) {
            constexpr Metres radius = 0.27F;
            return at.x > solid.plan.min.x - radius && at.x < solid.plan.max.x + radius &&
                   at.y > solid.plan.min.y - radius && at.y < solid.plan.max.y + radius &&
                   solid.top > z + 0.4F && solid.bottom < z + 1.8F && solid.top - solid.bottom > 0.3F;
        };
        const bool free = bounds().contains(at) && std::none_of(solids.begin(), solids.end(), blocks) &&
                          (door == LinkState::Open || !blocks(leaf));
        return free ? std::optional(Vec3{at, z}) : std::nullopt;
    }

    static const Way* wayBetween(Vec3 a, Vec3 b) {
        for (const Way& way : ways) {
            if ((a == way.from && b == way.to) || (a == way.to && b == way.from)) {
                return &way;
            }
        }
        return nullptr;
    }

    bool joined(Vec3 a, Vec3 b) const {
        if (const Way* way = wayBetween(a, b)) {
            return linkState(way->link.id) != LinkState::Gone;
        }
        // Every way through the door is by its link.
        return entryInto({leaf.plan.grown(0.05F), -1, 1}, a, b) >= 1 || std::abs(a.x - 20) < 0.16F
                   ? walkable(a, b)
                   : false;
    }

    /// For each place that can be reached from the first, the one before it on the shortest way.
    std::vector<std::optional<std::size_t>> explore(const std::vector<Vec3>& places) const {
        constexpr Metres unreached = std::numeric_limits<Metres>::max();
        std::vector<std::optional<std::size_t>> before(places.size());
        std::vector<Metres> cost(places.size(), unreached);
        std::vector<Metres> open = cost;
        cost[0] = open[0] = 0;
        for (std::size_t at = 0; at != 1 && open[at] < unreached;
             at = static_cast<std::size_t>(std::min_element(open.begin(), open.end()) - open.begin())) {
            open[at] = unreached;
            for (std::size_t i = 1; i < places.size(); ++i) {
                const Metres total = cost[at] + length(places[i] - places[at]);
                if (total < cost[i] && joined(places[at], places[i])) {
                    cost[i] = open[i] = total;
                    before[i] = at;
                }
            }
        }
        return before;
    }
};

} // namespace sandtable::ai

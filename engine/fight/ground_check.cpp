#include "engine/fight/ground_check.hpp"

#include "engine/combat/battlefield.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>

#include <set>

namespace sandtable {
namespace {

/// A narrower one does not look like a way through, and a wider one always is.
constexpr Metres narrowestGap = 0.4F;
constexpr Metres widestGap = 1.2F;
constexpr std::size_t mostGaps = 20;
/// Points of a finely drawn outline that are this close are looked at as one.
constexpr Metres gapGrain = 0.2F;

/// Remembers which squares of ground have been looked at.
class Visited {
public:
    bool firstAt(Vec2 point) {
        return squares_.emplace(std::lround(point.x / gapGrain), std::lround(point.y / gapGrain)).second;
    }

private:
    std::set<std::pair<long, long>> squares_;
};

/// The width and middle of a gap beside a corner that has ground on both sides and no way between them.
std::optional<std::pair<Metres, Vec2>> closedGapAt(const Level& level, const NavQuery& query, Vec3 foot,
                                                   std::vector<std::uint32_t>& edges) {
    const Vec2 corner = foot.xy();
    level.terrain.edgesIn(around(corner, widestGap), edges);
    Visited farSides;
    for (const std::uint32_t index : edges) {
        const Edge& edge = level.terrain.edges()[index];
        const Vec2 across = closestOnSegment(corner, edge.from, edge.from + edge.along) - corner;
        const Vec3 middle = foot.moved(across / 2);
        if (!edge.blocksWalking() || edge.barrier ||
            (level.terrain.layered() && !inTheWay(edge.top, foot.z - edge.ground[0])) ||
            length(across) < narrowestGap || length(across) >= widestGap ||
            !farSides.firstAt(corner + across)) {
            continue;
        }
        const Vec2 through = perpendicular(unit(across)) * 1.5F;
        const std::optional<NavPoint> before = query.nearest(middle.moved(-through), 0.1F);
        const std::optional<NavPoint> after = query.nearest(middle.moved(through), 0.1F);
        if (before && after && !query.nearest(middle, 0.15F) && level.terrain.solidAt(middle) == nullptr &&
            level.terrain.clear(before->position, after->position, Medium::Walking)) {
            return std::pair{length(across), middle.xy()};
        }
    }
    return std::nullopt;
}

void checkGaps(const Level& level, const NavQuery& query, std::vector<Diagnostic>& warnings) {
    std::vector<Vec2> found;
    std::vector<std::uint32_t> edges;
    for (const Obstacle& obstacle : level.map.obstacles) {
        Visited corners;
        obstacle.footprint.forEachEdge([&](Vec2 corner, Vec2 /*next*/) {
            const auto gap =
                obstacle.blocksWalking() && found.size() < mostGaps && corners.firstAt(corner)
                    ? closedGapAt(level, query, {corner, level.terrain.geometry().baseOf(obstacle, corner)},
                                  edges)
                    : std::nullopt;
            if (gap && std::none_of(found.begin(), found.end(),
                                    [&](Vec2 other) { return distance(other, gap->second) < 3; })) {
                found.push_back(gap->second);
                warnings.push_back({obstacle.place,
                                    fmt::format("the gap at [{:.1f}, {:.1f}] is {:.2f} m wide, which nobody "
                                                "can pass; close it, or widen it to {:g} m",
                                                gap->second.x, gap->second.y, gap->first, widestGap),
                                    Severity::Warning, gap->second});
            }
        });
    }
}

bool seesInto(const Terrain& terrain, Vec3 feet, std::span<const Vec2> area) {
    const Vec2 heart = ai::interiorPoint(area);
    const auto sees = [&](Vec2 point) {
        return terrain.clear(physique.eye(feet, ai::Stance::Stand),
                             physique.eye(terrain.onGround({point, 0}), ai::Stance::Stand), Medium::Solid);
    };
    return sees(heart) || std::any_of(area.begin(), area.end(), [&](Vec2 corner) {
               return sees(mix(heart, corner, 0.5F)) || sees(mix(heart, corner, 0.95F));
           });
}

void checkFortification(const Level& level, const MapZone& named, const ai::Zone& zone,
                        std::vector<Diagnostic>& warnings) {
    const Box box = ai::boundsOf(zone.outline);
    std::vector<ai::CoverSlot> slots;
    level.cover.near(box.centre(), length(box.size()) / 2, level.terrain, slots);
    std::erase_if(slots, [&](const ai::CoverSlot& slot) { return !ai::inside(zone, slot.hide); });
    if (slots.empty()) {
        warnings.push_back(
            {named.place,
             fmt::format("fortification {} has no cover in it; draw it behind a low wall or a window",
                         inQuotes(named.name)),
             Severity::Warning});
    }
    if (!seesInto(level.terrain,
                  level.terrain.onGround({ai::interiorPoint(zone.outline), zone.ground.value_or(0)}),
                  zone.killZone) &&
        std::none_of(slots.begin(), slots.end(), [&](const ai::CoverSlot& slot) {
            return seesInto(level.terrain, slot.fire, zone.killZone);
        })) {
        warnings.push_back(
            {named.place,
             fmt::format("fortification {} cannot see its kill zone; move one of them, or open a window",
                         inQuotes(named.name)),
             Severity::Warning});
    }
}

} // namespace

std::vector<Diagnostic> groundWarnings(const Level& level) {
    const NavQuery query(level.navMesh);
    std::vector<Diagnostic> warnings;
    checkGaps(level, query, warnings);
    for (const PlacedSlot& slot : level.map.slots) {
        if (!query.nearest(slot.at, PlacedSlot::snap) ||
            !query.nearest(slot.fire.value_or(slot.at), PlacedSlot::snap)) {
            warnings.push_back(
                {slot.place,
                 "nobody can stand at this cover slot, so it is left out; move it onto open ground",
                 Severity::Warning});
        }
    }
    for (std::size_t i = 0; i < level.zones.size(); ++i) {
        if (level.zones[i].kind == ai::ZoneKind::Fortification) {
            checkFortification(level, level.map.zones[i], level.zones[i], warnings);
        }
    }
    return warnings;
}

} // namespace sandtable

#include "engine/physics/links.hpp"

#include "engine/physics/terrain.hpp"

#include <fmt/format.h>

namespace sandtable {
namespace {

constexpr std::size_t mostLinks = 50'000;
/// The end of a link keeps this far from walls and ledges.
constexpr Metres endClearance = 0.38F;
constexpr Metres vaultSpacing = 1.2F;
constexpr Metres widestVault = 2.01F;
/// A climber gets over a parapet or a sill that is lower than this.
constexpr Metres highestParapet = 1.4F;
constexpr Metres searchStep = 0.15F;

class LinkFinder {
public:
    LinkFinder(const Map& map, const Terrain& terrain)
        : map_(map), terrain_(terrain), razed_(terrain.razed()) {}

    std::vector<Link> run() {
        for (std::size_t i = 0; i < map_.obstacles.size(); ++i) {
            const Obstacle& obstacle = map_.obstacles[i];
            current_ = ObstacleId::fromIndex(i);
            if (obstacle.isPassage()) {
                addPassage(obstacle);
            } else if (obstacle.isClimb()) {
                addClimb(obstacle);
            } else if (obstacle.vault) {
                addVaults(obstacle);
            }
        }
        return std::move(links_);
    }

private:
    void add(ai::LinkKind kind, Vec3 from, Vec3 to, Metres width, Metres peak) {
        if (links_.size() == mostLinks) {
            throw InputError(
                map_.obstacle(current_).place,
                fmt::format("too many doors, ladders and places to vault; the limit is {}", mostLinks));
        }
        links_.push_back({LinkId::fromIndex(links_.size()), kind, current_, from, to, width, peak});
    }

    /// Where a soldier can stand, between two heights. The floor must reach toward `edge` too.
    std::optional<Vec3> footing(Vec3 guess, Metres lowest, Metres highest, Vec2 edge) const {
        const TerrainGeometry& geometry = terrain_.geometry();
        const std::optional<Metres> z = geometry.floorNear(guess, lowest, highest);
        const bool sound = z && terrain_.roomAt({guess.xy(), *z}, endClearance) &&
                           geometry.floorNear({guess.xy() + edge * endClearance, *z}, *z - 0.5F, *z + 0.5F);
        return sound ? std::optional(Vec3{guess.xy(), *z}) : std::nullopt;
    }

    /// The first footing on the way from a point.
    std::optional<Vec3> footingAlong(Vec3 start, Vec2 way, Metres reach, Metres lowest,
                                     Metres highest) const {
        for (int i = 0; static_cast<float>(i) * searchStep <= reach; ++i) {
            if (auto found =
                    footing(start.moved(way * (static_cast<float>(i) * searchStep)), lowest, highest, -way)) {
                return found;
            }
        }
        return std::nullopt;
    }

    /// The first footing past the edge of the floor. A ladder may rise through a hatch, but nobody drops
    /// through one.
    std::optional<Vec3> landingBelow(Vec3 top, Vec2 way, Metres highest) const {
        for (int i = 0; static_cast<float>(i) * searchStep <= 2; ++i) {
            const Vec3 over = top.moved(way * (static_cast<float>(i) * searchStep));
            if (const Metres below = terrain_.floorUnder(over.raised(highestParapet)); below < highest) {
                return footingAlong({over.xy() + way * endClearance, below}, way, 1, below - 1, highest);
            }
        }
        return std::nullopt;
    }

    void addPassage(const Obstacle& passage) {
        Vec2 longest;
        passage.footprint.forEachEdge(
            [&](Vec2 a, Vec2 b) { longest = distance(a, b) > length(longest) ? b - a : longest; });
        std::optional<Link> chosen;
        // A passage through a thick wall is deeper than it is wide.
        for (const Vec2 through : {perpendicular(unit(longest)), unit(longest)}) {
            const Vec2 origin = passage.footprint.rings[0][0];
            Box box;
            passage.footprint.forEachEdge([&](Vec2 corner, Vec2 /*next*/) {
                box = box.including({dot(corner - origin, through), cross(through, corner - origin)});
            });
            const Vec2 centre = origin + through * box.centre().x + perpendicular(through) * box.centre().y;
            const Vec3 middle{centre, terrain_.geometry().baseOf(passage, centre)};
            const Vec2 half = through * (box.size().x / 2 + endClearance);
            const bool open = razed_.clear(middle.moved(-half), middle.moved(half), Medium::Walking);
            if (open || !chosen) {
                chosen = Link{{}, {}, {}, middle.moved(-half), middle.moved(half), box.size().y};
            }
            if (open) {
                break;
            }
        }
        add(ai::LinkKind::Door, chosen->from, chosen->to, chosen->width, chosen->from.z);
    }

    bool addClimb(const Obstacle& climb, Vec2 facing) {
        constexpr Metres leastRise = 0.6F;
        const bool ladder = climb.kind == ObstacleKind::Ladder;
        const Vec2 at = climb.footprint.bounds.centre();
        const Metres base =
            climb.storey > 0 ? climb.base : terrain_.onGround({at - facing * 0.5F, climb.base}).z;
        const std::optional<Vec3> from = footingAlong({at, base}, -facing, 1.2F, base - 1, base + 1);
        const Metres above = base + map_.storeyHeight;
        const std::optional<Vec3> to =
            ladder ? footingAlong({at + facing * 0.3F, above}, facing, 2, base + leastRise, above + 1)
                   : landingBelow({at, base}, facing, base - leastRise);
        if (!from || !to) {
            return false;
        }
        const Metres top = std::max(from->z, to->z);
        const auto clearAt = [&](Metres over) {
            return terrain_.clear({from->xy(), top + over}, {to->xy(), top + over}, Medium::Solid);
        };
        if (!clearAt(highestParapet)) {
            return false;
        }
        add(ladder ? ai::LinkKind::Ladder : ai::LinkKind::Drop, *from, *to, 0.7F,
            top + (clearAt(0.2F) ? 0 : 1.15F));
        return true;
    }

    void addClimb(const Obstacle& climb) {
        if (climb.facing) {
            addClimb(climb, ai::direction(*climb.facing));
            return;
        }
        for (const Degrees facing : {0.0F, 90.0F, 180.0F, 270.0F, 45.0F, 135.0F, 225.0F, 315.0F}) {
            if (addClimb(climb, ai::direction(facing))) {
                return;
            }
        }
    }

    void addVault(const Obstacle& obstacle, Vec2 face, Vec2 inward) {
        Metres depth = 0.1F;
        while (depth <= widestVault && obstacle.footprint.contains(face + inward * (depth + 0.01F))) {
            depth += 0.1F;
        }
        const Metres base = terrain_.geometry().baseOf(obstacle, face + inward * 0.05F);
        const Metres peak = base + (obstacle.kind == ObstacleKind::Window ? obstacle.sill : obstacle.height);
        const Metres back = endClearance + 0.1F;
        const std::optional<Vec3> from = footing({face - inward * back, base}, base - 1, base + 1, inward);
        const std::optional<Vec3> to =
            footing({face + inward * (depth + back), base}, base - 1, base + 1, -inward);
        if (depth <= widestVault && from && to &&
            terrain_.clear({from->xy(), peak + 0.4F}, {to->xy(), peak + 0.4F}, Medium::Solid)) {
            add(ai::LinkKind::Vault, *from, *to, vaultSpacing, peak);
        }
    }

    void addVaults(const Obstacle& obstacle) {
        Metres skipped = 0;
        obstacle.footprint.forEachEdge([&](Vec2 a, Vec2 b) {
            // A link works both ways, so only the faces that look one way need any.
            const Vec2 inward = perpendicular(unit(b - a));
            skipped += distance(a, b);
            if (dot(inward, Vec2{1, 0.01F}) <= 0 || (distance(a, b) < 0.6F && skipped < vaultSpacing)) {
                return;
            }
            skipped = 0;
            const int count =
                std::clamp(static_cast<int>(std::lround(distance(a, b) / vaultSpacing)), 1, 4096);
            for (int i = 0; i < count; ++i) {
                addVault(obstacle, mix(a, b, (static_cast<float>(i) + 0.5F) / static_cast<float>(count)),
                         inward);
            }
        });
    }

    const Map& map_;
    const Terrain& terrain_;
    Terrain razed_;
    ObstacleId current_;
    std::vector<Link> links_;
};

} // namespace

std::vector<Link> findLinks(const Map& map, const Terrain& terrain) {
    return LinkFinder(map, terrain).run();
}

ai::LinkState stateOf(const Link& link, const Terrain& terrain) {
    const Obstacle& obstacle = terrain.obstacles()[link.obstacle.index()];
    const BarrierState state = terrain.state(link.obstacle);
    if (obstacle.kind != ObstacleKind::Door) {
        return state == BarrierState::Destroyed ? ai::LinkState::Gone : ai::LinkState::Open;
    }
    if (!stopsWalking(state)) {
        return ai::LinkState::Open;
    }
    return state == BarrierState::Locked ? ai::LinkState::Locked : ai::LinkState::Closed;
}

std::optional<Metres> reachTo(const Link& link, Vec3 feet) {
    constexpr Metres armsLength = 1.1F;
    const auto away = [&](Vec3 end) {
        // Anywhere across the width of a door will do.
        const Vec2 side = link.kind == ai::LinkKind::Door
                              ? perpendicular(unit(link.to.xy() - link.from.xy())) * (link.width / 2)
                              : Vec2{};
        return std::abs(end.z - feet.z) < 1.2F
                   ? distance(closestOnSegment(feet.xy(), end.xy() - side, end.xy() + side), feet.xy())
                   : 2 * armsLength;
    };
    const Metres least =
        link.kind == ai::LinkKind::Drop ? away(link.from) : std::min(away(link.from), away(link.to));
    return least <= armsLength ? std::optional(least) : std::nullopt;
}

} // namespace sandtable

#include "engine/fight/building_check.hpp"

#include <fmt/format.h>

#include <numeric>
#include <set>

namespace sandtable {
namespace {

/// Ground that is smaller is a cupboard or a chimney. In square metres.
constexpr float smallestRoom = 3;
constexpr std::size_t mostRooms = 20;

class BuildingChecker {
public:
    explicit BuildingChecker(const Level& level) : level_(level), map_(level.map), query_(level.navMesh) {}

    std::vector<Diagnostic> run() {
        for (std::size_t i = 0; i < map_.obstacles.size(); ++i) {
            const Obstacle& obstacle = map_.obstacles[i];
            const auto links = linksOf(level_.links, ObstacleId::fromIndex(i));
            const bool joined =
                std::ranges::any_of(links, [&](const Link& link) { return level_.navMesh.joined(link); });
            if (obstacle.isPassage()) {
                checkPassage(obstacle, links.front());
            } else if (obstacle.kind == ObstacleKind::Stairs) {
                checkStairs(obstacle);
            } else if (obstacle.kind == ObstacleKind::Ladder && !joined) {
                warn(obstacle, "this ladder leads nowhere; stand it within 2 m of a floor one storey up, "
                               "facing that, with no "
                               "wall in the way at the top");
            } else if (obstacle.kind == ObstacleKind::Drop && !joined) {
                warn(obstacle,
                     "this drop leads nowhere; put it at the edge of a floor, facing out, with room to land");
            } else if (obstacle.vault && !joined) {
                warn(
                    obstacle,
                    "nobody can vault this; it must be at most 2 m across, with room to stand on both sides");
            }
        }
        checkRooms();
        return std::move(warnings_);
    }

private:
    void warn(const Obstacle& obstacle, std::string message, std::optional<Vec2> spot = {}) {
        warnings_.push_back({obstacle.place, std::move(message), Severity::Warning, spot});
    }

    /// Whether there is a way between two places that is not much longer than a straight line.
    bool direct(Vec3 from, Vec3 to) {
        const std::optional<NavPoint> start = query_.nearest(from, 0.6F, {.rise = 1});
        const std::optional<NavPoint> end = query_.nearest(to, 0.6F, {.rise = 1});
        return start && end && query_.route(*start, *end, corners_) == ai::RouteStatus::Complete &&
               ai::pathLength(corners_) < length(to - from) * 1.2F + 2;
    }

    void checkPassage(const Obstacle& passage, const Link& link) {
        const std::string_view kind = obstacleKindNames[static_cast<std::size_t>(passage.kind)];
        const auto reachable = [&](Vec3 end) { return query_.nearest(end, 0.4F, {.rise = 1}); };
        const std::optional<NavPoint> from = reachable(link.from);
        const std::optional<NavPoint> to = reachable(link.to);
        if (link.width < 0.95F) {
            warn(passage,
                 fmt::format("this {} is {:.2f} m wide, which may be too narrow to pass; widen it to 1.2 m",
                             kind, link.width));
        } else if (!from || !to || from->island != to->island) {
            warn(passage,
                 fmt::format(
                     "nobody can walk through this {}; it needs a floor and room to stand on both sides",
                     kind));
        }
    }

    void checkStairs(const Obstacle& stairs) {
        const auto& rect = std::get<RectShape>(stairs.shape);
        const Vec2 centre = rect.corner + rect.size / 2;
        const Vec2 uphill = ai::direction(rect.angle);
        const Metres foot =
            level_.terrain.geometry().baseOf(stairs, centre - uphill * (rect.size.x / 2 + 0.1F));
        const Metres top = stairs.base + stairs.height;
        const Vec3 middle{centre, (foot + top) / 2};
        // A soldier may step on and off at the side, so each end is tried from three ways.
        const auto joins = [&](float end, Metres z) {
            const Vec2 tip = centre + uphill * (end * rect.size.x / 2);
            const Vec2 side = perpendicular(uphill) * (rect.size.y / 2 + 0.7F);
            return std::ranges::any_of(std::array{tip + uphill * (end * 0.8F), tip + side, tip - side},
                                       [&](Vec2 landing) {
                                           return direct(middle, {landing, z});
                                       });
        };
        if (!query_.nearest(middle, rect.size.y / 2, {.rise = 0.6F})) {
            warn(stairs,
                 "nobody can climb these stairs; they need a clear width of 1.2 m, and nothing over them");
        } else if (!joins(1, top)) {
            warn(
                stairs,
                fmt::format(
                    "these stairs lead nowhere; they rise along their own +x, and need 1 m of clear floor on "
                    "storey {} past their top",
                    stairs.storey + 1));
        } else if (!joins(-1, foot)) {
            warn(stairs, "nobody can get onto these stairs; leave 1 m of clear floor at their foot");
        }
    }

    /// The wall that is nearest to a place on its storey.
    const Obstacle* owner(Vec3 place) const {
        const Obstacle* nearest = nullptr;
        Metres least = largestMapSide;
        for (const Obstacle& obstacle : map_.obstacles) {
            if (obstacle.storey == map_.storeyAt(place.z) && obstacle.isWall() &&
                obstacle.footprint.bounds.grown(least).contains(place.xy())) {
                obstacle.footprint.forEachEdge([&](Vec2 a, Vec2 b) {
                    if (const Metres away = distance(closestOnSegment(place.xy(), a, b), place.xy());
                        away < least) {
                        least = away;
                        nearest = &obstacle;
                    }
                });
            }
        }
        return nearest;
    }

    /// A roof is open on some side, where a room has walls, doors and windows all round.
    bool walledIn(Vec3 place) const {
        return std::ranges::all_of(std::array{10.0F, 100.0F, 190.0F, 280.0F}, [&](Degrees heading) {
            const Vec3 far = place.moved(ai::direction(heading) * length(map_.size));
            const Vec3 stop = mix(place, far, level_.terrain.cast(place, far, Medium::Walking).fraction);
            return map_.bounds().grown(-0.05F).contains(stop.xy());
        });
    }

    void checkRooms() {
        struct Ground {
            float area = 0;
            float largest = 0;
            Vec3 heart;
        };
        std::map<IslandId, Ground> unreached;
        std::set<IslandId> reached;
        for (const Spawn& spawn : level_.spawns) {
            reached.insert(level_.navMesh.patchOf(spawn.ground.polygon).realm);
        }
        for (const std::vector<Vec3>& polygon :
             reached.empty() ? std::vector<std::vector<Vec3>>() : level_.navMesh.outlines()) {
            const Vec3 heart =
                std::accumulate(polygon.begin(), polygon.end(), Vec3{}) / static_cast<float>(polygon.size());
            const std::optional<NavPoint> point = query_.nearest(heart, 0.1F);
            const IslandId realm = point ? level_.navMesh.patchOf(point->polygon).realm : *reached.begin();
            if (!reached.contains(realm)) {
                Ring flat;
                std::ranges::transform(polygon, std::back_inserter(flat), &Vec3::xy);
                const float area = std::abs(ai::signedArea(flat));
                Ground& ground = unreached[realm];
                ground = {ground.area + area, std::max(area, ground.largest),
                          area > ground.largest ? point->position : ground.heart};
            }
        }
        std::size_t rooms = 0;
        for (const auto& [realm, ground] : unreached) {
            const Obstacle* wall = ground.area >= smallestRoom && rooms < mostRooms && walledIn(ground.heart)
                                       ? owner(ground.heart)
                                       : nullptr;
            if (wall != nullptr) {
                ++rooms;
                const Storey storey = map_.storeyAt(ground.heart.z);
                warn(*wall,
                     fmt::format("nobody can reach the room at [{:.1f}, {:.1f}] on storey {}; give it {}",
                                 ground.heart.x, ground.heart.y, storey,
                                 storey > 0 ? "a door, stairs or a ladder" : "a door"),
                     ground.heart.xy());
            }
        }
    }

    const Level& level_;
    const Map& map_;
    NavQuery query_;
    std::vector<Vec3> corners_;
    std::vector<Diagnostic> warnings_;
};

} // namespace

std::vector<Diagnostic> buildingWarnings(const Level& level) {
    // On a flat map, a closed ring of walls is how a solid building is drawn.
    return level.terrain.layered() ? BuildingChecker(level).run() : std::vector<Diagnostic>();
}

} // namespace sandtable

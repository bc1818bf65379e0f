#include "engine/fight/spawning.hpp"

#include "engine/content/io/text.hpp"

#include <fmt/core.h>

#include <map>
#include <queue>
#include <set>

namespace sandtable {
namespace {

constexpr Metres farthestSnap = 10;
constexpr Metres leastGap = 0.6F;

/// The places taken so far.
class Occupancy {
public:
    bool take(Vec3 point) {
        const auto x = static_cast<int>(point.x);
        const auto y = static_cast<int>(point.y);
        for (int dx = -1; dx <= 1; ++dx) {
            const auto end = taken_.upper_bound({x + dx, y + 1});
            for (auto other = taken_.lower_bound({x + dx, y - 1}); other != end; ++other) {
                if (groundDistance(other->second, point) < leastGap &&
                    std::abs(other->second.z - point.z) < headroom) {
                    return false;
                }
            }
        }
        taken_.emplace(std::pair{x, y}, point);
        return true;
    }

private:
    std::multimap<std::pair<int, int>, Vec3> taken_;
};

/// Spreads out over a lattice from one point, a straight walk at a time, so that a squad never starts on both
/// sides of a wall. It goes sideways more readily than back or forward.
std::vector<NavPoint> spread(const NavQuery& query, const NavPoint& centre, Degrees facing, Metres spacing,
                             std::size_t wanted, Occupancy& occupancy) {
    using Cell = std::pair<int, int>; // ranks ahead, files across
    const auto cost = [](Cell c) {
        return 3.1F * static_cast<float>(std::abs(c.first)) + static_cast<float>(std::abs(c.second));
    };
    // Files count down the map or to its right, so that mirrored squads start in mirrored order.
    const Vec2 ahead = ai::direction(facing);
    const Vec2 right = perpendicular(ahead);
    const Vec2 along = (std::abs(right.y) >= std::abs(right.x) ? right.y : right.x) > 0 ? right : -right;
    const auto pointOf = [&](Cell c) {
        return centre.position.xy() +
               (ahead * static_cast<float>(c.first) + along * static_cast<float>(c.second)) * spacing;
    };
    std::priority_queue<std::pair<float, Cell>, std::vector<std::pair<float, Cell>>, std::greater<>> open;
    std::map<Cell, Metres> reached{{{0, 0}, centre.position.z}}; // Each has the height of the floor nearby.
    open.push({0, {0, 0}});
    std::vector<NavPoint> places;
    while (!open.empty() && places.size() < wanted) {
        const Cell cell = open.top().second;
        open.pop();
        const std::optional<NavPoint> ground = query.nearest({pointOf(cell), reached[cell]}, 0.1F);
        const Vec3 here{pointOf(cell), ground ? ground->position.z : reached[cell]};
        if (ground && occupancy.take(ground->position)) {
            places.push_back(*ground);
        }
        for (const Cell& step : {Cell{0, 1}, {0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {-1, -1}, {1, 1}, {1, -1}}) {
            const Cell next{cell.first + step.first, cell.second + step.second};
            if (!reached.contains(next) && query.walkable(here, {pointOf(next), here.z})) {
                reached.emplace(next, here.z);
                open.push({cost(next), next});
            }
        }
    }
    return places;
}

std::vector<NavPoint> placesAround(const NavQuery& query, const MapSquad& squad, Vec3 at, std::size_t wanted,
                                   const Place& source, Occupancy& occupancy) {
    const std::optional<NavPoint> centre = query.nearest(at, farthestSnap);
    if (!centre) {
        throw InputError(
            source,
            fmt::format(
                "there is no ground to stand on within {:g} m of [{:g}, {:g}]; move 'at' out of the obstacle",
                farthestSnap, at.x, at.y));
    }
    std::vector<NavPoint> places;
    for (const Metres spacing : {2.4F, 0.8F, 0.31F}) {
        const std::vector<NavPoint> more =
            spread(query, *centre, squad.facing, spacing, wanted - places.size(), occupancy);
        places.insert(places.end(), more.begin(), more.end());
    }
    if (places.size() < wanted) {
        throw InputError(
            source,
            fmt::format(
                "there is room for only {} of {} soldiers of {} at [{:g}, {:g}]; move them or use fewer",
                places.size(), wanted, inQuotes(squad.name), at.x, at.y));
    }
    return places;
}

/// A capture's soldiers stand wherever their own game put them.
std::vector<Spawn> captured(const Map& map) {
    std::vector<Spawn> spawns;
    std::vector<std::size_t> taken(map.squads.size());
    for (const SquadId squad : map.host->firstSquads) {
        const Member& member = map.squads[squad.index()].members[taken[squad.index()]++];
        spawns.push_back({SoldierId::fromIndex(spawns.size()), squad, &member, {}});
        spawns.back().ground.position = member.at.value_or(Vec3{});
    }
    return spawns;
}

} // namespace

std::vector<Spawn> placeSoldiers(const Map& map, const Terrain& terrain, const NavMesh& mesh) {
    if (map.host) {
        return captured(map);
    }
    const NavQuery query(mesh);
    Occupancy occupancy;
    std::vector<Spawn> spawns;
    for (std::size_t s = 0; s < map.squads.size(); ++s) {
        for (const Member& member : map.squads[s].members) {
            spawns.push_back({SoldierId::fromIndex(spawns.size()), SquadId::fromIndex(s), &member, {}});
        }
    }
    // Those with a place of their own go first, so that they get it.
    for (const bool ownPlace : {true, false}) {
        std::map<std::tuple<SquadId, float, float, float>, std::vector<Spawn*>> groups;
        for (Spawn& spawn : spawns) {
            const Vec3 at = spawn.member->at.value_or(map.squads[spawn.squad.index()].at);
            if (spawn.member->at.has_value() == ownPlace && spawn.member->wave == 0) {
                groups[{spawn.squad, at.x, at.y, at.z}].push_back(&spawn);
            }
        }
        for (const auto& entry : groups) {
            const std::vector<Spawn*>& group = entry.second;
            const MapSquad& squad = map.squads[group[0]->squad.index()];
            const Member& first = *group[0]->member;
            const std::vector<NavPoint> places =
                placesAround(query, squad, terrain.onGround(first.at.value_or(squad.at)), group.size(),
                             ownPlace ? first.place : squad.place, occupancy);
            for (std::size_t i = 0; i < group.size(); ++i) {
                group[i]->ground = places[i];
            }
        }
    }
    // Each wave starts where the one before it did.
    std::size_t first = 0;
    for (const MapSquad& squad : map.squads) {
        const auto each = static_cast<std::size_t>(std::ranges::count(squad.members, 0, &Member::wave));
        for (std::size_t i = each; i < squad.members.size(); ++i) {
            spawns[first + i].ground = spawns[first + i - each].ground;
        }
        first += squad.members.size();
    }
    return spawns;
}

} // namespace sandtable

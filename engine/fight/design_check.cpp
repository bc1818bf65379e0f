#include "engine/fight/design_check.hpp"

#include "engine/content/io/text.hpp"

#include <fmt/core.h>

#include "engine/fight/building_check.hpp"
#include "engine/fight/cast_check.hpp"
#include "engine/fight/ground_check.hpp"
#include <set>
#include <utility>

namespace sandtable {
namespace {

class Checker {
public:
    explicit Checker(const Level& level) : level_(level), map_(level.map), query_(level.navMesh) {}

    std::vector<Diagnostic> run() {
        warnings_ = groundWarnings(level_);
        std::ranges::move(buildingWarnings(level_), std::back_inserter(warnings_));
        warnings_.insert(warnings_.end(), map_.rules.warnings.begin(), map_.rules.warnings.end());
        std::ranges::move(castWarnings(map_), std::back_inserter(warnings_));
        for (const Obstacle& obstacle : map_.obstacles) {
            if (!obstacle.footprint.bounds.overlaps(map_.bounds())) {
                warn(obstacle.place, "this obstacle is entirely off the map");
            } else if (obstacle.kind == ObstacleKind::Ramp) {
                checkRamp(obstacle);
            }
        }
        checkZonesAreUsed();
        std::set<std::pair<IslandId, TeamId>> presence;
        for (const Spawn& spawn : level_.spawns) {
            presence.emplace(spawn.ground.island, level_.squad(spawn.squad).team);
        }
        checkPickups(presence);
        checkEncounter(presence);
        SquadId last;
        for (const Spawn& spawn : level_.spawns) {
            const MapSquad& squad = level_.squad(spawn.squad);
            checkStart(spawn.member->at.value_or(squad.at), spawn.ground.position,
                       spawn.member->at ? spawn.member->place : squad.place);
            if (std::exchange(last, spawn.squad) != spawn.squad) {
                checkSquad(squad);
                checkOrders(squad, spawn.ground.island);
                checkEnemies(squad, spawn.ground.island, presence);
            }
        }
        std::stable_sort(warnings_.begin(), warnings_.end(), [](const Diagnostic& a, const Diagnostic& b) {
            return a.place.line < b.place.line;
        });
        return warnings_;
    }

private:
    void warn(const Place& place, const std::string& message) {
        if (said_.emplace(place.line, message).second) {
            warnings_.push_back({place, message, Severity::Warning});
        }
    }

    void checkStart(Vec3 at, Vec3 start, const Place& place) {
        if (level_.terrain.layered() && at.z - start.z > map_.storeyHeight * 0.6F) {
            warn(place,
                 fmt::format(
                     "there is no floor to stand on at [{:g}, {:g}] on storey {}; soldiers start lower down "
                     "instead. Draw a 'floor' there",
                     at.x, at.y, map_.storeyAt(at.z)));
        } else if (const Obstacle* obstacle = level_.terrain.solidAt(level_.terrain.onGround(at))) {
            warn(place,
                 fmt::format(
                     "[{:g}, {:g}] is inside the {} on line {}; soldiers start on the nearest ground instead",
                     at.x, at.y, obstacleKindNames[static_cast<std::size_t>(obstacle->kind)],
                     obstacle->place.line));
        }
    }

    bool reaches(IslandId island, ZoneId id) const {
        const ai::Zone& zone = level_.zones[id.index()];
        const std::optional<NavPoint> ground =
            query_.nearest({ai::interiorPoint(zone.outline), zone.ground.value_or(0)},
                           length(ai::boundsOf(zone.outline).size()),
                           {island, zone.ground ? zone.tolerance : GroundWanted{}.rise});
        return ground && ai::distanceOutside(zone.outline, ground->position.xy()) < 0.5F;
    }

    bool reaches(IslandId island, Vec3 point) const {
        const Vec3 floor = level_.terrain.onGround(point);
        const bool layered = level_.terrain.layered();
        return query_.nearest(floor, 1, {island, layered ? headroom : GroundWanted{}.rise}).has_value();
    }

    void checkSquad(const MapSquad& squad) {
        const std::string& team = map_.teams[squad.team.index()];
        const auto twin = std::find_if(map_.teams.begin(), map_.teams.end(),
                                       [&](const std::string& other) { return sameWord(other, team); });
        if (*twin != team) {
            warn(squad.place, fmt::format("teams {} and {} differ only in case, so they are enemies",
                                          inQuotes(*twin), inQuotes(team)));
        }
        const bool unarmed = std::all_of(squad.members.begin(), squad.members.end(),
                                         [](const Member& m) { return m.kit.weapons.empty(); });
        if (unarmed && squad.control != ai::Control::Dummy && squad.control != ai::Control::Civilian) {
            warn(squad.place, fmt::format("squad {} has no weapons", inQuotes(squad.name)));
        }
    }

    void checkOrders(const MapSquad& squad, IslandId island) {
        const std::string name = inQuotes(squad.name);
        if (squad.goal && !reaches(island, *squad.goal)) {
            warn(squad.place,
                 fmt::format("squad {} cannot reach its goal; it will go as near as it can", name));
        }
        for (const Vec3 point : squad.patrol) {
            if (!reaches(island, point)) {
                warn(squad.place, fmt::format("squad {} cannot reach its patrol point [{:g}, {:g}]", name,
                                              point.x, point.y));
            }
        }
        for (const Vec3 point : squad.waypoints) {
            if (!reaches(island, point)) {
                warn(squad.place,
                     fmt::format("squad {} cannot reach its waypoint [{:g}, {:g}]", name, point.x, point.y));
            }
        }
        for (const ZoneId id : squad.zones) {
            const MapZone& zone = map_.zones[id.index()];
            if (!reaches(island, id)) {
                warn(squad.place,
                     fmt::format("squad {} cannot reach its zone {}", name, inQuotes(zone.name)));
            }
        }
    }

    void checkEnemies(const MapSquad& squad, IslandId island,
                      const std::set<std::pair<IslandId, TeamId>>& presence) {
        const auto teamsHere =
            std::distance(presence.lower_bound({island, {}}), presence.lower_bound({{island.value + 1}, {}}));
        if (map_.teams.size() > 1 && teamsHere < 2 && squad.control != ai::Control::Dummy) {
            warn(squad.place, fmt::format("squad {} has no route to any enemy, so the fight may never end",
                                          inQuotes(squad.name)));
        }
    }

    void checkPickups(const std::set<std::pair<IslandId, TeamId>>& presence) {
        for (const MapPickup& pickup : map_.pickups) {
            const Vec3 at = level_.terrain.onGround(pickup.at);
            const std::optional<NavPoint> ground = query_.nearest(at, 0.8F);
            const auto visitor = ground ? presence.lower_bound({ground->island, {}}) : presence.end();
            const bool visited = ground && (presence.empty() ||
                                            (visitor != presence.end() && visitor->first == ground->island));
            if (!visited || std::abs(ground->position.z - at.z) > 1) {
                warn(pickup.place,
                     "nobody can reach this pickup; move it onto ground that a squad can walk to");
            }
        }
    }

    bool startsIn(ZoneId zone, TeamId team) const {
        return std::any_of(level_.spawns.begin(), level_.spawns.end(), [&](const Spawn& spawn) {
            const MapSquad& squad = level_.squad(spawn.squad);
            return !squad.reserve && (team ? squad.team == team : bool(map_.sideOf(squad.team))) &&
                   ai::inside(level_.zones[zone.index()], spawn.ground.position);
        });
    }

    void checkEncounter(const std::set<std::pair<IslandId, TeamId>>& presence) {
        const auto reached = [&](ZoneId zone, TeamId team) {
            return std::any_of(presence.begin(), presence.end(), [&](const auto& place) {
                return (!team || place.second == team) && reaches(place.first, zone);
            });
        };
        for (const MapObjective& objective : map_.objectives) {
            if (!reached(objective.zone, objective.team)) {
                warn(objective.place, "nobody who could meet this objective can reach its zone");
            } else if (objective.kind == MapObjective::Kind::Capture &&
                       startsIn(objective.zone, objective.team)) {
                warn(objective.place,
                     "a team that may capture this zone starts in it; name the attackers as its 'team'");
            }
        }
        for (const MapTrigger& trigger : map_.triggers) {
            const TriggerCondition& condition = trigger.condition;
            const auto soldiers =
                std::count_if(level_.spawns.begin(), level_.spawns.end(), [&](const Spawn& s) {
                    return (!condition.team || level_.squad(s.squad).team == condition.team) &&
                           (!condition.squad || s.squad == condition.squad);
                });
            const TeamId team = condition.squad ? level_.squad(condition.squad).team : condition.team;
            if (condition.zone
                    ? !reached(condition.zone, team)
                    : condition.when == TriggerCondition::Kind::Casualties && soldiers < condition.count) {
                warn(trigger.place, fmt::format("trigger {} can never fire: {}", inQuotes(trigger.name),
                                                condition.zone ? "nobody who counts can reach its zone"
                                                               : "there are not so many soldiers"));
            } else if (condition.zone && !condition.squad && startsIn(condition.zone, team)) {
                warn(trigger.place, fmt::format("trigger {} is met from the start, by someone who stands in "
                                                "its zone; give it a 'team'",
                                                inQuotes(trigger.name)));
            }
            condition.forEach([&](const TriggerCondition& each) { checkCount(trigger, each); });
        }
    }

    void checkCount(const MapTrigger& trigger, const TriggerCondition& condition) {
        const MapTrigger* watched = condition.trigger ? &map_.triggers[condition.trigger.index()] : nullptr;
        if (watched != nullptr && condition.count > watched->repeat) {
            warn(trigger.place,
                 fmt::format("trigger {} waits for {} to fire {} times, but its 'repeat' is {}",
                             inQuotes(trigger.name), inQuotes(watched->name), condition.count,
                             watched->repeat));
        }
    }

    void checkRamp(const Obstacle& ramp) {
        const auto& rect = std::get<RectShape>(ramp.shape);
        const Vec2 uphill = ai::direction(rect.angle);
        const Vec2 top = rect.corner + rect.size / 2 + uphill * (rect.size.x / 2);
        const Metres below = level_.terrain.groundAt(top - uphill * 0.01F);
        const Metres beyond = level_.terrain.groundAt(top + uphill * 0.1F);
        if (std::abs(beyond - below) > stepHeight) {
            warn(ramp.place, fmt::format("this ramp ends at {:.1f} m, but the ground past its top is at "
                                         "{:.1f} m; it rises along its own +x, which 'angle' turns",
                                         below, beyond));
        }
    }

    void checkZonesAreUsed() {
        std::vector<bool> used(map_.zones.size());
        for (const MapSquad& squad : map_.squads) {
            for (const ZoneId id : squad.zones) {
                used[id.index()] = true;
            }
        }
        for (const MapTrigger& trigger : map_.triggers) {
            std::vector<ZoneId> zones = trigger.change.zones.value_or(std::vector{trigger.to});
            trigger.condition.forEach([&](const TriggerCondition& each) { zones.push_back(each.zone); });
            for (const ZoneId id : zones) {
                if (id) {
                    used[id.index()] = true;
                }
            }
        }
        for (const MapObjective& objective : map_.objectives) {
            used[objective.zone.index()] = true;
        }
        for (std::size_t i = 0; i < used.size(); ++i) {
            if (!used[i]) {
                warn(map_.zones[i].place, fmt::format("no squad uses zone {}; add it to a squad's 'zones'",
                                                      inQuotes(map_.zones[i].name)));
            }
        }
    }

    const Level& level_;
    const Map& map_;
    NavQuery query_;
    std::vector<Diagnostic> warnings_;
    std::set<std::pair<int, std::string>> said_;
};

} // namespace

std::vector<Diagnostic> designWarnings(const Level& level) {
    return Checker(level).run();
}

} // namespace sandtable

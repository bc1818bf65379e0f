#include "engine/blunders/detectors/stall.hpp"

#include <numeric>

namespace sandtable {
namespace {

constexpr Seconds usualPatience = 40;
constexpr Metres arrivedWithin = 8;
constexpr Metres leastAdvance = 4;
constexpr float leastHarm = 40;
constexpr Metres groundCell = 6;

std::uint64_t groundCellOf(Vec3 feet) {
    const auto cell = [](float v) { return static_cast<std::uint64_t>(std::clamp(v, 0.0F, 60'000.0F)); };
    return cell(feet.x / groundCell) << 32U | cell(feet.y / groundCell) << 16U | cell(feet.z / 3 + 0.3F);
}

} // namespace

StallDetector::StallDetector(const Level& level) : level_(&level) {
    for (const MapSquad& squad : level.map.squads) {
        Job& job = jobs_.emplace_back(Job{{}, {}, squad.zones, usualPatience});
        job.goal =
            squad.goal && !squad.follows ? std::optional(level.terrain.onGround(*squad.goal)) : std::nullopt;
        for (const MapObjective& objective : level.map.objectives) {
            if (!objective.team || level.map.alliances.allied(objective.team, squad.team)) {
                job.posts.push_back(objective.zone);
            } else if (objective.kind == MapObjective::Kind::Hold) {
                // The enemy wins on the clock, so there is less time to lose.
                job.patience = std::clamp(objective.seconds / 3, usualPatience / 2, job.patience);
            }
        }
    }
    for (const Spawn& spawn : level.spawns) {
        jobs_[spawn.squad.index()].members.push_back(spawn.id);
    }
}

void StallDetector::order(SquadId squad, std::optional<Vec3> goal, ZoneId zone) {
    if (squad.index() >= jobs_.size()) {
        return;
    }
    Job& job = jobs_[squad.index()];
    job.posts.clear();
    if (zone && zone.index() < level_->zones.size()) {
        const ai::Zone& post = level_->zones[zone.index()];
        job.posts.push_back(zone);
        goal = Vec3{ai::interiorPoint(post.outline), post.ground.value_or(0)};
    }
    job.goal = goal ? std::optional(level_->terrain.onGround(*goal)) : std::nullopt;
    job.nearest = Job{}.nearest;
    job.episode.close();
}

bool StallDetector::hasJob(const Evidence& evidence, Job& job, const ObservedSoldier& leader) const {
    using ai::SquadState;
    const auto anyone = [&](auto test) {
        return std::ranges::any_of(job.members, [&](SoldierId id) {
            return evidence.soldier(id).alive() && test(evidence.soldier(id).feet());
        });
    };
    const bool posted = std::ranges::any_of(job.posts, [&](ZoneId zone) {
        return anyone([&](Vec3 feet) {
            return ai::distanceOutside(level_->zones[zone.index()].outline, feet.xy()) < 2;
        });
    });
    if (job.goal && anyone([&](Vec3 feet) {
            return groundDistance(feet, *job.goal) < arrivedWithin && std::abs(feet.z - job.goal->z) < 2;
        })) {
        job.goal.reset();
    }
    const SquadState state = leader.squadState.value_or(SquadState::Combat);
    if (leader.role == ai::Role::Companion || state == SquadState::Patrol || state == SquadState::Retreat ||
        state == SquadState::LastStand || (posted && !job.goal)) {
        return false;
    }
    const bool enemyLeft = std::accumulate(living_.begin(), living_.end(), 0) >
                           living_[level_->map.alliances.sideOf(leader.team).index()];
    // With no orders, a squad that holds or regroups is at rest, and so is a lone man who has met nobody.
    const bool hunting = leader.squadState ? state != SquadState::Hold && state != SquadState::Regroup
                                           : evidence.squadOf(leader).contact != longAgo;
    return job.goal || (hunting && enemyLeft);
}

bool StallDetector::progresses(const Evidence& evidence, Job& job, const ObservedSoldier& leader) {
    float dealt = 0;
    Metres nearest = job.nearest;
    bool explores = false;
    for (const SoldierId id : job.members) {
        const ObservedSoldier& member = evidence.soldier(id);
        dealt += evidence.recordOf(id).damageDealt;
        if (member.alive()) {
            nearest = job.goal ? std::min(nearest, length(member.feet() - *job.goal)) : nearest;
            explores = job.visited.insert(groundCellOf(member.feet())).second || explores;
        }
    }
    const bool harms = dealt >= job.damageDealt + leastHarm;
    const bool advances = nearest <= job.nearest - leastAdvance;
    job.damageDealt = harms ? dealt : job.damageDealt;
    job.nearest = advances ? nearest : job.nearest;
    // A shift of cover in a firefight is no progress toward a goal, though the long way round to it is.
    const bool pinned = job.goal && evidence.since(evidence.squadOf(leader).contact) < 5;
    return harms || advances || (explores && !pinned);
}

void StallDetector::watch(const Evidence& evidence, std::vector<Blunder>& found) {
    if (evidence.tick % ticksPerSecond != 0 || evidence.soldiers.size() < level_->spawns.size()) {
        return;
    }
    living_.assign(level_->map.teams.size(), 0);
    for (const ObservedSoldier& soldier : evidence.soldiers) {
        if (const TeamId side = level_->map.sideOf(soldier.team); side && soldier.alive()) {
            ++living_[side.index()];
        }
    }
    for (Job& job : jobs_) {
        const auto first = std::ranges::find_if(job.members, [&](SoldierId id) {
            return evidence.soldier(id).alive() && evidence.judged(evidence.soldier(id));
        });
        if (first == job.members.end()) {
            continue;
        }
        const ObservedSoldier& leader = evidence.soldier(*first);
        const bool busy = hasJob(evidence, job, leader);
        if (progresses(evidence, job, leader) || !busy) {
            job.episode.close();
        }
        if (busy) {
            Blunder& blunder = job.episode.extend(BlunderKind::Stall, evidence, leader);
            blunder.count = job.goal ? job.nearest : 0;
            blunder.damage = 0;
            if (blunder.lasted >= job.patience) {
                job.episode.report(found);
            }
        }
    }
}

} // namespace sandtable

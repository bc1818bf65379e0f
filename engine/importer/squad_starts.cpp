#include "engine/importer/squad_starts.hpp"

#include "engine/importer/level_ground.hpp"

#include <algorithm>

namespace sandtable {
namespace {

/// Long enough for squads to deploy, and short enough that they soon meet.
constexpr Metres idealMarch = 80;

struct StartCandidate {
    NavPoint ground;
    float merit = 0;           ///< From 0 to 1.
    std::vector<Vec3> stances; ///< Where the soldiers of a squad would stand round it.
};

StartCandidate candidateAt(const Level& level, const NavQuery& query, const NavPoint& ground) {
    constexpr int ways = 8;
    StartCandidate candidate{ground, 0, {ground.position}};
    float room = 0;
    for (int i = 0; i < ways; ++i) {
        std::optional<Vec3> farthest;
        for (const Metres reach : {1.0F, 2.5F, 5.0F}) {
            const Vec2 step = ai::direction(360.0F * static_cast<float>(i) / ways) * reach;
            const std::optional<NavPoint> end =
                query.nearest(ground.position + Vec3{step, 0}, 0.1F, {ground.island, reach});
            if (!end || !query.walkable(ground.position, end->position)) {
                break;
            }
            farthest = end->position;
            room += 1.0F / (3 * ways);
        }
        if (farthest) {
            candidate.stances.push_back(*farthest);
        }
    }
    // On a drawn map, what is outside the walls is often nothing at all, even if a door leads there.
    const float indoors = level.map.ground ? enclosureAt(level, ground.position) : 1;
    candidate.merit = std::min(room / 0.6F, 1.0F) * (0.6F + 0.4F * indoors);
    return candidate;
}

/// A few good places that are far from each other, all within a march of the middle of the ground.
std::vector<StartCandidate> shortlistOf(const Level& level, const NavQuery& query,
                                        const LevelGround& ground) {
    constexpr std::size_t wanted = 24;
    Vec3 middle;
    for (const NavPoint& sample : ground.samples) {
        middle = middle + sample.position * (1 / static_cast<float>(ground.samples.size()));
    }
    std::vector<NavPoint> nearestFirst = ground.samples;
    std::ranges::stable_sort(nearestFirst, {},
                             [&](const NavPoint& p) { return length(p.position - middle); });
    std::vector<StartCandidate> pool;
    for (const NavPoint& sample : nearestFirst) {
        if (pool.size() < wanted || length(sample.position - nearestFirst[0].position) < idealMarch) {
            pool.push_back(candidateAt(level, query, sample));
        }
    }
    std::vector<StartCandidate> chosen;
    while (chosen.size() < wanted && !pool.empty()) {
        const auto best = std::ranges::max_element(pool, {}, [&](const StartCandidate& each) {
            Metres gap = idealMarch;
            for (const StartCandidate& other : chosen) {
                gap = std::min(gap, length(each.ground.position - other.ground.position));
            }
            return gap * (0.01F + each.merit * each.merit);
        });
        chosen.push_back(std::move(*best));
        pool.erase(best);
    }
    return chosen;
}

Metres marchLength(std::span<const Vec3> corners) {
    Metres total = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        total += length(corners[i - 1] - corners[i]);
    }
    return total;
}

/// The share of lines between the two squads that are blocked.
float concealment(const Level& level, const StartCandidate& one, const StartCandidate& other) {
    float blocked = 0;
    for (const Vec3 here : one.stances) {
        for (const Vec3 there : other.stances) {
            blocked += inSight(level, here, there) ? 0.0F : 1.0F;
        }
    }
    return blocked / static_cast<float>(one.stances.size() * other.stances.size());
}

/// Of the ground near the middle of a route, a place with room round it, which a stair or a door has not.
Vec3 meetingOn(const Level& level, const NavQuery& query, std::span<const Vec3> corners, IslandId island) {
    const Metres total = marchLength(corners);
    Vec3 best = corners[corners.size() / 2];
    float bestScore = -1;
    Metres walked = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Metres leg = length(corners[i - 1] - corners[i]);
        for (int metre = 0; static_cast<float>(metre) < leg; ++metre) {
            const auto along = static_cast<float>(metre);
            const Vec3 point = corners[i - 1] + (corners[i] - corners[i - 1]) * (along / leg);
            if (const std::optional<NavPoint> ground = query.nearest(point, 0.3F, {island, 1.5F})) {
                const float score =
                    candidateAt(level, query, *ground).merit - 4 * std::abs((walked + along) / total - 0.5F);
                best = score > bestScore ? ground->position : best;
                bestScore = std::max(score, bestScore);
            }
        }
        walked += leg;
    }
    return best;
}

} // namespace

std::optional<SquadStarts> findSquadStarts(const Level& level, int soldiers) {
    NavQuery query(level.navMesh);
    // The navmesh is where a soldier's centre can be, and he needs about a square metre of it.
    const std::optional<LevelGround> ground =
        mainGroundOf(level, query, 2 * static_cast<float>(std::max(soldiers, 1)));
    if (!ground) {
        return std::nullopt;
    }
    const std::vector<StartCandidate> shortlist = shortlistOf(level, query, *ground);
    std::optional<SquadStarts> best;
    std::vector<Vec3> bestRoute;
    std::vector<Vec3> route;
    float bestScore = 0;
    for (auto one = shortlist.begin(); one != shortlist.end(); ++one) {
        for (auto other = shortlist.begin(); other != one; ++other) {
            // A drop leads one way only, so both ways are tried.
            if (query.route(other->ground, one->ground, route) != ai::RouteStatus::Complete ||
                query.route(one->ground, other->ground, route) != ai::RouteStatus::Complete) {
                continue;
            }
            const Metres march = marchLength(route);
            const Metres apart = length(one->ground.position - other->ground.position);
            const float score = std::min(march / idealMarch, idealMarch / march) *
                                std::sqrt(std::min(apart / idealMarch, 1.0F)) *
                                (0.01F + one->merit * other->merit) *
                                (0.25F + std::pow(concealment(level, *one, *other), 4.0F));
            if (score > bestScore) {
                bestScore = score;
                best = {one->ground.position, other->ground.position, {}};
                bestRoute = route;
            }
        }
    }
    if (best) {
        best->meeting = meetingOn(level, query, bestRoute, ground->samples[0].island);
    }
    return best;
}

} // namespace sandtable

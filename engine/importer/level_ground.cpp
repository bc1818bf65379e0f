#include "engine/importer/level_ground.hpp"

#include <algorithm>
#include <map>

namespace sandtable {
namespace {

constexpr Vec3 eyeAboveFeet{0, 0, 1.6F};

using GroundPatches = std::vector<Triangle>;

float patchArea(const Triangle& patch) {
    return std::abs(patch.normal().z) / 2;
}

std::map<IslandId, GroundPatches> patchesByIsland(const Level& level, const NavQuery& query) {
    std::map<IslandId, GroundPatches> islands;
    for (const std::vector<Vec3>& outline : level.navMesh.outlines()) {
        Vec3 centre;
        for (const Vec3 corner : outline) {
            centre = centre + corner * (1 / static_cast<float>(outline.size()));
        }
        const std::optional<NavPoint> ground = query.nearest(centre, 0.5F, {.rise = 1.5F});
        for (std::size_t i = 2; ground && i < outline.size(); ++i) {
            islands[ground->island].push_back({outline[0], outline[i - 1], outline[i]});
        }
    }
    return islands;
}

std::vector<NavPoint> samplesOf(const GroundPatches& patches, IslandId island, float area,
                                const NavQuery& query) {
    constexpr float wanted = 400;
    std::vector<NavPoint> samples;
    float due = 0.5F;
    Vec2 shares;
    for (const Triangle& patch : patches) {
        for (due += patchArea(patch) / area * wanted; due >= 1; due -= 1) {
            // These two steps never repeat, and so spread points evenly.
            shares = {std::fmod(shares.x + 0.7548777F, 1.0F), std::fmod(shares.y + 0.5698403F, 1.0F)};
            const Vec2 s = shares.x + shares.y > 1 ? Vec2{1, 1} - shares : shares;
            const Vec3 point = patch.a + (patch.b - patch.a) * s.x + (patch.c - patch.a) * s.y;
            if (const std::optional<NavPoint> ground = query.nearest(point, 0.5F, {island, 1.5F})) {
                samples.push_back(*ground);
            }
        }
    }
    return samples;
}

/// How far along a ray it meets a triangle, if it does.
std::optional<Metres> rayMeets(const Triangle& face, Vec3 from, Vec3 way) {
    const Vec3 normal = face.normal();
    const Metres along = dot(face.a - from, normal) / dot(way, normal);
    if (!(along > 0) || std::isinf(along)) {
        return std::nullopt;
    }
    const Vec3 p = from + way * along;
    const auto within = [&](Vec3 a, Vec3 b) { return dot(Triangle{a, b, p}.normal(), normal) >= 0; };
    return within(face.a, face.b) && within(face.b, face.c) && within(face.c, face.a) ? std::optional(along)
                                                                                      : std::nullopt;
}

/// Whether the first face of a mesh that a ray meets is turned away from it. A file's front faces wind
/// anticlockwise, and a map's y runs down the page, so `Triangle::normal` points out of the back.
bool meetsBackFace(const Map& map, Vec3 from, Vec3 way) {
    Metres nearest = std::numeric_limits<Metres>::max();
    bool back = false;
    for (const Obstacle& obstacle : map.obstacles) {
        for (const Triangle& face : obstacle.triangles ? *obstacle.triangles : std::span<const Triangle>()) {
            if (const std::optional<Metres> along = rayMeets(face, from, way); along && *along < nearest) {
                nearest = *along;
                back = dot(face.normal(), way) < 0;
            }
        }
    }
    return back;
}

/// A mesh is only surfaces, so the ground under a block that stands on it seems to be a room.
bool insideSolid(const Map& map, std::span<const NavPoint> samples) {
    constexpr std::array<Vec3, 4> ways{
        {{0.8F, 0.6F, 0}, {-0.8F, -0.6F, 0}, {-0.6F, 0.8F, 0}, {0.6F, -0.8F, 0}}};
    return std::ranges::all_of(std::array{samples.size() / 3, samples.size() * 2 / 3}, [&](std::size_t i) {
        return std::ranges::all_of(
            ways, [&](Vec3 way) { return meetsBackFace(map, samples[i].position + eyeAboveFeet, way); });
    });
}

/// A level has walls round its places, and places that are hidden from each other. Its size counts for less
/// and less.
float likenessToALevel(const Level& level, const LevelGround& ground) {
    constexpr std::size_t probes = 60;
    constexpr float ampleArea = 10'000;
    float enclosed = 0;
    float hidden = 0;
    for (std::size_t i = 0; i < probes; ++i) {
        const Vec3 here = ground.samples[i * ground.samples.size() / probes].position;
        const Vec3 there = ground.samples[(i * 23 + 11) % probes * ground.samples.size() / probes].position;
        enclosed += enclosureAt(level, here) / probes;
        hidden += inSight(level, here, there) ? 0 : 1.0F / probes;
    }
    // Somebody made the open ground of a mesh, but that of a drawn map is only what was left blank.
    const float open = level.map.ground ? 0.02F : 0.15F;
    return std::pow(std::min(ground.area, ampleArea), 0.75F) * (0.15F + hidden) * (open + enclosed) *
           (insideSolid(level.map, ground.samples) ? 0.05F : 1);
}

} // namespace

bool inSight(const Level& level, Vec3 feet, Vec3 otherFeet) {
    return level.terrain.clear(feet + eyeAboveFeet, otherFeet + eyeAboveFeet, Medium::Solid);
}

float enclosureAt(const Level& level, Vec3 feet) {
    constexpr Metres reach = 30;
    constexpr int lines = 4;
    const Vec3 eye = feet + eyeAboveFeet;
    const auto stopped = [&](Vec2 way) {
        const Vec3 end = eye + Vec3{way * reach, 0};
        const RayHit hit = level.terrain.cast(eye, end, Medium::Solid);
        // The edge of the map is no wall of the level's.
        return hit.hit() && level.map.bounds().grown(-0.005F).contains(mix(eye.xy(), end.xy(), hit.fraction));
    };
    float share = 0;
    for (int i = 0; i < lines; ++i) {
        const Vec2 way = ai::direction(10 + 180.0F * static_cast<float>(i) / lines);
        share += stopped(way) && stopped(-way) ? 1.0F / lines : 0;
    }
    return share;
}

std::optional<LevelGround> mainGroundOf(const Level& level, const NavQuery& query, float leastArea) {
    constexpr std::size_t mostCompared = 12;
    const std::map<IslandId, GroundPatches> islands = patchesByIsland(level, query);
    std::vector<std::pair<float, IslandId>> largestFirst;
    for (const auto& [island, patches] : islands) {
        float area = 0;
        for (const Triangle& patch : patches) {
            area += patchArea(patch);
        }
        if (area >= leastArea) {
            largestFirst.emplace_back(area, island);
        }
    }
    std::ranges::sort(largestFirst, std::greater<>());
    largestFirst.resize(std::min(largestFirst.size(), mostCompared));

    std::optional<LevelGround> best;
    float bestLikeness = 0;
    for (const auto& [area, island] : largestFirst) {
        LevelGround ground{area, samplesOf(islands.at(island), island, area, query)};
        if (const float likeness = ground.samples.empty() ? 0 : likenessToALevel(level, ground);
            likeness > bestLikeness) {
            bestLikeness = likeness;
            best = std::move(ground);
        }
    }
    return best;
}

} // namespace sandtable

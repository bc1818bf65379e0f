#include "engine/fight/level.hpp"

#include "engine/combat/battlefield.hpp"
#include "engine/fight/spawning.hpp"
#include <set>

namespace sandtable {

namespace {

std::vector<IslandId> realmsOf(const Terrain& terrain, const NavMesh& mesh, std::span<const Spawn> spawns) {
    std::set<IslandId> realms;
    for (const Spawn& spawn : spawns) {
        if (terrain.geometry().meshed) {
            realms.insert(mesh.patchOf(spawn.ground.polygon).realm);
        }
    }
    return {realms.begin(), realms.end()};
}

/// Gives a zone the heights of the floor that it is drawn on, which on a mesh may rise and fall.
void settleZone(const Map& map, const Terrain& terrain, Storey storey, ai::Zone& zone) {
    constexpr int samples = 12;
    const Metres base = map.heightOf(storey);
    const Metres reach = storey > 0 ? map.storeyHeight / 2 : largestMapSide;
    const Box box = ai::boundsOf(zone.outline);
    std::vector<Metres> heights;
    for (int row = 0; row < samples; ++row) {
        for (int column = 0; column < samples; ++column) {
            const Vec2 point = box.min + Vec2{box.size().x * (static_cast<float>(column) + 0.5F),
                                              box.size().y * (static_cast<float>(row) + 0.5F)} /
                                             samples;
            const std::optional<Metres> z =
                terrain.geometry().floorNear({point, base}, base - reach, base + reach);
            // The foot of a stair is not the storey above, however near it is.
            if (z && ai::contains(zone.outline, point) &&
                (terrain.geometry().meshed || std::abs(*z - base) < 0.1F || storey == 0)) {
                heights.push_back(*z);
            }
        }
    }
    const Metres low = heights.empty() ? base : std::ranges::min(heights);
    const Metres high = heights.empty() ? base : std::ranges::max(heights);
    zone.ground = (low + high) / 2;
    zone.tolerance += (high - low) / 2;
}

std::vector<ai::Zone> zonesOf(const Map& map, const Terrain& terrain) {
    std::vector<ai::Zone> zones;
    for (const MapZone& named : map.zones) {
        zones.push_back(named.zone);
        if (terrain.layered() && !map.host) {
            settleZone(map, terrain, named.storey, zones.back());
        }
    }
    return zones;
}

} // namespace

Level::Level(Map source, const Progress& progress, TileCache* cache)
    : map(std::move(source)), terrain(map), navMesh(terrain, map.place, progress, cache),
      links(navMesh.links()), spawns(placeSoldiers(map, terrain, navMesh)),
      realms(realmsOf(terrain, navMesh, spawns)), cover(map, terrain, navMesh, physique, realms),
      zones(zonesOf(map, terrain)) {}

Level::Level(Map source, const Level& ground)
    : map(std::move(source)), terrain(ground.terrain), navMesh(ground.navMesh), links(navMesh.links()),
      spawns(placeSoldiers(map, terrain, navMesh)), realms(ground.realms), cover(ground.cover),
      zones(zonesOf(map, terrain)) {}

std::optional<LinkId> linkAtHand(const Level& level, const Terrain& now, const ai::Body& body) {
    std::optional<std::pair<Metres, LinkId>> best;
    for (const Link& link : level.links) {
        const std::optional<Metres> away = reachTo(link, body.position);
        const ai::LinkState state = stateOf(link, now);
        if (!away || state == ai::LinkState::Gone ||
            (link.kind == ai::LinkKind::Door && state == ai::LinkState::Open)) {
            continue;
        }
        const Vec3 across = link.reversedFor(body.position) ? link.from - link.to : link.to - link.from;
        if (dot(unit(across.xy()), ai::direction(body.facing)) > -0.3F && (!best || *away < best->first)) {
            best = {*away, link.id};
        }
    }
    return best ? std::optional(best->second) : std::nullopt;
}

} // namespace sandtable

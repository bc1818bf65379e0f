#pragma once

#include "engine/nav/cover_map.hpp"

namespace sandtable {

/// A soldier at the start of a fight.
struct Spawn {
    SoldierId id;
    SquadId squad;
    const Member* member = nullptr;
    NavPoint ground;
};

/// A map with all that is worked out from it. It never changes, so any number of fights may share it.
struct Level {
    /// Throws `InputError` if a soldier has nowhere to stand.
    explicit Level(Map source, const Progress& progress = {}, TileCache* cache = nullptr);
    /// Other squads or zones on ground that has been worked out already. `ground` must outlive it, and have
    /// the same obstacles and cover.
    Level(Map source, const Level& ground);
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;

    const Map map;
    const Terrain terrain;
    const NavMesh navMesh;
    const std::span<const Link> links; ///< By id.
    const std::vector<Spawn> spawns;   ///< By id.
    /// On a map with a mesh, the ground that soldiers can ever get to. The rest is roofs and the insides of
    /// solids.
    const std::vector<IslandId> realms;
    const CoverMap cover;
    const std::vector<ai::Zone> zones; ///< The map's, each with the heights at which it holds.

    const MapSquad& squad(SquadId id) const { return map.squads[id.index()]; }

    const Kit& kitOf(SoldierId id) const { return spawns[id.index()].member->kit; }
};

/// The link that a soldier would use: the nearest that is within reach, ahead of him and not an open door.
std::optional<LinkId> linkAtHand(const Level& level, const Terrain& now, const ai::Body& body);

using LevelPtr = std::shared_ptr<const Level>;

} // namespace sandtable

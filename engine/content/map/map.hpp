#pragma once

#include "engine/content/assets/rules.hpp"
#include "engine/content/map/expectation.hpp"
#include "engine/geometry/shape.hpp"
#include "engine/geometry/triangle.hpp"

#include <sandtable/ai/setup.hpp>
#include <sandtable/ai/world.hpp>
#include <sandtable/core/file_words.hpp>

#include "engine/content/map/trigger.hpp"
#include <memory>
#include <sandtable/core/alliances.hpp>

namespace sandtable {

inline constexpr int mapVersion = 1;
inline constexpr Metres largestMapSide = 2048;
inline constexpr std::size_t mostObstacles = 50'000;
inline constexpr std::size_t mostSoldiers = 20'000;

inline constexpr Metres platformHeight = 2; ///< Unless the map gives one.

inline constexpr Storey highestStorey = 63;

enum class ObstacleKind : std::uint8_t {
    Wall,
    Low,
    Window,
    Thin,
    Water,
    Pit,
    Platform,
    Ramp,
    NoGo,
    Door,
    Doorway,
    Floor,
    Stairs,
    Ladder,
    Drop,
    Mesh,
};
inline constexpr std::array<std::string_view, 16> obstacleKindNames{
    "wall",  "low",  "window",  "thin",  "water",  "pit",    "platform", "ramp",
    "no_go", "door", "doorway", "floor", "stairs", "ladder", "drop",     "mesh"};

struct Obstacle {
    ObstacleKind kind = ObstacleKind::Wall;
    /// As it was drawn. A ladder or a drop has a small rect about its point, turned by its `facing`, and a
    /// mesh has its bounds.
    Shape shape;
    /// Once openings have cut the walls, and stairs the floors, so it may be in pieces, or empty.
    Footprint footprint;
    Metres height = 0; ///< Above the ground; for a platform or the top of a ramp, above the map's floor.
    Metres sill = 0;   ///< The height at which a window's opening starts.
    Metres lintel = 0; ///< The height at which the opening of a window, a door or a doorway ends.
    Place place;
    bool cut = false; ///< An opening has taken some of it.

    std::string name{};
    Storey storey = 0;
    Metres base = 0;                           ///< The height of its storey's floor.
    BarrierState state = BarrierState::Closed; ///< At the start.
    bool vault = false;
    float health = 0;                ///< With none, it cannot be destroyed.
    std::optional<Degrees> facing{}; ///< Of a ladder or a drop; without it, whichever way leads somewhere.
    /// Of a mesh, in the map's coordinates. Each has an area.
    std::shared_ptr<const std::vector<Triangle>> triangles{};

    bool isWall() const { return kind == ObstacleKind::Wall || kind == ObstacleKind::Thin; }

    /// Whether it is a way through a wall for a soldier on foot.
    bool isPassage() const { return kind == ObstacleKind::Door || kind == ObstacleKind::Doorway; }

    bool cutsWalls() const { return kind == ObstacleKind::Window || isPassage(); }

    bool isBarrier() const { return kind == ObstacleKind::Door || health > 0; }

    /// Whether it is ground to walk on that takes the place of the map's floor.
    bool raisesGround() const { return kind == ObstacleKind::Platform || kind == ObstacleKind::Ramp; }

    /// Whether it is made of triangles, which can be walked under as well as on.
    bool isSurface() const {
        return kind == ObstacleKind::Floor || kind == ObstacleKind::Stairs || kind == ObstacleKind::Mesh;
    }

    bool isClimb() const { return kind == ObstacleKind::Ladder || kind == ObstacleKind::Drop; }

    bool needsLayers() const {
        return storey > 0 || isSurface() || isPassage() || isClimb() || isBarrier() || vault;
    }

    /// Whether nobody can stand in its footprint. That is so of a barrier only while it is shut.
    bool blocksWalking() const {
        return kind != ObstacleKind::Water && kind != ObstacleKind::Doorway && !raisesGround() &&
               !isSurface() && !isClimb();
    }
};

struct MapZone {
    std::string name;
    ai::Zone zone;
    Place place;
    Storey storey = 0;
};

/// No slot is generated inside it.
struct CoverBan {
    Ring outline;
    Storey storey = 0;
};

/// A picture to draw over, which is no part of the fight.
struct Backdrop {
    std::filesystem::path file; ///< From the working folder. It may be missing.
    Box rect;
    Place place;
};

// In what follows, the `z` of a point is the height that the map gives, or else that of its storey. It only
// chooses between floors; `Terrain::onGround` has the real one.

/// A cover slot of the designer's own.
struct PlacedSlot {
    /// Each of its points moves to open ground within this.
    static constexpr Metres snap = 0.5F;

    Vec3 at;
    Degrees facing = 0;       ///< Toward what shelters him.
    std::optional<Vec3> fire; ///< Where he steps to fire; without it he stands up where he is.
    Place place;
};

struct MapPickup {
    ai::CarriedWeapon item; ///< With no id, it is ammunition for every weapon.
    Vec3 at;
    Seconds respawn = 0; ///< 0 if it is there only once.
    Place place;
};

struct Member {
    Kit kit;
    std::optional<Vec3> at;
    Place place;
    bool player = false; ///< The app starts with a human in control of him.
    int wave = 0;        ///< Each spawn of his squad brings on the next wave.
};

struct MapSquad {
    std::string name;
    TeamId team;
    ai::Control control = ai::Control::Squad;
    Vec3 at;
    Degrees facing = 0;
    std::optional<Vec3> goal;
    std::vector<Vec3> waypoints; ///< It passes these on the way to the goal.
    std::vector<ZoneId> zones;
    std::vector<Vec3> patrol;
    ai::Alertness alertness = ai::Alertness::Alert;
    bool reserve = false; ///< It stays off the map until a trigger spawns it.
    bool merges = true;
    float courage = 1;
    std::vector<ai::Rating> ratings;
    std::vector<ai::ManoeuvreWeight> manoeuvres;
    FactionId faction = usualFaction;
    TuningLayer tuning;
    ai::FireDiscipline fire = ai::FireDiscipline::Free;
    SquadId follows;
    std::vector<Member> members;
    Place place;
};

inline constexpr std::array<std::string_view, 2> objectiveKindNames{"capture", "hold"};

struct MapObjective {
    enum class Kind : std::uint8_t {
        Capture, ///< Its clock runs while one team alone is in the zone, and runs back while that team is not
                 ///< there.
        Hold,    ///< Its clock runs while the team has anyone in the zone.
    };

    Kind kind = Kind::Capture;
    ZoneId zone;
    TeamId team; ///< None lets any team capture.
    Seconds seconds = 10;
    Place place;
};

/// All that a map was read from, so that it can be read again with no other file.
struct MapSource {
    std::string file; ///< The file's name, without its folder.
    std::string map;  ///< The map's YAML, with any overrides and included files worked in.
    std::string assets;
    std::vector<Script> scripts;
    std::vector<NamedMesh> meshes{};
};

/// What a capture of another game adds to its map. That game's ids may be anything, so they are renumbered
/// from 1, in order.
struct HostFight {
    Vec3 origin;                      ///< The game's own position for the map's top left corner.
    std::vector<SoldierId> soldiers;  ///< The game's id of each.
    std::vector<SquadId> squads;      ///< Likewise.
    std::vector<SquadId> firstSquads; ///< By soldier.
    std::vector<ai::CoverSlot> cover;
    std::string bytes; ///< The undamaged part of the file, without its end mark.
};

/// A scenario as its file describes it, checked and with every name resolved. Ids are positions in the lists.
struct Map {
    std::string name;
    std::string description;
    Vec2 size;
    Metres storeyHeight = 3;
    bool ground = true; ///< Whether there is level ground at height 0, all over the map.
    std::optional<Backdrop> backdrop;
    std::vector<Obstacle> obstacles;
    std::vector<MapZone> zones;
    std::vector<PlacedSlot> slots;
    std::vector<CoverBan> coverBans;
    std::vector<MapPickup> pickups;
    std::vector<std::string> teams; ///< In order of first mention.
    std::vector<ai::TeamDef>
        relations; ///< Of the teams that are allied or neutral, in the order of the file.
    ai::Alliances alliances;
    std::vector<MapSquad> squads;
    std::vector<MapTrigger> triggers;
    std::vector<MapObjective> objectives;
    std::vector<Expectation> expectations;
    Rules rules;
    Place place;
    MapSource source;
    std::vector<std::filesystem::path> meshFiles; ///< All that were read for its meshes.
    std::vector<std::filesystem::path> includedFiles;
    std::shared_ptr<const Node> included; ///< The rules that those files give between them; null with none.
    std::size_t meshTriangles = 0;
    std::shared_ptr<const HostFight>
        host; ///< Null unless it is a capture's, in which case no fight can run on it.

    Box bounds() const { return {{}, size}; }

    /// The files that it names are found from here.
    std::filesystem::path folder() const {
        return std::filesystem::path(place.file ? *place.file : "").parent_path();
    }

    const Obstacle& obstacle(ObstacleId id) const { return obstacles[id.index()]; }

    Metres heightOf(Storey storey) const { return static_cast<float>(storey) * storeyHeight; }

    /// The storey in which feet at this height are. One on the last steps of a stair has arrived.
    Storey storeyAt(Metres z) const {
        return static_cast<Storey>(std::clamp(z / storeyHeight + 0.2F, 0.0F, float{highestStorey}));
    }

    /// Whether it has anything of a building: a storey, a floor, a door, a link, a mesh or a thing that can
    /// be destroyed. Only then do heights tell places apart.
    bool layered() const;
    /// The first in the file of a team and its allies. None for a neutral team.
    TeamId sideOf(TeamId team) const { return alliances.neutral(team) ? TeamId{} : alliances.sideOf(team); }
    /// A side's teams, the first in the file first. None for none.
    std::vector<TeamId> teamsOn(TeamId side) const;
    /// The id that the user knows.
    SoldierId shown(SoldierId id) const {
        return host && id.index() < host->soldiers.size() ? host->soldiers[id.index()] : id;
    }
    SquadId shown(SquadId id) const {
        return host && id.index() < host->squads.size() ? host->squads[id.index()] : id;
    }
    /// The reverse; none if a capture has no such soldier.
    SoldierId soldierShownAs(SoldierId number) const;
};

/// Throws `InputError` with every error found, and any that are in `report` already.
Map readMap(const Node& given, const Assets& assets, Report report = {});
/// The assets that the map was read over, with its scripts and meshes.
Assets assetsOf(const MapSource& source);
Map readMap(const MapSource& source);
/// Reads a map file over the stock assets. Each override is `KEY=VALUE`, as `--set` takes.
Map loadMap(const std::filesystem::path& path, std::span<const std::string> overrides = {});

} // namespace sandtable

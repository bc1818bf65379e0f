#pragma once

#include "engine/content/rules.hpp"
#include "engine/geometry/shape.hpp"

#include <sandtable/ai/setup.hpp>

namespace sandtable {

inline constexpr int mapVersion = 1;
inline constexpr Metres largestMapSide = 2048;
inline constexpr std::size_t mostObstacles = 50'000;
inline constexpr std::size_t mostSoldiers = 20'000;

inline constexpr Metres platformHeight = 2; ///< Unless the map gives one.

enum class ObstacleKind : std::uint8_t { Wall, Low, Window, Thin, Water, Pit, Platform, Ramp, NoGo };
inline constexpr std::array<std::string_view, 9> obstacleKindNames{
    "wall", "low", "window", "thin", "water", "pit", "platform", "ramp", "no_go"};
inline constexpr std::array<std::string_view, 3> zoneKindNames{"defend", "home", "fortification"};

inline constexpr std::array<std::string_view, 3> controlNames{"squad", "individual", "dummy"};

struct Obstacle {
    ObstacleKind kind = ObstacleKind::Wall;
    Shape shape;
    Footprint footprint;
    Metres height = 0; ///< Above the ground; for a platform or the top of a ramp, above the map's floor.
    Metres sill = 0;   ///< A window is open from here
    Metres lintel = 0; ///< up to here.
    Place place;

    /// Whether it is ground to walk on.
    bool raisesGround() const { return kind == ObstacleKind::Platform || kind == ObstacleKind::Ramp; }
    bool blocksWalking() const { return kind != ObstacleKind::Water && !raisesGround(); }
};

struct MapZone {
    std::string name;
    ai::Zone zone;
    Place place;
};

/// A cover slot of the designer's own.
struct PlacedSlot {
    /// Each of its points moves to open ground within this.
    static constexpr Metres snap = 0.5F;

    Vec2 at;
    Degrees facing = 0;       ///< Toward what shelters him.
    std::optional<Vec2> fire; ///< Where he steps to fire; without it he stands up where he is.
    Place place;
};

struct MapPickup {
    ai::CarriedWeapon item; ///< With no id, it is ammunition for every weapon.
    Vec2 at;
    Seconds respawn = 0; ///< 0 if it is there only once.
    Place place;
};

struct Member {
    Kit kit;
    std::optional<Vec2> at;
    Place place;
};

struct MapSquad {
    std::string name;
    TeamId team;
    ai::Control control = ai::Control::Squad;
    Vec2 at;
    Degrees facing = 0;
    std::optional<Vec2> goal;
    std::vector<ZoneId> zones;
    std::vector<Vec2> patrol;
    bool merges = true;
    float courage = 1;
    std::vector<ai::Rating> ratings;
    std::vector<Member> members;
    Place place;
};

/// All that a map was read from, as text, so that it can be read again with no other file.
struct MapSource {
    std::string file; ///< Its name alone.
    std::string map;  ///< With any overrides worked in.
    std::string assets;
    std::vector<Script> scripts;
};

/// A scenario as its file describes it, checked and with every name resolved. Ids are positions in the lists.
struct Map {
    std::string name;
    std::string description;
    Vec2 size;
    std::vector<Obstacle> obstacles;
    std::vector<MapZone> zones;
    std::vector<PlacedSlot> slots;
    std::vector<Ring> coverBans; ///< No slot is generated inside these.
    std::vector<MapPickup> pickups;
    std::vector<std::string> teams; ///< In order of first mention.
    std::vector<MapSquad> squads;
    Rules rules;
    Place place;
    MapSource source;

    Box bounds() const { return {{}, size}; }
};

/// Throws `InputError` with every error found, and any that are in `report` already.
Map readMap(const Node& root, const Assets& assets, Report report = {});
/// The assets that the map was read over, with its scripts.
Assets assetsOf(const MapSource& source);
Map readMap(const MapSource& source);
/// Reads a map file over the stock assets. Each override is `KEY=VALUE`, as `--set` takes.
Map loadMap(const std::filesystem::path& path, std::span<const std::string> overrides = {});

} // namespace sandtable

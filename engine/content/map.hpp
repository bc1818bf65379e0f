#pragma once

#include "engine/content/assets.hpp"
#include "engine/geometry/shape.hpp"

#include <sandtable/ai/setup.hpp>

namespace sandtable {

inline constexpr int mapVersion = 1;
inline constexpr Metres largestMapSide = 2048;
inline constexpr std::size_t mostObstacles = 50'000;
inline constexpr std::size_t mostSoldiers = 20'000;

enum class ObstacleKind : std::uint8_t { Wall, Low, Window, Thin, Water, Pit };
inline constexpr std::array<std::string_view, 6> obstacleKindNames{"wall", "low",   "window",
                                                                   "thin", "water", "pit"};
inline constexpr std::array<std::string_view, 3> zoneKindNames{"defend", "home", "fortification"};

struct Obstacle {
    ObstacleKind kind = ObstacleKind::Wall;
    Shape shape;
    Footprint footprint;
    Metres height = 0;
    Metres sill = 0;   ///< A window is open from here
    Metres lintel = 0; ///< up to here.
    Place place;

    bool blocksWalking() const { return kind != ObstacleKind::Water; }
};

struct MapZone {
    std::string name;
    ai::Zone zone;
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
    std::vector<Member> members;
    Place place;
};

/// A scenario as its file describes it, checked and with every name resolved. Ids are positions in the lists.
struct Map {
    std::string name;
    std::string description;
    Vec2 size;
    std::vector<Obstacle> obstacles;
    std::vector<MapZone> zones;
    std::vector<std::string> teams; ///< In order of first mention.
    std::vector<MapSquad> squads;
    Rules rules;
    Place place;

    Box bounds() const { return {{}, size}; }
};

/// Throws `InputError` with every error found.
Map readMap(const Node& root, const Assets& assets);
/// Reads a map file over the stock assets. Each override is `KEY=VALUE`, as `--set` takes.
Map loadMap(const std::filesystem::path& path, std::span<const std::string> overrides = {});

} // namespace sandtable

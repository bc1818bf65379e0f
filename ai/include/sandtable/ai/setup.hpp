#pragma once

#include <sandtable/ai/action.hpp>
#include <sandtable/ai/manoeuvre.hpp>
#include <sandtable/ai/role.hpp>
#include <sandtable/ai/rulebook.hpp>

#include <optional>
#include <vector>

namespace sandtable::ai {

enum class ZoneKind : std::uint8_t {
    Defend,        ///< Ground that a squad keeps to unless it is confident.
    Home,          ///< Where a retreat leads, and ends in a last stand.
    Fortification, ///< A firing position, manned while an enemy is in its kill zone.
};

struct Zone {
    ZoneKind kind = ZoneKind::Defend;
    std::vector<Vec2> outline{};
    float binding = 1;              ///< Defend: how fast confidence drains outside.
    std::vector<Vec2> killZone{};   ///< A fortification needs one.
    std::optional<Metres> ground{}; ///< Its `z`, on a level that has storeys; by default that of the squad.
    /// With a `ground`, only feet this near to it in height are inside. A kill zone holds at any height.
    Metres tolerance = 1.5F;
};

struct Setup {
    std::uint64_t seed = 1;
    Tuning tuning{};
    Physique physique{};
    std::vector<WeaponFacts> weapons = stockRulebook().weapons;
    std::vector<Zone> zones{};
    std::vector<ActionDef> actions{};           ///< The host's own. A `Commander` runs none.
    std::vector<CustomManoeuvre*> manoeuvres{}; ///< The host's own, which must outlive the forces.
};

enum class Control : std::uint8_t {
    Squad,
    Individual, ///< The same soldiers with the squad layer off.
    Dummy,      ///< Never fires or reacts; stands, or walks the patrol.
    // Stand-ins for a human, whom their enemies treat as a player. They are for testing an encounter.
    Camper,  ///< Stays in the nearest cover.
    Runner,  ///< Sprints along the patrol, or else round the enemy.
    Flanker, ///< Works round the enemy, firing from each side in turn.
    Brawler, ///< Runs at the nearest enemy.
};

/// How strong a squad takes the soldiers of a team to be, as a share of their true strength.
struct Rating {
    TeamId team{};
    float strength = 1;
};

struct SquadDef {
    SquadId id{};
    TeamId team{}; ///< All different teams are hostile.
    Control control = Control::Squad;
    std::optional<Vec3> goal{};
    std::vector<ZoneId> zones{};
    std::vector<Vec3> patrol{}; ///< A loop to walk once any goal is reached.
    /// Whether it splits when it scatters, and merges with a like squad that comes near; see
    /// `Forces::transfers`.
    bool merges = false;
    float courage = 1;                         ///< Scales its members' confidence ratios.
    std::vector<Rating> ratings{};             ///< A team that is left out is rated 1.
    std::vector<Vec3> waypoints{};             ///< On the way to the goal.
    Alertness alertness = Alertness::Alert;    ///< At the start.
    std::vector<ManoeuvreWeight> manoeuvres{}; ///< One that is left out has weight 1.
};

struct SoldierDef {
    SoldierId id{};
    SquadId squad{};
    float skill = 0.5F;                 ///< 0..1.
    WeaponSelector* selector = nullptr; ///< Must outlive him. Without one he chooses by fitness.
    Specialty specialty = Specialty::Line;
    CustomRole* role = nullptr; ///< Must outlive him.
};

} // namespace sandtable::ai

#pragma once

#include <sandtable/ai/action.hpp>
#include <sandtable/ai/manoeuvre.hpp>
#include <sandtable/ai/role.hpp>
#include <sandtable/ai/rulebook.hpp>

#include <optional>
#include <sandtable/ai/budget.hpp>
#include <sandtable/ai/jobs.hpp>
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

/// How a team stands with the others. One that has no such entry, and is nobody's ally, is hostile to all.
struct TeamDef {
    TeamId id{};
    std::vector<TeamId> allies{}; ///< It is mutual, and an ally's ally is an ally.
    /// It is nobody's enemy, nobody fires through its soldiers, and its squads are under `Control::Civilian`.
    bool neutral = false;
};

struct Setup {
    std::uint64_t seed = 1;
    Tuning tuning{};
    Physique physique{};
    std::vector<WeaponFacts> weapons = stockRulebook().weapons;
    std::vector<Zone> zones{};
    std::vector<ActionDef> actions{};           ///< The host's own. A `Commander` runs none.
    std::vector<CustomManoeuvre*> manoeuvres{}; ///< The host's own, which must outlive the forces.
    std::vector<FactionDef> factions = stockRulebook().factions;
    std::vector<TeamDef> teams{};
    std::optional<Budget> budget{}; ///< With none, the world is asked whatever is needed, at once.
    JobSystem* jobs = nullptr;      ///< Must outlive the forces.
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

    Civilian, ///< Never fires, and runs from gunfire.
};

/// How strong a squad takes the soldiers of a team to be, as a share of their true strength.
struct Rating {
    TeamId team{};
    float strength = 1;
};

/// Whom a squad of companions keeps with.
struct Leader {
    SquadId squad{};     ///< Its driven soldier if it has one, and otherwise its first.
    SoldierId soldier{}; ///< In place of that. He may be a driven member of the companions' own squad.

    explicit operator bool() const { return squad || soldier; }
    friend bool operator==(Leader, Leader) = default;
};

struct SquadDef {
    SquadId id{};
    TeamId team{}; ///< Different teams are hostile, unless `Setup::teams` says otherwise.
    Control control = Control::Squad;
    std::optional<Vec3> goal{};
    std::vector<ZoneId> zones{};
    std::vector<Vec3> patrol{}; ///< A loop to walk once any goal is reached.
    /// Whether it splits when it scatters, and merges with a like squad that comes near; see
    /// `Forces::transfers`.
    bool merges = false;
    float courage = 1;                      ///< Scales its members' confidence ratios.
    std::vector<Rating> ratings{};          ///< A team that is left out is rated 1.
    std::vector<Vec3> waypoints{};          ///< On the way to the goal.
    Alertness alertness = Alertness::Alert; ///< At the start.
    /// One that is left out has its faction's weight, or else 1. `swarm` and `hit_and_run` have 0.
    std::vector<ManoeuvreWeight> manoeuvres{};
    FactionId faction{};
    std::vector<TuningOverride> tuning{}; ///< Over its faction's.
    FireDiscipline fire = FireDiscipline::Free;
    Leader follows{}; ///< While he lives, that comes before its goal, patrol and zones.
};

/// New standing orders for a squad. Whatever is left out stays as it is.
struct SquadChange {
    std::optional<FireDiscipline> fire{};
    std::optional<FactionId> faction{};
    std::optional<Vec3> goal{};                 ///< Unlike `Forces::order`, it does not come before a fight.
    std::optional<std::vector<ZoneId>> zones{}; ///< These end its patrol, and any goal that it had before.
    std::optional<Leader> follows{};            ///< A leader of none ends its following.
};

struct SoldierDef {
    SoldierId id{};
    SquadId squad{};
    float skill = 0.5F;                 ///< 0..1.
    WeaponSelector* selector = nullptr; ///< Must outlive him. Without one he chooses by fitness.
    Specialty specialty = Specialty::Line;
    CustomRole* role = nullptr;           ///< Must outlive him.
    std::vector<TuningOverride> tuning{}; ///< Over his squad's.
    std::optional<BodyDef> body{};        ///< With none he has `Setup::physique`.
};

} // namespace sandtable::ai

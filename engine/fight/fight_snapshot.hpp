#pragma once

#include "engine/combat/perception.hpp"
#include "engine/fight/encounter.hpp"
#include "engine/fight/fight.hpp"
#include "engine/fight/late_answers.hpp"
#include "engine/fight/measures.hpp"
#include "engine/fight/movement.hpp"
#include "engine/fight/player.hpp"
#include "engine/fight/roster.hpp"
#include "engine/script/selectors.hpp"

namespace sandtable {

/// The parts of a running fight that a snapshot copies as they are. Whatever a fight must remember from one
/// tick to the next belongs here or in `CombatState`, and may point only into the level.
struct FightValues {
    Roster roster;
    Movement movement;
    Encounter encounter;
    Beats beats;
    /// Doors that triggers have worked, which wait to be clear.
    std::vector<std::pair<ObstacleId, BarrierState>> doorsToWork;
    Measurer measurer;
    LateAnswers lateAnswers;
    Summary summary;
    std::optional<Player> player;
    SetPlayOptions playOptions;
    std::vector<Perception> perceptions; ///< By id.
    std::vector<ai::Decision> decisions; ///< Of the latest tick.

    explicit FightValues(const LevelPtr& level)
        : roster(level), movement(level->terrain), encounter(*level), beats(*level) {}
};

/// The whole of a fight between two ticks, from which a new `Fight` goes on exactly as that one would. It
/// lives in memory, and may outlast the fight. The weapons in it must be rebound before they are used.
struct FightSnapshot {
    FightValues values;
    CombatState combat;
    std::string ai; ///< As `ai::Forces::save` writes it.
    SavedSelectors selectors;

    Tick tick() const { return combat.tick; }
    /// About how much memory it takes.
    std::size_t bytes() const;
};

/// Replaces a fight with a new one that goes on from its snapshot. False, and the fight is as it was, if it
/// cannot be saved.
bool saveAndReload(Fight& fight);

} // namespace sandtable

#pragma once

#include "engine/content/io/diagnostic.hpp"
#include "engine/content/map/barrier.hpp"
#include <sandtable/ai/setup.hpp>

namespace sandtable {

using TriggerId = ai::Id<struct TriggerTag>;

inline constexpr std::array<std::string_view, 10> conditionNames{
    "time", "enter", "casualties", "alert", "confidence", "door", "trigger", "all", "any", "not"};
inline constexpr std::array<std::string_view, 5> effectNames{"spawn", "order", "set", "door", "nothing"};
/// In one trigger, with all that are nested in it.
inline constexpr std::size_t mostConditions = 64;

/// What a trigger waits for.
struct TriggerCondition {
    enum class Kind : std::uint8_t {
        Time,
        Enter,
        Casualties,
        Alert,
        Confidence,
        Door,
        Trigger,
        All,
        Any,
        Not
    };

    Kind when = Kind::Time;
    ZoneId zone;   ///< To be entered.
    TeamId team;   ///< Whose soldiers count; none is anyone's.
    SquadId squad; ///< Likewise.
    ObstacleId door;
    TriggerId trigger;
    int count = 1; ///< Of casualties, or of firings.
    ai::Alertness alertness = ai::Alertness::Alert;
    ai::Confidence confidence = ai::Confidence::Worried;
    BarrierState is = BarrierState::Open;
    /// A time runs from the start. Otherwise it is a trigger's delay, or how long a nested condition must
    /// have held.
    Seconds after = 0;
    std::vector<TriggerCondition> parts;

    /// Visits this and all that are nested in it, each before its own parts.
    template <class Visit>
    void forEach(Visit visit) const {
        visit(*this);
        for (const TriggerCondition& part : parts) {
            part.forEach(visit);
        }
    }
};

/// A beat of an encounter: when a condition is met, it does one thing.
struct MapTrigger {
    enum class Effect : std::uint8_t { Spawn, Order, Set, Door, Nothing };

    std::string name;
    TriggerCondition condition;
    int repeat = 1;    ///< How many times it may fire.
    Seconds every = 0; ///< Between firings. With 0 its condition must lapse and be met again.
    Effect effect = Effect::Spawn;
    SquadId squad;
    std::optional<Vec3> goal;
    ZoneId to;              ///< The zone that an order leads to, unless it has `goal`.
    ai::SquadChange change; ///< Of `Effect::Set`, but for its goal.
    ObstacleId door;
    BarrierState state = BarrierState::Open;
    Place place;
};

} // namespace sandtable

#pragma once

#include "engine/combat/battlefield.hpp"
#include "engine/fight/level.hpp"
#include "engine/fight/summary.hpp"

namespace sandtable {

struct ObjectiveStatus {
    TeamId team;        ///< Whose clock it is; may be none.
    float progress = 0; ///< 0..1.
    bool contested = false;
};

/// The triggers and the objectives of a running fight.
class Encounter {
public:
    explicit Encounter(const Level& level);

    /// Call once a tick. Returns the triggers that fire now.
    std::span<const TriggerId> watch(const Battlefield& field);
    /// Call once a tick. The result, if an objective is met; teams that meet theirs on the same tick draw.
    std::optional<Result> score(const Battlefield& field);
    /// Whether a trigger is counting down to spawn this squad.
    bool coming(SquadId squad) const;
    std::span<const ObjectiveStatus> objectives() const { return objectives_; }

private:
    bool met(const MapTrigger& trigger, const Battlefield& field) const;
    void runClock(const MapObjective& objective, const Battlefield& field, ObjectiveStatus& status,
                  Tick& clock) const;

    const Map* map_;
    std::span<const ai::Zone> zones_;
    std::vector<std::optional<Tick>> due_; ///< For each trigger, once its condition is met.
    std::vector<bool> fired_;
    std::vector<TriggerId> firing_;
    std::vector<ObjectiveStatus> objectives_;
    std::vector<Tick> clocks_;
};

} // namespace sandtable

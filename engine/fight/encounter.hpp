#pragma once

#include "engine/fight/beats.hpp"
#include "engine/fight/summary.hpp"

namespace sandtable {

struct ObjectiveStatus {
    TeamId team;        ///< Whose clock it is; may be none.
    float progress = 0; ///< 0..1.
    bool contested = false;
};

/// The objectives of a running fight.
class Encounter {
public:
    explicit Encounter(const Level& level);

    /// Call once a tick. The result, if an objective is met; sides that meet theirs on the same tick draw.
    std::optional<Result> score(const Battlefield& field);
    std::span<const ObjectiveStatus> objectives() const { return objectives_; }

private:
    void runClock(const MapObjective& objective, const Battlefield& field, ObjectiveStatus& status,
                  Tick& clock) const;

    const Map* map_;
    std::span<const ai::Zone> zones_;
    std::vector<ObjectiveStatus> objectives_;
    std::vector<Tick> clocks_;
};

} // namespace sandtable

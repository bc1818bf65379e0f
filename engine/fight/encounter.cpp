#include "engine/fight/encounter.hpp"

namespace sandtable {

Encounter::Encounter(const Level& level)
    : map_(&level.map), zones_(level.zones), clocks_(map_->objectives.size()) {
    for (const MapObjective& objective : map_->objectives) {
        objectives_.push_back({objective.team});
    }
}

void Encounter::runClock(const MapObjective& objective, const Battlefield& field, ObjectiveStatus& status,
                         Tick& clock) const {
    TeamId first;
    bool several = false;
    bool own = false;
    forEachInside(field, zones_[objective.zone.index()], [&](const Combatant& soldier) {
        own = own || (status.team && map_->alliances.allied(soldier.team, status.team));
        if (soldier.side) {
            several = several || (first && soldier.side != first);
            first = soldier.side;
        }
    });
    if (!objective.team && clock == 0) {
        status.team = several ? TeamId{} : first;
        own = bool(status.team);
    }
    status.contested = several;
    if (objective.kind == MapObjective::Kind::Hold) {
        clock += own ? 1 : 0;
    } else {
        clock = own ? clock + (several ? 0 : 1) : std::max(clock - 1, 0);
    }
    status.progress = static_cast<float>(clock) / static_cast<float>(tickAt(objective.seconds));
}

std::optional<Result> Encounter::score(const Battlefield& field) {
    std::optional<Result> result;
    for (std::size_t i = 0; i < objectives_.size() && field.tick > 0; ++i) {
        runClock(map_->objectives[i], field, objectives_[i], clocks_[i]);
        if (objectives_[i].progress >= 1) {
            const TeamId side = map_->alliances.neutral(objectives_[i].team)
                                    ? objectives_[i].team
                                    : map_->sideOf(objectives_[i].team);
            result = Result{Outcome::Objective, !result || result->winner == side ? side : TeamId{}};
        }
    }
    return result;
}

} // namespace sandtable

#include "engine/fight/encounter.hpp"

namespace sandtable {
namespace {

template <class Visit>
void forEachInside(const Battlefield& field, const ai::Zone& zone, Visit visit) {
    field.crowd.forEachIn(ai::boundsOf(zone.outline), [&](const Presence& presence) {
        const SoldierId id = presence.id;
        if (const Combatant& soldier = field.soldier(id);
            soldier.alive() && ai::inside(zone, soldier.body.position)) {
            visit(soldier);
        }
    });
}

} // namespace

Encounter::Encounter(const Level& level)
    : map_(&level.map), zones_(level.zones), due_(map_->triggers.size()), fired_(map_->triggers.size()),
      clocks_(map_->objectives.size()) {
    const Map& map = level.map;
    for (std::size_t i = 0; i < due_.size(); ++i) {
        if (map.triggers[i].when == MapTrigger::Condition::Time) {
            due_[i] = tickAt(map.triggers[i].after);
        }
    }
    for (const MapObjective& objective : map.objectives) {
        objectives_.push_back({objective.team});
    }
}

bool Encounter::met(const MapTrigger& trigger, const Battlefield& field) const {
    const auto counts = [&](const Combatant& soldier) {
        return !trigger.team || soldier.team == trigger.team;
    };
    if (trigger.when == MapTrigger::Condition::Casualties) {
        return std::count_if(field.soldiers.begin(), field.soldiers.end(), [&](const Combatant& s) {
                   return s.died != longAgo && counts(s);
               }) >= trigger.count;
    }
    bool entered = false;
    forEachInside(field, zones_[trigger.zone.index()],
                  [&](const Combatant& soldier) { entered = entered || counts(soldier); });
    return entered;
}

std::span<const TriggerId> Encounter::watch(const Battlefield& field) {
    firing_.clear();
    for (std::size_t i = 0; i < due_.size(); ++i) {
        if (!due_[i] && met(map_->triggers[i], field)) {
            due_[i] = field.tick + tickAt(map_->triggers[i].after);
        }
        if (!fired_[i] && due_[i] && *due_[i] <= field.tick) {
            fired_[i] = true;
            firing_.push_back(TriggerId::fromIndex(i));
        }
    }
    return firing_;
}

bool Encounter::coming(SquadId squad) const {
    for (std::size_t i = 0; i < due_.size(); ++i) {
        if (due_[i] && !fired_[i] && map_->triggers[i].squad == squad &&
            map_->triggers[i].effect == MapTrigger::Effect::Spawn) {
            return true;
        }
    }
    return false;
}

void Encounter::runClock(const MapObjective& objective, const Battlefield& field, ObjectiveStatus& status,
                         Tick& clock) const {
    TeamId first;
    bool several = false;
    bool own = false;
    forEachInside(field, zones_[objective.zone.index()], [&](const Combatant& soldier) {
        several = several || (first && soldier.team != first);
        first = soldier.team;
        own = own || soldier.team == status.team;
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
            result =
                Result{Outcome::Objective,
                       !result || result->winner == objectives_[i].team ? objectives_[i].team : TeamId{}};
        }
    }
    return result;
}

} // namespace sandtable

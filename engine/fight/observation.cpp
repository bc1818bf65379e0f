#include "engine/fight/observation.hpp"

#include "engine/fight/fight_state.hpp"

#include <sandtable/core/inspection.hpp>

namespace sandtable {
namespace {

void noteStatus(const ai::SoldierStatus& status, ObservedSoldier& soldier) {
    soldier.squad = status.squad;
    soldier.role = status.role;
    soldier.action = status.action;
    soldier.inCover = bool(status.cover);
}

} // namespace

void observe(const Frame& frame, Observation& observation) {
    observation.clear();
    for (const SoldierFrame& each : frame.soldiers) {
        ObservedSoldier soldier{each.id, each.team, {}, each.body};
        soldier.onLink = bool(each.crossing);
        if (const ai::SoldierSnapshot* mind = frame.mind(each.id)) {
            noteStatus(*mind, soldier);
            soldier.confidence = mind->confidence;
            soldier.squadState = frame.squad(mind->squad)->state;
            // A capture has only others' beliefs about one whom the library does not run.
            soldier.byHuman = (frame.player && frame.player->soldier == each.id) ||
                              (mind->notMoving == ai::Reason::HostControl && each.weapons.empty());
        }
        observation.resize(each.id.index());
        observation.push_back(soldier);
    }
}

void Fight::observe(std::vector<ObservedSoldier>& observation) const {
    const State& state = *state_;
    observation.clear();
    for (const Combatant& each : state.field.soldiers) {
        ObservedSoldier& soldier =
            observation.emplace_back(ObservedSoldier{each.id, each.team, {}, each.body});
        soldier.onLink = bool(each.crossing.link);
        soldier.byHuman = each.driven;
    }
    const std::span<const ai::SquadStatus> squads = state.measurer.squads();
    for (const ai::SoldierStatus& status : state.measurer.soldiers()) {
        ObservedSoldier& soldier = observation[status.id.index()];
        noteStatus(status, soldier);
        soldier.confidence = ai::confidenceOf(state.director, status.id);
        soldier.squadState = std::ranges::lower_bound(squads, status.squad, {}, &ai::SquadStatus::id)->state;
    }
}

} // namespace sandtable

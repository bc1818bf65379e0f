#include "engine/fight/fight_state.hpp"
#include <sandtable/core/inspection.hpp>

namespace sandtable {

// What a fight's triggers see, and what they do.

void Fight::State::watchTriggers() {
    if (!beats.pending()) {
        return;
    }
    census.assign(level->map.squads.size(), {});
    levels.assign(census.size(), {});
    for (const Combatant& soldier : field.soldiers) {
        const std::size_t squad = roster.firstSquadOf(soldier.id).index();
        census[squad].dead += soldier.died != longAgo ? 1 : 0;
        if (soldier.alive()) {
            census[squad].awareness =
                std::max(census[squad].awareness, ai::awarenessOf(director, soldier.id));
            levels[squad].add(ai::confidenceOf(director, soldier.id));
        }
    }
    for (std::size_t i = 0; i < census.size(); ++i) {
        census[i].confidence =
            levels[i].empty() ? std::nullopt : std::optional(ai::squadConfidence(levels[i]));
    }
    for (const TriggerId id :
         beats.watch({field, census, [&](SoldierId soldier) { return roster.firstSquadOf(soldier); }})) {
        fire(id);
    }
}

SoldierId Fight::State::spawnWave(SquadId squad) {
    const Spawn* first = nullptr;
    for (const Spawn& spawn : level->spawns) {
        if (spawn.squad == squad && field.soldier(spawn.id).waiting &&
            (first == nullptr || spawn.member->wave == first->member->wave)) {
            first = first != nullptr ? first : &spawn;
            deploy(spawn.id);
        }
    }
    if (first != nullptr && first->member->wave > 0 && level->squad(squad).goal &&
        !level->squad(squad).follows) {
        // The waves before it may have got there already.
        accepted(director.changeSquad(squad, {.goal = level->terrain.onGround(*level->squad(squad).goal),
                                              .zones = level->squad(squad).zones}));
    }
    field.indexCrowd();
    return first != nullptr ? first->id : SoldierId{};
}

SoldierId Fight::State::direct(const MapTrigger& trigger) {
    ai::SquadChange change = trigger.change;
    change.goal = trigger.goal ? groundNear(*trigger.goal) : std::nullopt;
    SoldierId first;
    SquadId told;
    // It follows the squad's soldiers, whatever that has merged with or split into.
    for (Combatant& soldier : field.soldiers) {
        if (roster.firstSquadOf(soldier.id) != trigger.squad || !(soldier.alive() || soldier.waiting)) {
            continue;
        }
        first = first ? first : soldier.id;
        if (change.faction) {
            soldier.faction = *change.faction;
            tuneBody(soldier);
        }
        const SquadId squad = soldier.waiting ? trigger.squad : director.squadOf(soldier.id);
        if (std::exchange(told, squad) == squad) {
            continue;
        }
        if (trigger.effect == MapTrigger::Effect::Order) {
            (*this)(OrderSquad{squad, trigger.goal.value_or(Vec3{}).xy(), trigger.to,
                               trigger.goal.value_or(Vec3{}).z});
        } else {
            // It is refused for a squad that has merged into another, or into the one that it is to follow.
            std::ignore = director.changeSquad(squad, change);
        }
    }
    return first;
}

void Fight::State::fire(TriggerId id) {
    using Effect = MapTrigger::Effect;
    const MapTrigger& trigger = level->map.triggers[id.index()];
    Event event{.type = EventType::Trigger, .agent = {}, .weapon = {}, .from = {}, .trigger = id};
    if (trigger.effect == Effect::Door) {
        std::erase_if(doorsToWork, [&](const auto& door) { return door.first == trigger.door; });
        doorsToWork.emplace_back(trigger.door, trigger.state);
        const Obstacle& door = level->map.obstacle(trigger.door);
        event.from = {door.footprint.bounds.centre(), door.base};
    } else if (trigger.squad) {
        event.agent = trigger.effect == Effect::Spawn ? spawnWave(trigger.squad) : direct(trigger);
    }
    if (event.agent) {
        event.from = field.soldier(event.agent).body.position;
        event.type = trigger.effect == Effect::Spawn ? EventType::Spawn : event.type;
        event.type = trigger.effect == Effect::Order ? EventType::Order : event.type;
    }
    field.events.push_back(event);
}

} // namespace sandtable

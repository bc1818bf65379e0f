#include "engine/content/map/map_encounter.hpp"

#include <fmt/format.h>

#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/map/map_squads.hpp"

namespace sandtable {
namespace {

constexpr std::size_t mostEncounterEntries = 1000;

template <class Id>
Id idOf(const Value& value, const std::vector<std::string_view>& names, std::string_view noun) {
    const std::optional<std::size_t> index = lookUp(value, names, noun);
    return index ? Id::fromIndex(*index) : Id{};
}

TeamId teamOf(const Value& value, const Map& map) {
    return idOf<TeamId>(value, {map.teams.begin(), map.teams.end()}, "team");
}

std::vector<Value> boundedList(const Value& list) {
    std::vector<Value> entries = list.list();
    if (entries.size() > mostEncounterEntries) {
        throw InputError(list.node().place,
                         fmt::format("too many entries; the limit is {}", mostEncounterEntries));
    }
    return entries;
}

void readEffect(const Value& entry, Map& map, MapTrigger& trigger) {
    trigger.squad = idOf<SquadId>(entry["squad"], namesOf(map.squads), "squad");
    const bool orders = trigger.effect == MapTrigger::Effect::Order;
    trigger.goal = readPosition(entry["goal"], map, 0);
    trigger.to = idOf<ZoneId>(entry["to"], namesOf(map.zones), "zone");
    if (orders && bool(entry["goal"]) == bool(entry["to"])) {
        entry.error("an order needs either 'goal: [x, y]' or 'to' with the name of a zone");
    }
    if (!orders && trigger.squad) {
        map.squads[trigger.squad.index()].reserve = true;
    }
}

} // namespace

void readTriggers(const Value& triggers, Map& map) {
    for (const Value& entry : boundedList(triggers)) {
        MapTrigger trigger;
        trigger.name = fmt::format("trigger_{}", map.triggers.size() + 1);
        if (triggerKeys().read(entry, trigger)) {
            trigger.place = entry.node().place;
            if (trigger.when == MapTrigger::Condition::Enter) {
                trigger.zone = idOf<ZoneId>(entry["zone"], namesOf(map.zones), "zone");
            }
            trigger.team = teamOf(entry["team"], map);
            readEffect(entry, map, trigger);
            map.triggers.push_back(std::move(trigger));
        }
    }
}

void readObjectives(const Value& objectives, Map& map) {
    for (const Value& entry : boundedList(objectives)) {
        if (MapObjective objective; objectiveKeys().read(entry, objective)) {
            objective.zone = idOf<ZoneId>(entry["zone"], namesOf(map.zones), "zone");
            objective.team = teamOf(entry["team"], map);
            objective.place = entry.node().place;
            map.objectives.push_back(std::move(objective));
        }
    }
}

} // namespace sandtable

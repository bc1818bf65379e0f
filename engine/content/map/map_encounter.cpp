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

ObstacleId doorOf(const Value& value, const Map& map) {
    std::vector<std::string_view> names;
    std::vector<ObstacleId> doors;
    for (std::size_t i = 0; value && i < map.obstacles.size(); ++i) {
        if (map.obstacles[i].kind == ObstacleKind::Door && !map.obstacles[i].name.empty()) {
            names.emplace_back(map.obstacles[i].name);
            doors.push_back(ObstacleId::fromIndex(i));
        }
    }
    if (value && names.empty()) {
        value.error("no door of this map has a name; give one a 'name' first");
        return {};
    }
    const std::optional<std::size_t> index = lookUp(value, names, "door");
    if (index && std::ranges::count(names, names[*index]) > 1) {
        value.error(
            fmt::format("several doors are called {}; give each its own name", inQuotes(names[*index])));
    }
    return index ? doors[*index] : ObstacleId{};
}

/// Reads the conditions of one trigger.
struct ConditionReader {
    const Map& map;
    const std::vector<std::string_view>& triggers;
    TriggerId own;
    std::size_t count = 0;

    /// The entry's keys must have been checked.
    TriggerCondition read(const Value& entry) {
        using Kind = TriggerCondition::Kind;
        if (++count > mostConditions) {
            throw InputError(
                entry.node().place,
                fmt::format("too many conditions in one trigger; the limit is {}", mostConditions));
        }
        TriggerCondition condition;
        conditionKeys().fill(entry, condition);
        condition.team = teamOf(entry["team"], map);
        if (condition.when == Kind::Enter) {
            condition.zone = idOf<ZoneId>(entry["zone"], namesOf(map.zones), "zone");
        }
        if (condition.when == Kind::Door) {
            condition.door = doorOf(entry["of"], map);
        } else if (condition.when == Kind::Trigger) {
            condition.trigger = triggerOf(entry["of"]);
        } else if (condition.when < Kind::All && entry["of"]) {
            condition.squad = idOf<SquadId>(entry["of"], namesOf(map.squads), "squad");
        } else if (condition.when >= Kind::All) {
            readParts(entry["conditions"], condition);
        }
        return condition;
    }

    void readParts(const Value& list, TriggerCondition& condition) {
        // One condition may stand alone, with no brackets.
        const std::vector<Value> parts =
            list && list.node().is(Node::Kind::Map) ? std::vector{list} : list.list();
        for (const Value& part : parts) {
            if (conditionKeys().check(part)) {
                condition.parts.push_back(read(part));
            }
        }
        if (list && parts.empty()) {
            list.error("'conditions' needs at least one, as in [{when: time, after: 60}]");
        }
    }

    TriggerId triggerOf(const Value& name) const {
        const auto id = idOf<TriggerId>(name, triggers, "trigger");
        if (id == own) {
            name.error("a trigger cannot wait for itself; to have it fire again, give it a 'repeat'");
        } else if (id && std::ranges::count(triggers, triggers[id.index()]) > 1) {
            name.error(fmt::format("several triggers are called {}; give each its own name",
                                   inQuotes(triggers[id.index()])));
        }
        return id;
    }
};

void readChange(const Value& entry, const Map& map, MapTrigger& trigger) {
    ai::SquadChange& change = trigger.change;
    if (entry["fire"]) {
        change.fire = entry["fire"].word(triggerKeys()["fire"].words, ai::FireDiscipline::Free);
    }
    if (const std::optional<std::size_t> faction =
            lookUpStock(entry["faction"], namesOf(map.rules.factions), "faction")) {
        change.faction = FactionId::fromIndex(*faction);
    }
    if (entry["zones"]) {
        change.zones.emplace();
        for (const Value& zone : entry["zones"].list()) {
            change.zones->push_back(idOf<ZoneId>(zone, namesOf(map.zones), "zone"));
        }
    }
    if (const auto leader = idOf<SquadId>(entry["follow"], namesOf(map.squads), "squad")) {
        change.follows = ai::Leader{leader};
        if (leader == trigger.squad) {
            entry["follow"].error("a squad cannot follow itself; name another squad");
        }
    }
    if (!entry["fire"] && !entry["faction"] && !entry["zones"] && !entry["follow"] && !entry["goal"]) {
        entry.error("'do: set' needs something to set: 'fire', 'faction', 'follow', 'goal' or 'zones'");
    }
}

/// Puts a squad in reserve, with a copy of its members for each wave.
void reserveWaves(const MapTrigger& trigger, Map& map) {
    MapSquad& squad = map.squads[trigger.squad.index()];
    squad.reserve = true;
    const auto each = static_cast<std::size_t>(std::ranges::count(squad.members, 0, &Member::wave));
    const std::size_t wanted = each * static_cast<std::size_t>(trigger.repeat);
    std::size_t others = 0;
    for (const MapSquad& other : map.squads) {
        others += &other != &squad ? other.members.size() : 0;
    }
    if (others + wanted > mostSoldiers) {
        throw InputError(trigger.place,
                         fmt::format("so many waves are too many soldiers; the limit is {}", mostSoldiers));
    }
    while (squad.members.size() < wanted) {
        Member next = squad.members[squad.members.size() - each];
        ++next.wave;
        next.player = false;
        squad.members.push_back(std::move(next));
    }
}

void readEffect(const Value& entry, Map& map, MapTrigger& trigger) {
    using Effect = MapTrigger::Effect;
    trigger.squad = idOf<SquadId>(entry["squad"], namesOf(map.squads), "squad");
    trigger.goal = readPosition(entry["goal"], map, 0);
    trigger.to = idOf<ZoneId>(entry["to"], namesOf(map.zones), "zone");
    if (trigger.effect == Effect::Order && bool(entry["goal"]) == bool(entry["to"])) {
        entry.error("an order needs either 'goal: [x, y]' or 'to' with the name of a zone");
    } else if (trigger.effect == Effect::Spawn && trigger.squad) {
        reserveWaves(trigger, map);
    } else if (trigger.effect == Effect::Set) {
        readChange(entry, map, trigger);
    } else if (trigger.effect == Effect::Door) {
        trigger.door = doorOf(entry["door"], map);
    }
}

} // namespace

void readTriggers(const Value& triggers, Map& map) {
    std::vector<Value> entries;
    for (const Value& entry : boundedList(triggers)) {
        MapTrigger trigger;
        trigger.name = fmt::format("trigger_{}", map.triggers.size() + 1);
        if (triggerKeys().read(entry, trigger)) {
            trigger.place = entry.node().place;
            map.triggers.push_back(std::move(trigger));
            entries.push_back(entry);
        }
    }
    const std::vector<std::string_view> names = namesOf(map.triggers);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        MapTrigger& trigger = map.triggers[i];
        trigger.condition = ConditionReader{map, names, TriggerId::fromIndex(i)}.read(entries[i]);
        if (trigger.condition.when == TriggerCondition::Kind::Time && trigger.every == 0) {
            trigger.every = trigger.condition.after;
        }
        readPosition(entries[i]["at"], map, 0);
        readEffect(entries[i], map, trigger);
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

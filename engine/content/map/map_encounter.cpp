#include "engine/content/map/map_encounter.hpp"

#include <fmt/format.h>

#include "engine/content/io/text.hpp"
#include "engine/content/map/map_squads.hpp"

namespace sandtable {
namespace {

constexpr Range encounterTimes{0, 100'000};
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

void readCondition(const Value& entry, const Map& map, MapTrigger& trigger) {
    using Condition = MapTrigger::Condition;
    trigger.when = entry.required("when", "time").word(conditionNames, trigger.when);
    onlyFor(entry, "zone", trigger.when == Condition::Enter, "'when: enter' (an order goes 'to' a zone)");
    onlyFor(entry, "count", trigger.when == Condition::Casualties, "'when: casualties'");
    onlyFor(entry, "team", trigger.when != Condition::Time, "'when: enter' and 'when: casualties'");
    trigger.zone = trigger.when == Condition::Enter
                       ? idOf<ZoneId>(entry.required("zone", "yard"), namesOf(map.zones), "zone")
                       : ZoneId{};
    trigger.team = teamOf(entry["team"], map);
    trigger.count = entry["count"].integer({1, mostSoldiers}, 1);
    trigger.after = (trigger.when == Condition::Time ? entry.required("after", "60") : entry["after"])
                        .number(encounterTimes, 0);
}

void readEffect(const Value& entry, Map& map, MapTrigger& trigger) {
    trigger.effect = entry.required("do", "spawn").word(effectNames, trigger.effect);
    trigger.squad = idOf<SquadId>(entry.required("squad", "relief"), namesOf(map.squads), "squad");
    const bool orders = trigger.effect == MapTrigger::Effect::Order;
    onlyFor(entry, "goal", orders, "'do: order'");
    onlyFor(entry, "to", orders, "'do: order'");
    trigger.goal = readPosition(entry["goal"], map);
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
        if (entry.expectKeys(
                {"name", "when", "zone", "team", "count", "after", "do", "squad", "goal", "to"})) {
            MapTrigger trigger;
            trigger.place = entry.node().place;
            trigger.name = entry["name"].name(fmt::format("trigger_{}", map.triggers.size() + 1));
            readCondition(entry, map, trigger);
            readEffect(entry, map, trigger);
            map.triggers.push_back(std::move(trigger));
        }
    }
}

void readObjectives(const Value& objectives, Map& map) {
    for (const Value& entry : boundedList(objectives)) {
        if (entry.expectKeys({"kind", "zone", "team", "seconds"})) {
            const auto kind =
                entry.required("kind", "capture").word(objectiveKindNames, MapObjective::Kind::Capture);
            const bool holds = kind == MapObjective::Kind::Hold;
            map.objectives.push_back(
                {kind, idOf<ZoneId>(entry.required("zone", "yard"), namesOf(map.zones), "zone"),
                 teamOf(holds ? entry.required("team", "red") : entry["team"], map),
                 entry["seconds"].number({0.1, encounterTimes.max}, MapObjective::usualTime(kind)),
                 entry.node().place});
        }
    }
}

} // namespace sandtable

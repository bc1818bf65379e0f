#include "engine/fight/cast_check.hpp"
#include "engine/content/io/text.hpp"
#include <fmt/format.h>
#include <set>
#include <utility>

namespace sandtable {

namespace {

/// One that nobody uses may be a misspelt change to another. One from an included file is there for other
/// maps.
void checkFactionsAreUsed(const Map& map, std::vector<Diagnostic>& warnings) {
    const std::vector<Faction>& factions = map.rules.factions;
    for (std::size_t i = 0; i < factions.size(); ++i) {
        const auto id = FactionId::fromIndex(i);
        const bool used = std::ranges::count(map.squads, id, &MapSquad::faction) > 0 ||
                          std::ranges::count(factions, factions[i].name, &Faction::base) > 0 ||
                          std::ranges::any_of(map.triggers, [&](const MapTrigger& trigger) {
                              return trigger.change.faction == id;
                          });
        if (!used && !factions[i].stock && factions[i].place.file == map.place.file) {
            std::vector<std::string_view> others = namesOf(factions);
            others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
            warnings.push_back(
                {factions[i].place,
                 fmt::format("no squad is of the faction {}. If it was meant to change another: {}",
                             inQuotes(factions[i].name), suggestion(factions[i].name, others)),
                 Severity::Warning});
        }
    }
}

void checkOrdersOf(const Map& map, const MapSquad& squad, std::vector<Diagnostic>& warnings) {
    const auto warn = [&](const std::string& what) {
        warnings.push_back(
            {squad.place, fmt::format("squad {} {}", inQuotes(squad.name), what), Severity::Warning});
    };
    if (squad.follows && map.alliances.hostile(squad.team, map.squads[squad.follows.index()].team)) {
        warn("follows an enemy; put them on one team, or make their teams allies");
    }
    const auto hasKillZone = [&](ZoneId id) { return !map.zones[id.index()].zone.killZone.empty(); };
    if (squad.fire == ai::FireDiscipline::Ambush && std::ranges::none_of(squad.zones, hasKillZone)) {
        warn("lies in ambush with no kill zone, so it fires when an enemy comes near; give it a "
             "fortification");
    }
}

/// Whether a condition could hold, given the triggers that can fire.
bool canHold(const TriggerCondition& condition, const std::set<TriggerId>& able) {
    const auto can = [&](const TriggerCondition& part) { return canHold(part, able); };
    switch (condition.when) {
    case TriggerCondition::Kind::Trigger: return able.contains(condition.trigger);
    case TriggerCondition::Kind::All: return std::ranges::all_of(condition.parts, can);
    case TriggerCondition::Kind::Any: return std::ranges::any_of(condition.parts, can);
    default: return true;
    }
}

void checkChains(const Map& map, std::vector<Diagnostic>& warnings) {
    std::set<TriggerId> able;
    for (std::size_t before = 1; std::exchange(before, able.size()) != able.size();) {
        for (std::size_t i = 0; i < map.triggers.size(); ++i) {
            if (canHold(map.triggers[i].condition, able)) {
                able.insert(TriggerId::fromIndex(i));
            }
        }
    }
    for (std::size_t i = 0; i < map.triggers.size(); ++i) {
        if (!able.contains(TriggerId::fromIndex(i))) {
            warnings.push_back(
                {map.triggers[i].place,
                 fmt::format("trigger {} can never fire: it waits for triggers that wait for each other",
                             inQuotes(map.triggers[i].name)),
                 Severity::Warning});
        }
    }
}

} // namespace

std::vector<Diagnostic> castWarnings(const Map& map) {
    std::vector<Diagnostic> warnings;
    checkFactionsAreUsed(map, warnings);
    for (const MapSquad& squad : map.squads) {
        checkOrdersOf(map, squad, warnings);
    }
    checkChains(map, warnings);
    return warnings;
}

} // namespace sandtable

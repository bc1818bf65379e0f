#include "app/session/trigger_words.hpp"
#include "engine/content/io/text.hpp"
#include <fmt/format.h>

namespace sandtable::words {

namespace {

using ConditionKind = TriggerCondition::Kind;

std::string squadCalled(const Map& map, SquadId id) {
    return asTitle(map.squads[id.index()].name);
}

std::string doorCalled(const Map& map, ObstacleId id) {
    const std::string& name = map.obstacle(id).name;
    return name.find("door") != std::string::npos ? name : "the door " + name;
}

std::string conditionText(const Map& map, const TriggerCondition& condition) {
    const std::string team = condition.team ? asTitle(map.teams[condition.team.index()]) : "";
    const std::string whose = condition.squad ? squadCalled(map, condition.squad) : team;
    const std::string who = whose.empty() ? "anyone" : whose;
    switch (condition.when) {
    case ConditionKind::Time: return fmt::format("{:g} s have passed", condition.after);
    case ConditionKind::Enter: return fmt::format("{} is in {}", who, map.zones[condition.zone.index()].name);
    case ConditionKind::Casualties:
        return whose.empty() ? fmt::format("the dead number {}", condition.count)
                             : fmt::format("{} has lost {}", whose, condition.count);
    case ConditionKind::Alert: return fmt::format("{} is {}", who, nameOf(condition.alertness));
    case ConditionKind::Confidence: return fmt::format("{} is {}", who, nameOf(condition.confidence));
    case ConditionKind::Door:
        return fmt::format("{} is {}", doorCalled(map, condition.door), nameOf(condition.is));
    case ConditionKind::Trigger:
        return fmt::format("{} has fired{}", asTitle(map.triggers[condition.trigger.index()].name),
                           condition.count > 1 ? fmt::format(" {} times", condition.count) : "");
    case ConditionKind::All: return "all of";
    case ConditionKind::Any: return "any of";
    case ConditionKind::Not: break;
    }
    return "none of";
}

/// Lists the conditions of one trigger, and the plain ones among them that keep it from firing.
struct ConditionWalk {
    const Map& map;
    const TriggerStatus& status;
    std::vector<ConditionLine> lines{};
    std::vector<std::string> missing{};

    /// `wanted` is whether the trigger needs it to hold, or nothing if that makes no difference now.
    void visit(const TriggerCondition& condition, int depth, std::optional<bool> wanted) {
        const bool holds = status.holds(lines.size());
        const bool lasting = depth > 0 && condition.after > 0 && condition.when != ConditionKind::Time;
        const std::string text =
            conditionText(map, condition) + (lasting ? fmt::format(", for {:g} s", condition.after) : "");
        lines.push_back({text, depth, holds});
        wanted = wanted == holds ? std::nullopt : wanted;
        if (wanted && condition.parts.empty()) {
            missing.push_back(*wanted ? text : "no longer " + text);
        }
        for (const TriggerCondition& part : condition.parts) {
            visit(part, depth + 1,
                  wanted && condition.when == ConditionKind::Not ? std::optional(!*wanted) : wanted);
        }
    }
};

std::string changeText(const Map& map, const MapTrigger& trigger) {
    const ai::SquadChange& change = trigger.change;
    std::vector<std::string> parts;
    if (change.fire) {
        constexpr std::array orders{"fire freely", "only return fire", "hold fire", "lie in ambush"};
        parts.emplace_back(orders[static_cast<std::size_t>(*change.fire)]);
    }
    if (change.faction) {
        parts.push_back("fight as " + map.rules.faction(*change.faction).name);
    }
    if (change.follows) {
        parts.push_back("follow " + squadCalled(map, change.follows->squad));
    }
    if (trigger.goal) {
        parts.emplace_back("take a new goal");
    }
    if (change.zones) {
        parts.emplace_back("take new zones");
    }
    return fmt::format("{}", fmt::join(parts, " and "));
}

} // namespace

std::vector<ConditionLine> conditionLines(const Map& map, TriggerId id, const TriggerStatus& status) {
    ConditionWalk walk{map, status};
    walk.visit(map.triggers[id.index()].condition, 0, true);
    return walk.lines;
}

std::string effect(const Map& map, const MapTrigger& trigger) {
    switch (trigger.effect) {
    case MapTrigger::Effect::Spawn: return "bring on " + squadCalled(map, trigger.squad);
    case MapTrigger::Effect::Order:
        return fmt::format("send {} to {}", squadCalled(map, trigger.squad),
                           trigger.to ? map.zones[trigger.to.index()].name : "a spot on the map");
    case MapTrigger::Effect::Set:
        return "have " + squadCalled(map, trigger.squad) + " " + changeText(map, trigger);
    case MapTrigger::Effect::Door:
        return fmt::format("make {} {}", doorCalled(map, trigger.door), nameOf(trigger.state));
    case MapTrigger::Effect::Nothing: break;
    }
    return "mark the moment";
}

std::string trigger(const Map& map, TriggerId id) {
    return fmt::format("{}: {}", asTitle(map.triggers[id.index()].name),
                       effect(map, map.triggers[id.index()]));
}

std::string triggerStatus(const Map& map, const Frame& frame, TriggerId id) {
    const MapTrigger& trigger = map.triggers[id.index()];
    const TriggerStatus& status = frame.triggers[id.index()];
    if (status.fired >= trigger.repeat) {
        return trigger.repeat > 1 ? fmt::format("fired {} times", status.fired) : "fired";
    }
    const std::string before =
        status.fired > 0 ? fmt::format("fired {} of {}; ", status.fired, trigger.repeat) : "";
    if (status.due) {
        return fmt::format("{}in {:.0f} s", before, std::ceil(secondsAt(*status.due - frame.tick)));
    }
    ConditionWalk walk{map, status};
    walk.visit(trigger.condition, 0, true);
    if (walk.missing.empty()) {
        return before + "waits for its next turn";
    }
    return fmt::format(
        "{}waits until {}", before,
        fmt::join(walk.missing, trigger.condition.when == ConditionKind::Any ? ", or " : ", and "));
}

} // namespace sandtable::words

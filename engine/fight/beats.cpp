#include "engine/fight/beats.hpp"
#include <utility>

namespace sandtable {

namespace {

using ConditionKind = TriggerCondition::Kind;

bool reaches(std::optional<ai::Confidence> level, ai::Confidence wanted) {
    if (!level || wanted == ai::Confidence::Neutral) {
        return level == wanted;
    }
    return wanted < ai::Confidence::Neutral ? *level <= wanted : *level >= wanted;
}

} // namespace

Beats::Beats(const Level& level)
    : level_(&level), statuses_(level.map.triggers.size()), tracks_(statuses_.size()) {
    for (std::size_t i = 0; i < tracks_.size(); ++i) {
        const TriggerCondition& condition = level.map.triggers[i].condition;
        condition.forEach([&](const TriggerCondition& /*each*/) { tracks_[i].since.emplace_back(); });
        if (condition.when == ConditionKind::Time) {
            statuses_[i].due = tickAt(condition.after);
        }
    }
}

bool Beats::pending() const {
    return !std::ranges::equal(statuses_, level_->map.triggers, {}, &TriggerStatus::fired,
                               &MapTrigger::repeat);
}

bool Beats::holds(const Facts& facts, const TriggerCondition& condition, int round) const {
    const Map& map = level_->map;
    // With neither a squad nor a team, anyone counts who is not neutral.
    const auto counts = [&](SquadId squad) {
        const TeamId team = map.squads[squad.index()].team;
        return (!condition.squad || squad == condition.squad) &&
               (condition.team ? team == condition.team : condition.squad || map.sideOf(team));
    };
    int found = 0;
    switch (condition.when) {
    case ConditionKind::Enter:
        forEachInside(facts.field, level_->zones[condition.zone.index()],
                      [&](const Combatant& soldier) { found += counts(facts.origin(soldier.id)) ? 1 : 0; });
        return found > 0;
    case ConditionKind::Confidence:
        return reaches(facts.squads[condition.squad.index()].confidence, condition.confidence);
    case ConditionKind::Door: {
        const BarrierState state = facts.field.terrain.state(condition.door);
        return state == condition.is ||
               (condition.is == BarrierState::Open && state == BarrierState::Destroyed);
    }
    case ConditionKind::Trigger: return statuses_[condition.trigger.index()].fired >= condition.count * round;
    case ConditionKind::Time: return facts.field.tick >= tickAt(condition.after);
    default: break;
    }
    const bool alert = condition.when == ConditionKind::Alert;
    for (std::size_t i = 0; i < facts.squads.size(); ++i) {
        const SquadCensus& squad = facts.squads[i];
        const int share =
            alert ? static_cast<int>(squad.confidence && squad.awareness >= condition.alertness) : squad.dead;
        found += share > 0 && counts(SquadId::fromIndex(i)) ? share : 0;
    }
    return found >= (alert ? 1 : condition.count * round);
}

bool Beats::weigh(const Facts& facts, std::size_t index, const TriggerCondition& condition,
                  std::size_t& next) {
    const std::size_t bit = next++;
    std::size_t met = 0;
    for (const TriggerCondition& part : condition.parts) {
        met += weigh(facts, index, part, next) ? 1 : 0;
    }
    bool now = condition.when == ConditionKind::All ? met == condition.parts.size()
                                                    : (met > 0) == (condition.when == ConditionKind::Any);
    if (condition.parts.empty()) {
        const bool anew = bit == 0 && level_->map.triggers[index].every == 0;
        now = holds(facts, condition, anew ? statuses_[index].fired + 1 : 1);
    }
    std::optional<Tick>& since = tracks_[index].since[bit];
    since = now ? std::optional(since.value_or(facts.field.tick)) : std::nullopt;
    now = now && (bit == 0 || condition.when == ConditionKind::Time ||
                  facts.field.tick - *since >= tickAt(condition.after));
    statuses_[index].met |= static_cast<std::uint64_t>(now) << bit;
    return now;
}

bool Beats::advance(const Facts& facts, std::size_t index) {
    const MapTrigger& trigger = level_->map.triggers[index];
    TriggerStatus& status = statuses_[index];
    Track& track = tracks_[index];
    const Tick tick = facts.field.tick;
    if (status.fired == trigger.repeat || track.lastFired == tick) {
        return false;
    }
    status.met = 0;
    std::size_t next = 0;
    const bool met = weigh(facts, index, trigger.condition, next);
    const ConditionKind when = trigger.condition.when;
    // A count is met anew by being reached once more.
    track.lapsed =
        track.lapsed || !met || when == ConditionKind::Casualties || when == ConditionKind::Trigger;
    const bool rested =
        trigger.every > 0 ? tick >= track.lastFired + tickAt(trigger.every) - tickAt(trigger.condition.after)
                          : track.lapsed;
    if (!status.due && met && rested) {
        status.due = tick + tickAt(trigger.condition.after);
    }
    if (!status.due || *status.due > tick) {
        return false;
    }
    const bool again = ++status.fired < trigger.repeat && when == ConditionKind::Time;
    status.due = again ? std::optional(tick + tickAt(trigger.every)) : std::nullopt;
    track.lastFired = tick;
    track.lapsed = false;
    return true;
}

std::span<const TriggerId> Beats::watch(const Facts& facts) {
    firing_.clear();
    for (std::size_t before = 1; std::exchange(before, firing_.size()) != firing_.size();) {
        for (std::size_t i = 0; i < statuses_.size(); ++i) {
            if (advance(facts, i)) {
                firing_.push_back(TriggerId::fromIndex(i));
            }
        }
    }
    return firing_;
}

bool Beats::coming(SquadId squad) const {
    for (std::size_t i = 0; i < statuses_.size(); ++i) {
        const MapTrigger& trigger = level_->map.triggers[i];
        const bool resting =
            trigger.every > 0 && statuses_[i].fired < trigger.repeat && statuses_[i].holds(0);
        if (trigger.squad == squad && trigger.effect == MapTrigger::Effect::Spawn &&
            (statuses_[i].due || resting)) {
            return true;
        }
    }
    return false;
}

} // namespace sandtable

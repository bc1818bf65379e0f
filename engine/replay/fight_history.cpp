#include "engine/replay/fight_history.hpp"

namespace sandtable {
namespace {

constexpr Tick oddsInterval = 10;
constexpr std::size_t mostEntries = 300'000;

template <class T>
void cut(std::vector<Timestamped<T>>& list, Tick tick) {
    list.resize(upTo<T>(list, tick).size());
}

template <class T>
void keep(std::vector<Timestamped<T>>& list, Tick tick, const T& value) {
    if (list.size() == mostEntries) {
        list.erase(list.begin(), list.begin() + mostEntries / 3);
    }
    list.push_back({tick, value});
}

} // namespace

void FightHistory::note(const Frame& frame) {
    first_ = hashes_.empty() ? frame.tick : first_;
    hashes_.push_back(frame.hash);
    result_ = frame.result;
    for (const ai::SquadSnapshot& squad : frame.minds.squads) {
        SquadRecord& record = squads_[squad.id];
        if (record.states.empty() || record.states.back().value.state != squad.state) {
            record.states.push_back({frame.tick, {squad.state, squad.reason}});
        }
        if (frame.tick % oddsInterval == 0) {
            record.odds.push_back({frame.tick, std::max(squad.odds, 0.01F)});
        }
        record.lastSeen = frame.tick;
        for (const SoldierId id : squad.members) {
            lastSquads_.resize(std::max<std::size_t>(lastSquads_.size(), id.value));
            lastSquads_[id.index()] = squad.id;
        }
    }
    if (!frame.objectives.empty() && (frame.tick % oddsInterval == 0 || frame.result)) {
        keep(objectives_, frame.tick, frame.objectives);
    }
    for (const ai::Decision& decision : frame.decisions) {
        keep(decisions_, frame.tick, decision);
    }
    for (const Event& event : frame.events) {
        if (event.type == EventType::Death || event.type == EventType::Throw ||
            event.type == EventType::Explosion || event.joined || event.trigger || event.obstacle) {
            keep(landmarks_, frame.tick, event);
        }
        if (event.type == EventType::Split) {
            origins_[event.joined] = origin(event.left);
        }
    }
}

void FightHistory::forgetAfter(Tick tick) {
    result_.reset();
    hashes_.resize(static_cast<std::size_t>(std::max(std::min(tick, last()) - first_ + 1, 0)));
    cut(decisions_, tick);
    cut(landmarks_, tick);
    cut(objectives_, tick);
    for (auto& entry : squads_) {
        cut(entry.second.states, tick);
        cut(entry.second.odds, tick);
        entry.second.lastSeen = std::min(entry.second.lastSeen, tick);
    }
    std::erase_if(squads_, [](const auto& entry) { return entry.second.states.empty(); });
}

} // namespace sandtable

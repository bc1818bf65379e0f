#include "app/session/history.hpp"

namespace sandtable {
namespace {

constexpr Tick oddsInterval = 10;

template <class T>
std::size_t bytesOf(const std::vector<T>& list) {
    return list.capacity() * sizeof(T);
}

std::size_t bytesOf(const Frame& frame) {
    std::size_t bytes = sizeof(Frame) + bytesOf(frame.soldiers) + bytesOf(frame.minds.soldiers) +
                        bytesOf(frame.minds.squads) + bytesOf(frame.events) + bytesOf(frame.decisions);
    for (const ai::SoldierSnapshot& mind : frame.minds.soldiers) {
        bytes += bytesOf(mind.beliefs) + bytesOf(mind.path) + bytesOf(mind.spots) + bytesOf(mind.arcs) +
                 bytesOf(mind.weapons.options);
    }
    return bytes;
}

} // namespace

void History::add(Frame frame) {
    for (const ai::SquadSnapshot& squad : frame.minds.squads) {
        SquadRecord& record = squads_[squad.id];
        if (record.states.empty() || record.states.back().value.state != squad.state) {
            record.states.push_back({frame.tick, {squad.state, squad.reason}});
        }
        if (frame.tick % oddsInterval == 0) {
            record.odds.push_back({frame.tick, squad.odds});
        }
        record.lastSeen = frame.tick;
    }
    lastSquads_.resize(frame.soldiers.size());
    for (const ai::SoldierSnapshot& mind : frame.minds.soldiers) {
        lastSquads_[mind.id.index()] = mind.squad;
    }
    for (const ai::Decision& decision : frame.decisions) {
        decisions_.push_back({frame.tick, decision});
    }
    for (const Event& event : frame.events) {
        if (event.type == EventType::Death || event.type == EventType::Throw ||
            event.type == EventType::Explosion || event.joined) {
            landmarks_.push_back({frame.tick, event});
        }
        if (event.type == EventType::Split) {
            origins_[event.joined] = origin(event.left);
        }
    }
    bytes_ += bytesOf(frame);
    frames_.push_back(std::move(frame));
    while (bytes_ > budget_ && frames_.size() > 2) {
        bytes_ -= bytesOf(frames_.front());
        frames_.pop_front();
    }
}

} // namespace sandtable

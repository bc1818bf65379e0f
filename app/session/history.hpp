#pragma once

#include "engine/fight/frame.hpp"

#include <deque>
#include <map>

namespace sandtable {

/// Something that was noted at a tick.
template <class T>
struct Dated {
    Tick tick = 0;
    T value;
};

/// How one squad has fared.
struct SquadRecord {
    struct Phase {
        std::optional<ai::SquadState> state;
        ai::Reason reason = ai::Reason::None;
    };

    std::vector<Dated<Phase>> states; ///< Each lasts until the next, or until `lastSeen`.
    std::vector<Dated<float>> odds;
    Tick lastSeen = 0;
};

/// The frames of a fight so far. The oldest go when they pass the memory budget; the squads' records,
/// decisions and notable events stay.
class History {
public:
    explicit History(std::size_t budgetBytes = std::size_t{400} << 20U) : budget_(budgetBytes) {}

    /// Frames come in order of tick, with none left out.
    void add(Frame frame);

    Tick first() const { return frames_.front().tick; }
    Tick last() const { return frames_.back().tick; }
    /// The nearest frame that is kept.
    const Frame& at(Tick tick) const {
        return frames_[static_cast<std::size_t>(std::clamp(tick, first(), last()) - first())];
    }

    const std::map<SquadId, SquadRecord>& squads() const { return squads_; }
    std::span<const Dated<ai::Decision>> decisions() const { return decisions_; }
    /// The squad of the map that a squad has split from, however remotely; otherwise itself.
    SquadId origin(SquadId id) const { return origins_.contains(id) ? origins_.at(id) : id; }
    /// The squad that a soldier was in when he was last alive.
    SquadId lastSquadOf(SoldierId id) const { return lastSquads_[id.index()]; }
    /// Deaths, throws, explosions, merges and splits.
    std::span<const Dated<Event>> landmarks() const { return landmarks_; }

private:
    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::deque<Frame> frames_;
    std::map<SquadId, SquadRecord> squads_;
    std::map<SquadId, SquadId> origins_;
    std::vector<SquadId> lastSquads_; ///< By soldier.
    std::vector<Dated<ai::Decision>> decisions_;
    std::vector<Dated<Event>> landmarks_;
};

/// The part of a list in order of tick that is not later than `tick`.
template <class T>
std::span<const Dated<T>> upTo(std::span<const Dated<T>> list, Tick tick) {
    return {list.begin(), std::partition_point(list.begin(), list.end(),
                                               [&](const Dated<T>& item) { return item.tick <= tick; })};
}

} // namespace sandtable

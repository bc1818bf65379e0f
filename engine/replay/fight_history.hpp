#pragma once

#include "engine/fight/frame.hpp"

#include <map>

namespace sandtable {

/// Something that was noted at a tick.
template <class T>
struct Timestamped {
    Tick tick = 0;
    T value;
};

/// The part of a list in order of tick that is not later than `tick`.
template <class T>
std::span<const Timestamped<T>> upTo(std::span<const Timestamped<T>> list, Tick tick) {
    return {list.begin(), std::partition_point(list.begin(), list.end(), [&](const Timestamped<T>& item) {
                return item.tick <= tick;
            })};
}

/// How one squad has fared.
struct SquadRecord {
    struct Phase {
        std::optional<ai::SquadState> state;
        ai::Reason reason = ai::Reason::None;
    };

    std::vector<Timestamped<Phase>> states; ///< Each lasts until the next, or until `lastSeen`.
    std::vector<Timestamped<float>> odds;
    Tick lastSeen = 0;
};

/// What a timeline and a log need of a whole fight, at hand without unpacking any frame.
class FightHistory {
public:
    /// Frames come in order of tick, with none left out. An outline is enough.
    void note(const Frame& frame);
    void forgetAfter(Tick tick);

    Tick last() const { return first_ + static_cast<Tick>(hashes_.size()) - 1; }
    /// Nothing for a tick that was never noted.
    std::optional<std::uint64_t> hashAt(Tick tick) const {
        return tick >= first_ && tick <= last()
                   ? std::optional(hashes_[static_cast<std::size_t>(tick - first_)])
                   : std::nullopt;
    }
    const std::optional<Result>& result() const { return result_; }
    const std::map<SquadId, SquadRecord>& squads() const { return squads_; }
    /// The latest few hundred thousand.
    std::span<const Timestamped<ai::Decision>> decisions() const { return decisions_; }
    /// A few times a second.
    std::span<const Timestamped<std::vector<ObjectiveStatus>>> objectives() const { return objectives_; }
    /// Deaths, throws, explosions, merges, splits and triggers.
    std::span<const Timestamped<Event>> landmarks() const { return landmarks_; }
    /// The squad of the map that a squad has split from, however remotely; otherwise itself.
    SquadId origin(SquadId id) const { return origins_.contains(id) ? origins_.at(id) : id; }
    /// The squad that a soldier was in when he was last alive; none if he never was.
    SquadId lastSquadOf(SoldierId id) const {
        return id.index() < lastSquads_.size() ? lastSquads_[id.index()] : SquadId{};
    }

private:
    Tick first_ = 0;
    std::vector<std::uint64_t> hashes_;
    std::optional<Result> result_;
    std::map<SquadId, SquadRecord> squads_;
    std::map<SquadId, SquadId> origins_;
    std::vector<SquadId> lastSquads_; ///< By soldier.
    std::vector<Timestamped<ai::Decision>> decisions_;
    std::vector<Timestamped<Event>> landmarks_;
    std::vector<Timestamped<std::vector<ObjectiveStatus>>> objectives_;
};

} // namespace sandtable

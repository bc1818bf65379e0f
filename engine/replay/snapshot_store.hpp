#pragma once

#include "engine/fight/fight.hpp"

#include <map>

namespace sandtable {

/// Snapshots of one fight at even intervals, so that running it again can start near any tick. Copies of a
/// store share the snapshots.
class SnapshotStore {
public:
    static constexpr std::size_t defaultBudget = std::size_t{200} << 20U;

    /// Whenever the snapshots pass `budget` bytes, the interval doubles and every other one goes.
    explicit SnapshotStore(std::size_t budget = defaultBudget) : budget_(budget) {}

    /// Saves the fight if a snapshot is due. Call it after a step, before that tick's changes are made. A
    /// fight that keeps no decisions is passed over, since the frames that followed would lack them.
    void offer(const Fight& fight);
    void forgetAfter(Tick tick);

    /// The latest that is not after a tick; null if there is none.
    const FightSnapshot* latestBy(Tick tick) const;
    Tick interval() const { return interval_; }
    std::size_t bytes() const;

private:
    struct Entry {
        std::shared_ptr<const FightSnapshot> snapshot;
        std::size_t bytes = 0;
    };

    std::size_t budget_;
    Tick interval_ = 2 * ticksPerSecond;
    std::map<Tick, Entry> entries_;
};

} // namespace sandtable

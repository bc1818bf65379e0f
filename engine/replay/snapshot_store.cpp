#include "engine/replay/snapshot_store.hpp"

#include "engine/fight/fight_snapshot.hpp"

namespace sandtable {

void SnapshotStore::offer(const Fight& fight) {
    // A fight that has timed out may go on in a branch, so its last tick is no place to start from.
    if (fight.tick() % interval_ != 0 || fight.over() || !fight.options().keepDecisions ||
        entries_.contains(fight.tick())) {
        return;
    }
    if (const std::shared_ptr<const FightSnapshot> snapshot = fight.save()) {
        entries_[fight.tick()] = {snapshot, snapshot->bytes()};
    }
    while (bytes() > budget_ && entries_.size() > 1) {
        interval_ *= 2;
        std::erase_if(entries_, [&](const auto& entry) { return entry.first % interval_ != 0; });
    }
}

void SnapshotStore::forgetAfter(Tick tick) {
    entries_.erase(entries_.upper_bound(tick), entries_.end());
}

const FightSnapshot* SnapshotStore::latestBy(Tick tick) const {
    const auto later = entries_.upper_bound(tick);
    return later != entries_.begin() ? std::prev(later)->second.snapshot.get() : nullptr;
}

std::size_t SnapshotStore::bytes() const {
    std::size_t total = 0;
    for (const auto& entry : entries_) {
        total += entry.second.bytes;
    }
    return total;
}

} // namespace sandtable

#include "engine/replay/rerun.hpp"

#include "engine/fight/fight_snapshot.hpp"

namespace sandtable {

Rerun::Rerun(const Recording& recording, const FightOptions& options)
    : fight_(recording.roster().sharedLevel(), options) {
    compare(recording);
}

void Rerun::skipToward(const Recording& recording, Tick tick) {
    const FightSnapshot* snapshot = trustsSnapshots_ ? recording.snapshots().latestBy(tick) : nullptr;
    if (fight_.tick() > tick || (snapshot != nullptr && snapshot->tick() > fight_.tick())) {
        restart(recording, snapshot);
        compare(recording);
    }
}

void Rerun::restart(const Recording& recording, const FightSnapshot* snapshot) {
    fromSnapshot_ = snapshot != nullptr;
    fight_ = fromSnapshot_ ? Fight(*snapshot, fight_.options())
                           : Fight(recording.roster().sharedLevel(), fight_.options());
    const std::span<const Change> changes = recording.changes();
    applied_ = static_cast<std::size_t>(std::ranges::lower_bound(changes, fight_.tick(), {}, &Change::tick) -
                                        changes.begin());
    difference_.reset();
}

void Rerun::step(const Recording& recording) {
    if (difference_ || fight_.over()) {
        difference_ = difference_.value_or(fight_.tick() + 1);
        return;
    }
    const std::span<const Change> changes = recording.changes();
    for (; applied_ < changes.size() && changes[applied_].tick <= fight_.tick(); ++applied_) {
        fight_.apply(changes[applied_].what);
    }
    fight_.step();
    compare(recording);
    if (!difference_) {
        recording.snapshots().offer(fight_);
    }
}

void Rerun::compare(const Recording& recording) {
    const auto differs = [&] {
        const std::uint64_t hash = fight_.summary().hash;
        return recording.history().hashAt(fight_.tick()).value_or(hash) != hash;
    };
    // A script that takes the length of a list with holes can tell a copy from the original.
    if (fromSnapshot_ && differs()) {
        trustsSnapshots_ = false;
        restart(recording, nullptr);
    }
    if (differs()) {
        difference_ = fight_.tick();
    }
}

} // namespace sandtable

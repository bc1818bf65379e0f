#include "engine/replay/rerun.hpp"

namespace sandtable {

Rerun::Rerun(const Recording& recording, const FightOptions& options)
    : fight_(recording.roster().sharedLevel(), options) {
    compare(recording);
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
}

void Rerun::compare(const Recording& recording) {
    if (recording.history().hashAt(fight_.tick()).value_or(fight_.summary().hash) != fight_.summary().hash) {
        difference_ = fight_.tick();
    }
}

} // namespace sandtable

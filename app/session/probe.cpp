#include "app/session/probe.hpp"

namespace sandtable {

bool Probe::update(const Branch& branch, Tick tick, SoldierId soldier) {
    if (!reading_) {
        return true;
    }
    reading_->rating.reset();
    const Recording& recording = branch.recording();
    if (recording.level().map.host || recording.at(tick).mind(soldier) == nullptr) {
        reading_->excuse =
            recording.level().map.host ? "A capture cannot be probed" : "Select a living soldier";
        return true;
    }
    const Fight* fight = tick == recording.last() ? branch.fight() : nullptr;
    if (fight == nullptr) {
        if (!rerun_) {
            // With decisions kept, the snapshots that it leaves behind serve a branch too.
            rerun_.emplace(recording,
                           FightOptions{recording.options().seed, recording.options().timeLimit, true});
        }
        rerun_->skipToward(recording, tick);
        if (const std::optional<Tick> difference = rerun_->difference()) {
            reading_->excuse = cannotReproduce(recording, *difference);
            return true;
        }
        if (rerun_->fight().tick() < tick) {
            rerun_->step(recording);
            reading_->excuse = "Re-simulating…";
            return false;
        }
        fight = &rerun_->fight();
    }
    reading_->rating = fight->probe(soldier, {reading_->place, reading_->height});
    reading_->excuse = reading_->rating ? "" : "Nobody can stand here";
    return true;
}

} // namespace sandtable

#pragma once

#include "engine/replay/recording.hpp"

namespace sandtable {

/// Runs a recorded fight again, checks each tick against the recording, and adds to its snapshots on the way.
/// Every call must be given a recording of the same fight.
class Rerun {
public:
    /// It begins at the start. Only the time limit and the keeping of decisions may differ from the
    /// recording's options.
    Rerun(const Recording& recording, const FightOptions& options);

    /// Goes back or ahead to wherever leaves the fewest steps to a tick: the latest snapshot, the start, or
    /// where it is.
    void skipToward(const Recording& recording, Tick tick);
    /// One tick on, unless it has already differed. If it differs after a snapshot it goes back to the start,
    /// and uses snapshots no more.
    void step(const Recording& recording);

    /// The first tick at which this build did not do what the recording shows.
    std::optional<Tick> difference() const { return difference_; }
    Fight& fight() { return fight_; }
    const Fight& fight() const { return fight_; }

private:
    /// From the start if there is no snapshot.
    void restart(const Recording& recording, const FightSnapshot* snapshot);
    void compare(const Recording& recording);

    Fight fight_;
    std::size_t applied_ = 0;
    std::optional<Tick> difference_;
    bool fromSnapshot_ = false;
    bool trustsSnapshots_ = true;
};

} // namespace sandtable

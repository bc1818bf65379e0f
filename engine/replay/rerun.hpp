#pragma once

#include "engine/replay/recording.hpp"

namespace sandtable {

/// Runs a recorded fight again from its start, and checks each tick against the recording.
class Rerun {
public:
    /// Only the time limit and the keeping of decisions may differ from the recording's options.
    Rerun(const Recording& recording, const FightOptions& options);

    /// One tick on, unless it has already differed. `recording` must be the same fight as before.
    void step(const Recording& recording);

    /// The first tick at which this build did not do what the recording shows.
    std::optional<Tick> difference() const { return difference_; }
    Fight& fight() { return fight_; }
    const Fight& fight() const { return fight_; }

private:
    void compare(const Recording& recording);

    Fight fight_;
    std::size_t applied_ = 0;
    std::optional<Tick> difference_;
};

} // namespace sandtable

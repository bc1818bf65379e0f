#pragma once

#include "engine/replay/recording.hpp"

namespace sandtable {

struct LogFilter {
    std::string text; ///< Words that must all appear, in any case.
    SoldierId soldier;
    SquadId squad;
    std::optional<std::size_t> kind; ///< A position in `decisionKinds`.

    friend bool operator==(const LogFilter&, const LogFilter&) = default;
};

/// The decisions of a fight that pass a filter. It looks at each only once while the filter stays the same.
class DecisionLog {
public:
    /// Positions in the history's decisions, oldest first.
    std::span<const std::size_t> matches(const Recording& recording, const LogFilter& filter);

private:
    LogFilter filter_;
    std::vector<std::size_t> matches_;
    std::size_t examined_ = 0;
    std::optional<std::uint64_t> lastHash_; ///< Tells when it is shown a different fight.
    Tick lastTick_ = 0;
};

} // namespace sandtable

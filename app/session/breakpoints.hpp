#pragma once

#include "engine/replay/fight_history.hpp"

#include <bitset>

namespace sandtable {

enum class BreakpointKind : std::uint8_t { Death, Throw, Flank, StateChange, ConfidenceChange };
inline constexpr std::array<const char*, 5> happeningNames{
    "A death", "A throw", "A flank", "A change of squad state", "A change of confidence"};

/// What playback pauses on.
struct Breakpoints {
    std::bitset<happeningNames.size()> on;
    bool selectionOnly = false; ///< The selected soldier, and his squad's state.

    /// What the next and previous event go to.
    static Breakpoints notable() { return {0b01111, false}; }
};

struct BreakpointHit {
    BreakpointKind happening;
    SoldierId soldier; ///< None for a squad.
};

/// What there is to pause on at one tick.
std::optional<BreakpointHit> stopAt(const FightHistory& history, Tick tick, const Breakpoints& breakpoints,
                                    SoldierId selected, SquadId selectedSquad);

} // namespace sandtable

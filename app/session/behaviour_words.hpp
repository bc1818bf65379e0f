#pragma once

#include "engine/fight/frame.hpp"

namespace sandtable::words {

/// One row of a soldier's table of actions, in words.
struct ActionLine {
    std::string name;     ///< As in "hold_spot".
    std::string channels; ///< As in "legs and eyes".
    ai::ActionState state = ai::ActionState::Declined;
    std::string why; ///< Its own reason, or for one that is held up, the action that has its channel.
};

/// In order of priority: the actions that run or are suspended, and all the higher ones that did not take
/// him. It is empty for a recording that holds no actions.
std::vector<ActionLine> actionLines(const Frame& frame, const ai::SoldierSnapshot& mind);

/// "running: bounding forward in halves"
std::string manoeuvreStatus(const ai::ManoeuvreReport& report);
/// Its reason alone; empty if it gave none.
std::string manoeuvreReason(const ai::ManoeuvreReport& report);
/// "way round 0.50, upper hand 2.00, times weight 2"; empty if it has no terms.
std::string manoeuvreTerms(const ai::ManoeuvreReport& report);

/// The position queries of a soldier's squad that bear on him.
std::vector<const ai::PositionSearch*> positionSearchesFor(const Frame& frame,
                                                           const ai::SoldierSnapshot& mind);

} // namespace sandtable::words

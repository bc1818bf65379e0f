#pragma once

#include "engine/content/map/map.hpp"
#include "engine/fight/frame.hpp"

namespace sandtable::words {

/// One condition of a trigger, at one moment.
struct ConditionLine {
    std::string text; ///< "Blue is in bridge", or "all of" for one that joins the lines below it.
    int depth = 0;
    bool holds = false;
};

/// Each comes before its own parts.
std::vector<ConditionLine> conditionLines(const Map& map, TriggerId id, const TriggerStatus& status);
/// "Relief arrives"
std::string effect(const Map& map, const MapTrigger& trigger);
/// "Radio call: Relief arrives"
std::string trigger(const Map& map, TriggerId id);
/// "fired", "in 3 s", or "waits until" and the conditions that are still false.
std::string triggerStatus(const Map& map, const Frame& frame, TriggerId id);

} // namespace sandtable::words

#pragma once

#include "engine/fight/frame.hpp"

namespace sandtable {

/// Turns a fight into JSON Lines, each with the events since the line before.
class Trace {
public:
    Trace(const Map& map, Tick every) : map_(map), every_(every) {}

    /// Call for every tick, in order, before asking for its line.
    void addEvents(Tick tick, std::span<const Event> events);
    bool due(Tick tick) const { return tick % every_ == 0; }
    /// Ends in a newline.
    std::string line(const Frame& frame);

private:
    const Map& map_;
    Tick every_;
    std::vector<std::pair<Tick, Event>> events_;
};

} // namespace sandtable

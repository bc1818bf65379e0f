#pragma once

#include "engine/plan/floor_plan.hpp"
#include "engine/replay/recording.hpp"

namespace sandtable {

/// The storey with the most shooting in the seconds up to `tick`, or else with the most soldiers.
Storey busiestStorey(const Recording& recording, Tick tick);

/// The storey on show, which the fight view, the editor and the Lab share. It follows the selected soldier
/// up and down, and the user's own choice holds until that soldier next changes storey.
class StoreyChoice {
public:
    Storey shown() const { return shown_; }

    void show(Storey storey) { shown_ = pinned_ ? shown_ : std::clamp(storey, 0, highestStorey); }

    /// Shows this storey from now on, whatever else happens.
    void pin(Storey storey) {
        show(storey);
        pinned_ = true;
    }

    /// Call before each picture of a fight on a map with `count` storeys. `selected` may be null.
    void follow(const Map& map, int count, const SoldierFrame* selected);

private:
    Storey shown_ = 0;
    bool pinned_ = false;
    SoldierId followed_;
    Storey followedOn_ = 0;
};

} // namespace sandtable

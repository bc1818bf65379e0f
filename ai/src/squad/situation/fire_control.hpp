#pragma once

#include "squad/situation/party.hpp"

namespace sandtable::ai {

/// Decides whether a squad may fire, by its `FireDiscipline`. Once something has freed its weapons, they stay
/// free until the fight has died down.
class FireControl {
public:
    /// Call on each thought. Returns whether their weapons have been freed on this one.
    bool think(const Context& ctx, const Party& party);
    /// Why they may not fire, if so. `escorting` is whether they have a leader in the fight.
    Reason holds(const SquadDef& def, bool escorting) const;

    void serialise(auto& w) {
        w("free", free_);
        w("last_cue", lastCue_);
    }

private:
    bool free_ = false;
    Moment lastCue_;
};

} // namespace sandtable::ai

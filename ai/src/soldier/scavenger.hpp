#pragma once

#include "soldier/mover.hpp"

namespace sandtable::ai {

/// Fetches ammunition, or drops a weapon for a better one, when that is worth the risk. The soldier's task
/// resumes afterwards.
class Scavenger {
public:
    void think(const Context& ctx, const Self& self, Mover& mover);
    /// Walks to the thing and takes it. False when he is not fetching anything.
    bool act(const Context& ctx, const Self& self, Mover& mover, Intent& intent);
    void giveUp(const Context& ctx);

    bool fetching() const { return goal_.has_value(); }

private:
    std::optional<Loot> goal_;
    WeaponId discard_; ///< To make room.
    Moment deadline_;
    Moment nextLook_;
    FixedList<PickupId, 4> failed_;
};

} // namespace sandtable::ai

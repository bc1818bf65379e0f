#pragma once

#include "soldier/self.hpp"

namespace sandtable::ai {

/// Where round his spot a soldier stands on one step.
struct Pose {
    Vec3 feet;
    Stance stance = Stance::Stand;
    Reason sheltering = Reason::None; ///< Why he is not out to fire.
};

/// Shifts a soldier round his spot: out to fire, back to hide, and a step farther back to reload.
class Posture {
public:
    /// Call on each step that he is on the move.
    void leave(Moment now) { change(true, now); }
    /// `mustStand` keeps him out, as for a throw, and `recovering` keeps him down.
    Pose pose(const Context& ctx, const Self& self, const CoverSlot& spot, bool mustStand, bool recovering);

private:
    void change(bool out, Moment now) {
        out_ = out;
        since_ = now;
        stretch_ = 0;
    }
    void cycle(const Context& ctx, const Self& self);
    Pose inTheOpen(const Context& ctx, const Self& self, const CoverSlot& spot);

    bool out_ = true;
    bool pinned_ = false;
    bool kneeling_ = false;
    float stretch_ = 0; ///< Scales this phase's length; 0 until drawn.
    Moment since_;
    Moment kneelChecked_;
    Moment caughtHiding_;
};

} // namespace sandtable::ai

#pragma once

#include "soldier/body/self.hpp"

namespace sandtable::ai {

/// Where round his spot a soldier stands on one step.
struct Pose {
    Vec3 feet;
    Stance stance = Stance::Stand;
    Reason sheltering = Reason::None; ///< Why he is not out to fire.
};

enum class PoseWish : std::uint8_t {
    Fight,    ///< He comes out to fire and ducks in turn.
    StandOut, ///< As for a throw.
    KeepDown, ///< As with a wound.
};

/// Shifts a soldier round his spot: out to fire, back to hide, and a step farther back to reload.
class Posture {
public:
    /// Call on each step that he is on the move.
    void leave(Moment now) { change(true, now); }
    Pose pose(const Context& ctx, const Self& self, const CoverSlot& spot, PoseWish wish);

    void serialise(auto& w) {
        w("out", out_);
        w("pinned", pinned_);
        w("kneeling", kneeling_);
        w("stretch", stretch_);
        w("since", since_);
        w("kneel_checked", kneelChecked_);
        w("caught_hiding", caughtHiding_);
    }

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

#pragma once

#include "soldier/body/controls.hpp"
#include "soldier/body/orders.hpp"

namespace sandtable::ai {

/// Holds a soldier to the stance of his rank, and for a moment after the order has lapsed: a burst that is
/// passing over the front rank has to end first.
class RankStance {
public:
    /// Call on each step, once his actions have run.
    void keep(const Context& ctx, Rank ordered, Moment lastShot, Controls& controls) {
        constexpr Seconds burstOver = 0.4F;
        if (ordered != Rank::Any &&
            (ordered == held_ || held_ != Rank::Kneeling || ctx.since(ordered_) > burstOver)) {
            held_ = ordered;
            ordered_ = ctx.now;
        } else if (ctx.since(ordered_) > burstOver) {
            held_ = Rank::Any;
        }
        if (held_ == Rank::Kneeling && !controls.interrupted) {
            controls.intent.stance = Stance::Crouch;
            controls.intent.sprint = false;
        } else if (held_ == Rank::Standing &&
                   (controls.weaponDown == Reason::None || ctx.since(lastShot) < burstOver)) {
            controls.intent.stance = Stance::Stand;
        }
    }

    void serialise(auto& w) {
        w("held", held_);
        w("ordered", ordered_);
    }

private:
    Rank held_ = Rank::Any;
    Moment ordered_;
};

} // namespace sandtable::ai

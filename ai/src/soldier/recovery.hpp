#pragma once

#include "soldier/self.hpp"
#include <utility>

namespace sandtable::ai {

/// Self-preservation: a hit that leaves a soldier low on health keeps him down for a while. His role resumes
/// afterwards.
class Recovery {
public:
    void sense(const Senses& senses) {
        fullHealth_ = std::max(fullHealth_, senses.body.health + senses.damage);
        hit_ = hit_ || senses.damage > 0;
    }

    /// True if he has just had to go to ground. One who is running for his life runs on.
    bool begins(const Context& ctx, const Self& self) {
        const bool hurt =
            std::exchange(hit_, false) && self.body().health < fullHealth_ * ctx.tuning.lowHealth;
        if (self.order.mission == Mission::Fleeing) {
            ends_ = {};
            return false;
        }
        if (!hurt || ctx.since(ends_) < 2 * ctx.tuning.recoverTime || ctx.tuning.recoverTime <= 0) {
            return false;
        }
        ends_ = ctx.now + ctx.tuning.recoverTime;
        self.voice.shout(ctx.now, Callout::Wounded);
        announce(ctx, self.author, Reason::BadlyHurt, {Action::Recover, 0, {}});
        return true;
    }

    bool active(Moment now) const { return now < ends_; }

private:
    float fullHealth_ = 0;
    bool hit_ = false;
    Moment ends_;
};

} // namespace sandtable::ai

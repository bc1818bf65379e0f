#pragma once

#include "perception/memory.hpp"

#include <sandtable/ai/random.hpp>
#include <sandtable/ai/snapshot.hpp>

namespace sandtable::ai {

/// Where a soldier points his weapon: he turns at a limited rate, and his error settles with time on target.
class Aim {
public:
    void face(Degrees heading) { heading_ = heading; }
    /// Turns toward a direction with no error, and lets go of the target a little.
    void look(const Context& ctx, Degrees heading, Degrees pitch = 0);
    /// Follows a threat, or the place where he is expected to show himself.
    void track(const Context& ctx, const Senses& senses, const Threat& threat, float skill, Random& random);
    /// Starts the wait for a good aim anew.
    void shotFired(Moment now) { waitingSince_ = now; }

    /// What still stands between the soldier and a shot, if anything.
    Reason hindrance() const { return hindrance_; }
    Degrees heading() const { return heading_ + offset_.x; }
    Degrees pitch() const { return pitch_ + offset_.y; }
    const AimReading& reading() const { return reading_; }

private:
    bool turnTo(const Context& ctx, Degrees heading, Degrees pitch);
    void wander(const Context& ctx, Random& random);

    Degrees heading_ = 0;
    Degrees pitch_ = 0;
    Vec2 offset_; ///< The error of this step, in heading and pitch.
    Vec2 drift_;  ///< The direction of that error, in standard deviations.
    Moment nextDrift_;
    SoldierId target_;
    Seconds onTarget_ = 0;
    Moment reacted_;
    Moment lastTracked_;
    Moment waitingSince_;
    Moment lastHit_;
    Reason hindrance_ = Reason::NoTarget;
    AimReading reading_;
};

} // namespace sandtable::ai

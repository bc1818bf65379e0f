#pragma once

#include "context.hpp"

#include <sandtable/ai/ballistics.hpp>
#include <sandtable/ai/snapshot.hpp>

namespace sandtable::ai {

struct ArcPlan {
    Reason veto = Reason::ArcBlocked;
    Degrees heading = 0;
    Degrees pitch = 0; ///< Of the launch, which may be above the aim.
    float power = 1;
    Vec3 blast; ///< Where it should go off.
    void serialise(auto& w) {
        w("veto", veto);
        w("heading", heading);
        w("pitch", pitch);
        w("power", power);
        w("blast", blast);
    }
};

using ArcTrials = FixedList<ArcTrial, 16>;

struct ArcRequest {
    WeaponMode weapon;
    Vec3 from;
    Vec3 target; ///< His feet.
    Vec2 targetVelocity;
    bool stepsAside = false; ///< The thrower has a wall to get behind, so the blast may be near him.
};

/// Searches for a lob that goes off near the target and in sight of him, and that a small slip would not
/// bounce back: first straight at him, low and high, then to either side, as through a window.
ArcPlan planArc(const Context& ctx, const ArcRequest& request, ArcTrials& trials);

} // namespace sandtable::ai

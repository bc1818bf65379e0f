#pragma once

#include "soldier/body/controls.hpp"
#include "soldier/body/orders.hpp"

namespace sandtable::ai {

/// Keeps a soldier low who sneaks or lies in ambush. Call it on each step, once his actions have run. `toGo`
/// is the way that is left to his spot.
inline void keepLow(const Orders& orders, Metres toGo, Controls& controls) {
    constexpr Metres longestCrawl = 12;
    if (controls.interrupted) {
        return;
    }
    controls.intent.lurk = orders.briefing.holdsFire == Reason::LyingInWait &&
                           orders.move.role != Role::Marcher && toGo < longestCrawl;
    if (controls.intent.lurk || orders.move.sneaks) {
        controls.intent.stance = Stance::Crouch;
        controls.intent.sprint = false;
    }
}

} // namespace sandtable::ai

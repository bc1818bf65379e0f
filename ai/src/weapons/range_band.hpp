#pragma once

#include "context.hpp"

namespace sandtable::ai {

/// The distances from an enemy at which a soldier's strongest weapon is of use.
struct RangeBand {
    Metres nearest = 0;
    Metres ideal = 1e6F;
    Metres farthest = 0; ///< 0 when he has nothing to fight with.
    bool needsDryGround = false;

    /// Whether he has only a weapon to strike with.
    bool handToHand() const { return farthest > 0 && farthest < 3; }
    void serialise(auto& w) {
        w("nearest", nearest);
        w("ideal", ideal);
        w("farthest", farthest);
        w("needs_dry_ground", needsDryGround);
    }
};

RangeBand rangeBandOf(const Context& ctx, std::span<const CarriedWeapon> carried);

} // namespace sandtable::ai

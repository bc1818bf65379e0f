#pragma once

#include "soldier/body/self.hpp"
#include "weapons/range_band.hpp"

namespace sandtable::ai {

/// Why a soldier has no cause to think about his distance from his target, if he has none.
inline Reason whyIgnoreRange(const Self& self, const RangeBand& band) {
    if (!self.orders.move.posted() || self.target == nullptr) {
        return self.target == nullptr ? Reason::NoTarget : Reason::NoOrders;
    }
    if (self.orders.briefing.holdsFire != Reason::None) {
        return self.orders.briefing.holdsFire;
    }
    if (band.farthest <= 0) {
        return Reason::NoAmmo;
    }
    return self.orders.briefing.mission == Mission::Fleeing ? Reason::Fleeing : Reason::None;
}

/// Whether he may leave his post to get nearer to a target that is so far off.
inline bool mayCloseIn(const Self& self, Metres range) {
    constexpr Metres lungeRange = 12; // Even a soldier who must hold his post goes for an enemy this near.
    return self.orders.move.mayHunt || range < (self.orders.move.staysOnCourse ? lungeRange / 4 : lungeRange);
}

} // namespace sandtable::ai

#pragma once

#include "soldier/body/self.hpp"

namespace sandtable::ai {

/// Whether soldiers must take turns at a link.
inline bool takesOneAtATime(const RouteLink& link) {
    constexpr Metres wideEnoughForTwo = 2;
    return link.kind != LinkKind::Door || link.width < wideEnoughForTwo;
}

/// Whether one whose turn it is not has come as near to a link as he should. `heading` is a unit vector.
bool nearEnoughToWait(const Self& self, LinkTurn turn, Metres toGo, Vec2 heading);
/// Where to stand while others come over a link from `exit` to `entry`: to one side, if there is room.
Vec3 placeToGiveWay(const Context& ctx, Vec3 from, Vec3 entry, Vec3 exit);

} // namespace sandtable::ai

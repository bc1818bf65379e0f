#include "soldier/body/queueing.hpp"

namespace sandtable::ai {

bool nearEnoughToWait(const Self& self, LinkTurn turn, Metres toGo, Vec2 heading) {
    constexpr Metres elbowRoom = 1;
    if (toGo < (turn == LinkTurn::GiveWay ? 2.5F : 1.6F)) {
        return true;
    }
    bool friendAhead = false;
    self.team.allies().forEachIn(around(self.position().xy(), elbowRoom), [&](const Ally& ally) {
        const Vec2 offset = (ally.position - self.position()).xy();
        friendAhead =
            friendAhead || (length(offset) < elbowRoom && dot(offset, heading) > 0.5F * length(offset) &&
                            atOneHeight(ally.position, self.position()));
    });
    return friendAhead;
}

Vec3 placeToGiveWay(const Context& ctx, Vec3 from, Vec3 entry, Vec3 exit) {
    constexpr Metres wellAside = 1.4F;
    const Vec2 way = unit((exit - entry).xy(), unit((entry - from).xy()));
    const Metres aside = cross(way, (from - entry).xy());
    if (std::abs(aside) >= wellAside) {
        return from;
    }
    const Metres back = std::max(1 - dot((entry - from).xy(), way), 0.0F);
    const float side = aside < 0 ? -1 : 1;
    // In a corridor they all keep right, which leaves one side of it free.
    for (const Metres wanted : {side * wellAside, -side * wellAside, 0.7F, 0.35F}) {
        if (const std::optional<Vec3> place =
                walkFrom(ctx, from, perpendicular(way) * (wanted - aside) - way * back)) {
            return *place;
        }
    }
    return from;
}

} // namespace sandtable::ai

#include "soldier/body/corner_watch.hpp"

#include "soldier/body/main_threats.hpp"

namespace sandtable::ai {
namespace {

/// The farthest corner that he can see of the way to a place.
std::optional<Vec3> lastCornerInSight(const Context& ctx, Vec3 footing, Vec3 enemy) {
    constexpr std::size_t mostTried = 5;
    constexpr Metres atHisElbow = 1.5F;
    const std::vector<Vec3>& corners = ctx.scratch.route.corners;
    if (ctx.world.route(footing, enemy, ctx.scratch.route) != RouteStatus::Complete || corners.size() < 3) {
        return std::nullopt;
    }
    const Vec3 eye = ctx.physique.eye(footing, Stance::Stand);
    for (std::size_t i = std::min(corners.size() - 2, mostTried); i > 0; --i) {
        if (ctx.world.clear(eye, ctx.physique.eye(corners[i], Stance::Stand), LineKind::Sight)) {
            return groundDistance(footing, corners[i]) > atHisElbow ? corners[i] : corners[i + 1];
        }
    }
    return std::nullopt;
}

/// The nearest way out of his room, ahead of him, that leads where nobody has lately looked.
std::optional<Vec3> unclearedPortal(const Context& ctx, const Self& self) {
    constexpr Seconds staysClear = 20;
    const Ground& ground = ctx.ground;
    const RegionId room = ground.anyRooms() ? ground.regionAt(ctx, self.position()) : RegionId{};
    const Vec2 ahead = unit(self.body().velocity, self.watch);
    std::optional<Vec3> nearest;
    Metres least = 10;
    for (const PortalId id : ground.enclosed(room) ? ground.portalsOf(room) : std::span<const PortalId>()) {
        const Portal& portal = ground[id];
        const Metres away = length(portal.position - self.position());
        if (portal.walkable() && away < least && away > 1 &&
            dot(portal.position.xy() - self.position().xy(), ahead) > 0 &&
            self.team.picture().unseenShare(ctx, portal.beyond(room), ctx.now + -staysClear) > 0.5F) {
            least = away;
            nearest = portal.position;
        }
    }
    return nearest;
}

} // namespace

void CornerWatch::think(const Context& ctx, const Self& self, Vec3 footing) {
    constexpr Seconds mayDuckFor = 0.6F;
    const Threat* target = self.target;
    if (target != nullptr &&
        (ctx.since(target->lastSeen) < mayDuckFor ||
         (target->uncertainty(ctx) < 5 && canFireAt(ctx, footing, target->position())))) {
        corner_.reset();
        checked_ = {};
        return;
    }
    const bool moving = length(self.body().velocity) > 1;
    if (!self.orders.move.watches && ctx.since(checked_) > (moving ? 0.7F : 2.0F)) {
        const Inquiry inquiry(ctx.world);
        const bool near =
            target != nullptr && separation(footing, target->position()) < ctx.tuning.engageRange * 0.7F;
        std::optional<Vec3> found = near ? lastCornerInSight(ctx, footing, target->position()) : std::nullopt;
        found = !near && moving ? unclearedPortal(ctx, self) : found;
        found_ = found || inquiry.answered() ? found : found_;
        checked_ = inquiry.answered() || (found && moving) ? ctx.now : checked_;
    }
    corner_ = self.orders.move.watches ? self.orders.move.watches : found_;
}

} // namespace sandtable::ai

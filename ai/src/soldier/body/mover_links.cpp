// How a mover gets over the links on its route: doors, ladders, vaults and drops.

#include "soldier/body/mover.hpp"
#include "soldier/body/queueing.hpp"

namespace sandtable::ai {
namespace {

/// He joins a link's queue this far from it, and keeps his place out to half as far again.
constexpr Metres queueReach = 5;
/// A little less than what a host must allow.
constexpr Metres useReach = 0.7F;
/// He gives up a link that the host has not let him over in this long.
constexpr Seconds longestUse = 20;
/// A world that goes on offering a link that is gone is asked no more often than this.
constexpr Seconds goneInterval = 0.5F;

bool walksThrough(const RouteLink& link, LinkState state) {
    return link.kind == LinkKind::Door && state == LinkState::Open;
}

} // namespace

std::size_t Mover::passLinks(const Context& ctx, Vec3 position) {
    for (const RouteLink* link = nextLink(); link != nullptr; link = nextLink()) {
        if (next_ < link->corner) {
            return link->corner;
        }
        const bool open = walksThrough(*link, ctx.world.linkState(link->id));
        const Metres toExit = length(route_.exit(*link) - position);
        const bool beyond = toExit < length(route_.entry(*link) - position);
        const bool over = link->kind == LinkKind::Door
                              ? next_ > link->corner && (beyond || (open && toExit < brakingDistance(ctx)))
                              : beyond && toExit < storeyGap;
        if (!over) {
            return link->corner + (open ? 1 : 0);
        }
        next_ = std::max(next_, link->corner + 1);
        ++link_;
        usingSince_.reset();
        waitsAt_.reset();
    }
    return route_.corners.size() - 1;
}

Metres Mover::distanceTo(const RouteLink& link, Vec3 position, Metres limit) const {
    if (next_ > link.corner) {
        const Vec3 offset = route_.entry(link) - position;
        return dot(offset, route_.exit(link) - route_.entry(link)) < 0 ? -length(offset) : length(offset);
    }
    Metres total = length(route_.corners[next_] - position);
    for (std::size_t i = next_; i < link.corner && total < limit; ++i) {
        total += length(route_.corners[i + 1] - route_.corners[i]);
    }
    return total;
}

Stride Mover::approachLink(const Context& ctx, const Self& self, const RouteLink& link) {
    const Vec3 position = self.position();
    const LinkState state = ctx.world.linkState(link.id);
    if (state == LinkState::Gone) {
        if (ctx.since(planned_) > goneInterval) {
            replan(ctx, position);
        }
        return {};
    }
    const bool open = walksThrough(link, state);
    const Metres along = distanceTo(link, position, 2 * queueReach);
    const Metres toGo = open ? along : std::abs(along);
    const LinkTurn turn = self.team.queues().turnOf(self.id(), link.id);
    const bool queues = takesOneAtATime(link) && toGo < queueReach * (turn == LinkTurn::None ? 1 : 1.5F);
    if (queues) {
        self.requests.passage = Passage{link.id, route_.exit(link) - route_.entry(link), toGo, open};
        const Vec2 heading = unit((route_.corners[next_] - position).xy());
        const bool givingWay = turn == LinkTurn::GiveWay && waitsAt_;
        if (turn != LinkTurn::Go && (givingWay || nearEnoughToWait(self, turn, toGo, heading))) {
            return waitAt(ctx, self, link, turn);
        }
    }
    waitsAt_.reset();
    if (!open && toGo < useReach) {
        return use(ctx, self, link, state);
    }
    if (!open && next_ >= link.corner &&
        toGo < std::max(brakingDistance(ctx), next_ > link.corner ? queueReach : 0)) {
        return {approach(ctx, position, route_.entry(link))};
    }
    // To step round one who is beyond a door would only take him into the wall beside it.
    return {walk(ctx, self, queues ? toGo : farAhead)};
}

Stride Mover::waitAt(const Context& ctx, const Self& self, const RouteLink& link, LinkTurn turn) {
    progressed_ = ctx.now;
    if (turn != LinkTurn::GiveWay) {
        return {.heldBy = Reason::Queueing};
    }
    if (!waitsAt_) {
        waitsAt_ = placeToGiveWay(ctx, self.position(), route_.entry(link), route_.exit(link));
    }
    return {.move = shift(ctx, self.position(), *waitsAt_), .heldBy = Reason::Queueing};
}

Stride Mover::use(const Context& ctx, const Self& self, const RouteLink& link, LinkState state) {
    usingSince_ = usingSince_.value_or(ctx.now);
    if (ctx.since(*usingSince_) > longestUse) {
        fail();
        return {};
    }
    progressed_ = ctx.now;
    Reason doing = Reason::Queueing; // The host has yet to start him over.
    if (link.kind == LinkKind::Door) {
        doing = state == LinkState::Locked ? Reason::Breaching : Reason::OpeningDoor;
    }
    return {shift(ctx, self.position(), route_.entry(link)), link.id, doing};
}

std::optional<LinkKind> Mover::beCarried(const Self& self) const {
    const RouteLink* link = nextLink();
    if (link == nullptr || link->id != self.senses.crossing) {
        return std::nullopt;
    }
    self.requests.passage = Passage{link->id, route_.exit(*link) - route_.entry(*link), -1};
    return link->kind;
}

} // namespace sandtable::ai

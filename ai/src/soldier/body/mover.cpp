#include "soldier/body/mover.hpp"

#include "soldier/body/avoidance.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres arrivalRadius = 0.12F;
constexpr Metres progressStep = 0.6F;
constexpr Seconds replanAfter = 1;
constexpr Seconds edgeAfter = 1.4F;
constexpr Seconds giveUpAfter = 2.5F;

} // namespace

Vec2 Mover::approach(const Context& ctx, Vec3 from, Vec3 to) {
    const Vec2 offset = to.xy() - from.xy();
    return length(offset) < arrivalRadius ? Vec2{} : limited(offset / brakingDistance(ctx), 1);
}

Vec2 Mover::shift(const Context& ctx, Vec3 from, Vec3 to) {
    const Metres left = groundDistance(from, to);
    if (to != shiftTo_ || left < arrivalRadius || std::abs(left - shiftLeft_) > 0.1F ||
        ctx.since(shiftGained_) > giveUpAfter) {
        shiftTo_ = to;
        shiftLeft_ = left;
        shiftGained_ = ctx.now;
    }
    return ctx.since(shiftGained_) < std::max(0.4F, 2 * ctx.dt) ? approach(ctx, from, to) : Vec2{};
}

void Mover::goTo(Vec3 destination) {
    stop();
    destination_ = destination;
    status_ = MoveStatus::Pending;
}

void Mover::follow(const Context& ctx, const Route& route) {
    route_ = route;
    destination_ = route.corners.back();
    short_ = false;
    start(ctx);
}

void Mover::start(const Context& ctx) {
    next_ = route_.corners.size() > 1 ? 1 : 0;
    link_ = 0;
    usingSince_.reset();
    waitsAt_.reset();
    status_ = MoveStatus::Moving;
    progressAt_ = route_.corners.front();
    progressed_ = ctx.now;
    planned_ = steered_ = ctx.now;
}

void Mover::stop() {
    route_.clear();
    next_ = 0;
    status_ = MoveStatus::Arrived;
}

void Mover::fail() {
    stop();
    status_ = MoveStatus::Failed;
}

void Mover::groundChanged(Vec3 position, const Box& area) {
    if (status_ == MoveStatus::Moving &&
        (short_ || passesNear(std::array{position, path().front()}, area) || passesNear(path(), area))) {
        goTo(destination_);
    }
}

Stride Mover::steer(const Context& ctx, const Self& self) {
    const Vec3 position = self.position();
    if (self.senses.crossing) {
        return {}; // No route starts from halfway up a ladder.
    }
    if (status_ == MoveStatus::Pending) {
        plan(ctx, position);
    }
    if (status_ == MoveStatus::Moving) {
        watchProgress(ctx, position);
    }
    if (status_ != MoveStatus::Moving) {
        return {};
    }
    passCorners(ctx, position);
    const RouteLink* link = nextLink();
    return link != nullptr ? approachLink(ctx, self, *link) : Stride{walk(ctx, self, farAhead)};
}

Vec2 Mover::walk(const Context& ctx, const Self& self, Metres heed) {
    const Vec3 corner = route_.corners[next_];
    const Vec2 offset = corner.xy() - self.position().xy();
    const bool last = next_ + 1 == route_.corners.size();
    if (last && length(offset) < brakingDistance(ctx)) {
        if (!onStoreyOf(ctx, self.position(), corner)) {
            return {}; // He has left his route, and will soon plan another.
        }
        short_ ? fail() : stop();
        return approach(ctx, self.position(), corner);
    }
    const Vec2 straight = unit(offset);
    const Seconds stalled = ctx.since(progressed_);
    if (stalled > edgeAfter && avoiding(ctx, self, straight, 1) == straight) {
        // Nobody is in his way, so he has caught on something that the route does not know of.
        return rotated(straight, stalled < (edgeAfter + giveUpAfter) / 2 ? 70.0F : -70.0F);
    }
    if (stalled > replanAfter) {
        return straight; // Stepping round a friend has only led him into a wall.
    }
    return avoiding(ctx, self, straight, last ? std::min(length(offset), heed) : heed);
}

void Mover::observe(const Context& ctx, Vec3 position) {
    constexpr Metres nearEnough = 1;
    constexpr Seconds hostPatience = 5;
    if (status_ == MoveStatus::Pending) {
        route_.corners.assign({position, destination_});
        start(ctx);
    }
    if (status_ != MoveStatus::Moving) {
        return;
    }
    noteProgress(ctx, position);
    if (arrivedAt(ctx, position, destination_, nearEnough)) {
        stop();
    } else if (ctx.since(progressed_) > hostPatience) {
        fail();
    }
}

void Mover::plan(const Context& ctx, Vec3 from) {
    const Inquiry waiting(ctx.world, Urgency::Now);
    const RouteStatus result = ctx.world.route(from, destination_, ctx.scratch.route, ctx.body);
    if (result == RouteStatus::Failed) {
        fail();
    } else if (result != RouteStatus::Pending) {
        route_ = ctx.scratch.route;
        short_ = fallsShort(ctx, result, route_, destination_);
        start(ctx);
    }
}

void Mover::replan(const Context& ctx, Vec3 from) {
    const Moment stalledSince = progressed_;
    plan(ctx, from);
    progressAt_ = from;
    progressed_ = stalledSince;
}

void Mover::passCorners(const Context& ctx, Vec3 position) {
    // Passing a link moves `next_` on, so that is done before the two are compared.
    for (std::size_t last = passLinks(ctx, position); next_ < last; last = passLinks(ctx, position)) {
        const Vec3 corner = route_.corners[next_];
        const Metres left = groundDistance(position, corner);
        const bool reached = left < brakingDistance(ctx) / 2;
        if ((!reached && left > 1.2F) || !onStoreyOf(ctx, position, corner) ||
            (!reached && !ctx.world.walkable(position, route_.corners[next_ + 1]))) {
            return;
        }
        ++next_;
    }
}

void Mover::noteProgress(const Context& ctx, Vec3 position) {
    // A slow body is not stuck for being slow.
    const Metres enough =
        ctx.body != nullptr ? std::min(progressStep, 0.3F * ctx.body->walkSpeed) : progressStep;
    if (length(position - progressAt_) > enough) {
        progressAt_ = position;
        progressed_ = ctx.now;
    }
}

void Mover::watchProgress(const Context& ctx, Vec3 position) {
    // He was not stuck for any time in which another action had his legs.
    if (const Seconds pause = ctx.since(std::exchange(steered_, ctx.now)) - ctx.dt; pause > ctx.dt / 2) {
        progressed_ = progressed_ + pause;
    }
    noteProgress(ctx, position);
    if (ctx.since(progressed_) > giveUpAfter) {
        fail();
    } else if (ctx.since(progressed_) > replanAfter && ctx.since(planned_) > replanAfter) {
        replan(ctx, position);
    }
}

} // namespace sandtable::ai

#include "soldier/body/mover.hpp"

#include "soldier/body/avoidance.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres arrivalRadius = 0.12F;
constexpr Metres progressStep = 0.6F;
constexpr Seconds replanAfter = 1;
constexpr Seconds giveUpAfter = 2.5F;

/// Wide enough that a host with long steps does not overshoot.
Metres brakingDistance(const Context& ctx) {
    return std::max(0.45F, 6 * ctx.dt);
}

/// A straight move that eases to a stop on the point.
Vec2 approach(const Context& ctx, Vec3 from, Vec3 to) {
    const Vec2 offset = to.xy() - from.xy();
    return length(offset) < arrivalRadius ? Vec2{} : limited(offset / brakingDistance(ctx), 1);
}

} // namespace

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

void Mover::follow(const Context& ctx, std::span<const Vec3> route) {
    corners_.assign(route.begin(), route.end());
    next_ = corners_.size() > 1 ? 1 : 0;
    destination_ = corners_.back();
    status_ = MoveStatus::Moving;
    progressAt_ = corners_.front().xy();
    progressed_ = ctx.now;
    planned_ = steered_ = ctx.now;
}

void Mover::stop() {
    corners_.clear();
    next_ = 0;
    status_ = MoveStatus::Arrived;
}

Vec2 Mover::steer(const Context& ctx, const Self& self) {
    const Vec3 position = self.position();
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
    const Vec2 offset = corners_[next_].xy() - position.xy();
    const bool last = next_ + 1 == corners_.size();
    if (last && length(offset) < brakingDistance(ctx)) {
        const Vec2 move = approach(ctx, position, destination_);
        stop();
        return move;
    }
    if (ctx.since(progressed_) > replanAfter) {
        return unit(offset); // Stepping round a friend has only led him into a wall.
    }
    return avoiding(ctx, self, unit(offset), last ? length(offset) : 100);
}

void Mover::observe(const Context& ctx, Vec3 position) {
    constexpr Metres nearEnough = 1;
    constexpr Seconds hostPatience = 5;
    if (status_ == MoveStatus::Pending) {
        follow(ctx, std::array{position, destination_});
    }
    if (status_ != MoveStatus::Moving) {
        return;
    }
    noteProgress(ctx, position);
    const bool there = groundDistance(position, destination_) < nearEnough;
    if (there || ctx.since(progressed_) > hostPatience) {
        stop();
        status_ = there ? MoveStatus::Arrived : MoveStatus::Failed;
    }
}

void Mover::plan(const Context& ctx, Vec3 from) {
    const RouteStatus result = ctx.world.route(from, destination_, ctx.scratch.route);
    if (result == RouteStatus::Pending) {
        return;
    }
    if (result == RouteStatus::Failed || ctx.scratch.route.empty()) {
        stop();
        status_ = MoveStatus::Failed;
        return;
    }
    follow(ctx, ctx.scratch.route);
}

void Mover::passCorners(const Context& ctx, Vec3 position) {
    while (next_ + 1 < corners_.size()) {
        const Metres left = groundDistance(position, corners_[next_]);
        const bool reached = left < brakingDistance(ctx) / 2;
        if (!reached && (left > 1.2F || !ctx.world.walkable(position, corners_[next_ + 1]))) {
            return;
        }
        ++next_;
    }
}

void Mover::noteProgress(const Context& ctx, Vec3 position) {
    if (distance(position.xy(), progressAt_) > progressStep) {
        progressAt_ = position.xy();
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
        stop();
        status_ = MoveStatus::Failed;
    } else if (ctx.since(progressed_) > replanAfter && ctx.since(planned_) > replanAfter) {
        const Moment stalledSince = progressed_;
        plan(ctx, position);
        progressed_ = stalledSince;
    }
}

} // namespace sandtable::ai

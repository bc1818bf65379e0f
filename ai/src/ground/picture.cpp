#include "ground/picture.hpp"

#include "perception/storeys.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres farthestLook = 36;
constexpr Degrees widthOfLook = 140;
/// Within this of him, all of the room that he is in is in view.
constexpr Metres roomInView = 7;
/// A lost enemy is taken to move a cell in this time.
constexpr Seconds spreadInterval = 1;
constexpr Metres dangerRadius = 7;

} // namespace

void Picture::step(const Context& ctx) {
    if (std::exchange(edition_, ctx.ground.edition) != ctx.ground.edition) {
        marks_.clear();
    }
    marks_.reserve(ctx.ground.points.capacity());
    marks_.resize(ctx.ground.points.size());
    unanswered_.removeIf(
        [&](const Glance& glance) { return ctx.since(glance.time) > 1.5F || follow(ctx, glance); });
    if (ctx.since(spread_) >= spreadInterval) {
        spread_ = ctx.now;
        spread(ctx);
    }
}

void Picture::spread(const Context& ctx) {
    constexpr int lossForACell = 14;
    constexpr int lossInASecond = 5;
    constexpr Seconds watchedFor = 2;
    for (std::size_t i = 0; i < marks_.size(); ++i) {
        if (marks_[i].presence <= lossForACell) {
            continue;
        }
        for (const Way& way : ctx.ground.points[i].ways) {
            if (way.walkable()) {
                std::uint8_t& incoming = marks_[way.to.index()].incoming;
                incoming = std::max(incoming, static_cast<std::uint8_t>(marks_[i].presence - lossForACell));
            }
        }
    }
    const double watchedSince = (ctx.now.seconds - watchedFor) * ticksASecond;
    for (Mark& mark : marks_) {
        const int incoming = mark.seen > watchedSince ? 0 : mark.incoming;
        mark.presence = static_cast<std::uint8_t>(std::max(mark.presence - lossInASecond, incoming));
        mark.incoming = 0;
    }
}

void Picture::ruleOut(const Context& ctx, PointId id) {
    if (id.index() < marks_.size()) {
        marks_[id.index()] = {
            static_cast<std::uint32_t>(std::clamp(ctx.now.seconds * ticksASecond, 0.0, 4e9)) + 1, 0};
    }
}

void Picture::look(const Context& ctx, const Body& body, int lines) {
    const Ground& ground = ctx.ground;
    const Vec3 feet = body.position;
    const Vec3 eye = ctx.physique.eye(feet, body.stance);
    if (const RegionId room = ground.anyRooms() ? ground.regionAt(ctx, feet) : RegionId{};
        ground.enclosed(room)) {
        for (const PointId id : ground.pointsOf(room)) {
            if (length(ground[id].feet - feet) < roomInView) {
                ruleOut(ctx, id);
            }
        }
    }
    for (int line = 0; line < lines; ++line) {
        // Steps of the golden section leave no wide gap, however few are taken.
        sweep_ = std::fmod(sweep_ + 0.618034F, 1.0F);
        const Glance glance{feet, eye, direction(body.facing + (sweep_ - 0.5F) * widthOfLook), ctx.now};
        if ((!ctx.world.rationed() || !unanswered_.full()) && !follow(ctx, glance)) {
            unanswered_.add(glance);
        }
    }
}

bool Picture::follow(const Context& ctx, const Glance& glance) {
    const Inquiry ray(ctx.world, Urgency::Learning);
    const auto& [feet, eye, way, time] = glance;
    const Metres free =
        farthestLook * ctx.world.clearFraction(eye, eye.moved(way * farthestLook), LineKind::Sight);
    for (int step = 0; ray.answered() && static_cast<float>(step) * groundSpacing < free; ++step) {
        const PointId id = ctx.ground.pointIn(
            Cell::at(feet.xy() + way * (static_cast<float>(step) * groundSpacing)), feet.z, storeyGap);
        const Vec2 offset = id ? ctx.ground[id].feet.xy() - feet.xy() : Vec2{};
        // One that is farther to the side may be behind a wall that the line runs along.
        if (id && dot(offset, way) < free && std::abs(cross(way, offset)) < 0.75F) {
            ruleOut(ctx, id);
        }
    }
    return ray.answered();
}

void Picture::noteEnemy(const Context& ctx, Vec3 feet) {
    if (const PointId id = ctx.ground.locate(ctx, feet); id.index() < marks_.size()) {
        marks_[id.index()].presence = UINT8_MAX;
    }
}

void Picture::noteHarm(const Context& ctx, Vec3 feet, float level) {
    Harm* same = std::ranges::find_if(
        harms_, [&](const Harm& harm) { return separation(harm.place, feet) < dangerRadius / 2; });
    if (same != harms_.end()) {
        *same = {same->place, std::min(same->levelNow(ctx) + level, 3.0F), ctx.now};
    } else if (!harms_.add({feet, level, ctx.now})) {
        *std::ranges::min_element(harms_, {}, [&](const Harm& harm) { return harm.levelNow(ctx); }) = {
            feet, level, ctx.now};
    }
}

float Picture::unseenShare(const Context& ctx, RegionId region, Moment since) const {
    const std::span<const PointId> points = ctx.ground.pointsOf(region);
    const auto unseen = std::ranges::count_if(points, [&](PointId id) { return seen(id) <= since; });
    return points.empty() ? 0 : static_cast<float>(unseen) / static_cast<float>(points.size());
}

float Picture::danger(const Context& ctx, Vec3 feet) const {
    float total = 0;
    for (const Harm& harm : harms_) {
        if (std::abs(harm.place.x - feet.x) < dangerRadius) {
            total += harm.levelNow(ctx) * clamp01(1 - separation(harm.place, feet) / dangerRadius);
        }
    }
    return total;
}

FixedList<DangerSpot, 12> Picture::dangers(const Context& ctx) const {
    FixedList<DangerSpot, 12> spots;
    for (const Harm& harm : harms_) {
        if (harm.levelNow(ctx) > 0) {
            spots.add({harm.place, harm.levelNow(ctx)});
        }
    }
    return spots;
}

} // namespace sandtable::ai

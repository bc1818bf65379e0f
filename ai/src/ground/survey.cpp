#include "ground/survey.hpp"

#include "perception/storeys.hpp"

namespace sandtable::ai {
namespace {

// What each question counts for, against a ray.
constexpr float walkWork = 2;
constexpr float routeWork = 12;

/// Neighbours that are farther apart than this on foot have a wall between them.
constexpr Metres longestWayRound = 7.5F;
/// Points of one cell that are nearer than this in height are the same point.
constexpr Metres samePoint = 1.3F;
constexpr int tileShift = 3;
/// The most points that wait for the host's answers at one time.
constexpr std::size_t mostHeld = 24;

Cell tileOf(Cell cell) {
    return {cell.x >> tileShift, cell.y >> tileShift};
}

std::uint8_t inDecimetres(Metres length) {
    return static_cast<std::uint8_t>(std::clamp(length * 10, 1.0F, 255.0F));
}

} // namespace

void Survey::makeRoom(const Context& ctx) {
    const Vec2 cells = ctx.world.bounds().size() / groundSpacing;
    const auto expected =
        static_cast<std::size_t>(std::min(cells.x * cells.y * 1.5F + 512, float{Ground::mostPoints}));
    ground_.reserve(expected);
    regions_.reserve(expected);
    openings_.reserve(expected / 2);
    queue_.reserve(expected);
    parked_.reserve(expected / 4);
    changed_.reserve(256);
    held_.reserve(mostHeld);
    wanted_.reserve(expected / 32 + 128);
    ctx.scratch.makeRoomForGround(expected);
}

void Survey::forgetWants(const Context& ctx) {
    const auto unwanted = std::ranges::count_if(
        ground_.points.size() >= Ground::mostPoints ? ground_.points : std::span<const GroundPoint>(),
        [&](const GroundPoint& point) { return !isWanted(point.cell); });
    if (static_cast<std::size_t>(unwanted) > Ground::mostPoints / 2) {
        ground_.clear();
        openings_.clear();
        queue_.clear();
        parked_.clear();
        changed_.clear();
        held_.clear();
        next_ = 0;
    }
    told_ = ctx.now;
    wanted_.clear();
    lastWant_.reset();
    makeRoom(ctx);
}

void Survey::want(const Context& ctx, Vec3 feet) {
    constexpr Metres nearTheLast = 8;
    if (lastWant_ && length(*lastWant_ - feet) < nearTheLast && atOneHeight(*lastWant_, feet)) {
        return;
    }
    lastWant_ = feet;
    const Box near = around(feet.xy(), ctx.tuning.surveyRange);
    const Cell first = tileOf(Cell::at(near.min));
    const Cell last = tileOf(Cell::at(near.max));
    for (int x = first.x; x <= last.x; ++x) {
        for (int y = first.y; y <= last.y; ++y) {
            if (const auto place = std::ranges::lower_bound(wanted_, Cell{x, y});
                place == wanted_.end() || *place != Cell{x, y}) {
                wanted_.insert(place, {x, y});
            }
        }
    }
    if (!ground_.locate(ctx, feet)) {
        const Cell cell = Cell::at(feet.xy());
        const std::optional<Vec3> middle = ctx.world.nearestGround({cell.centre(), feet.z}, 1);
        addPoint(cell,
                 middle && atOneHeight(*middle, feet) && ctx.world.walkable(feet, *middle) ? *middle : feet);
    }
}

bool Survey::isWanted(Cell cell) const {
    return std::ranges::binary_search(wanted_, tileOf(cell));
}

void Survey::wakeTheParked() {
    std::erase_if(parked_, [&](PointId id) {
        const bool wanted = isWanted(ground_[id].cell);
        if (wanted) {
            queue_.push_back(id);
        }
        return wanted;
    });
}

PointId Survey::addPoint(Cell cell, Vec3 feet) {
    const PointId id = ground_.add(cell, feet);
    if (id) {
        queue_.push_back(id);
    }
    return id;
}

void Survey::groundChanged(const Box& area) {
    const Box near = area.grown(2 * groundSpacing);
    for (std::size_t i = 0; i < ground_.points.size(); ++i) {
        if (near.contains(ground_.points[i].feet.xy())) {
            changed_.push_back(PointId::fromIndex(i));
        }
    }
    std::ranges::sort(changed_);
    changed_.erase(std::unique(changed_.begin(), changed_.end()), changed_.end());
}

void Survey::step(const Context& ctx) {
    if (told_ == ctx.now) {
        wakeTheParked();
    }
    work_ = 0;
    const Inquiry background(ctx.world, Urgency::Learning);
    // A host that is behind with its answers is given a few questions at a time, and asked again in turn.
    for (std::size_t left = std::min<std::size_t>(held_.size(), 8); left > 0; --left) {
        const Visit visit = held_.front();
        held_.erase(held_.begin());
        expand(ctx, visit);
    }
    const auto mayGoOn = [&] { return work_ < ctx.tuning.surveyWork && held_.size() < mostHeld; };
    for (; mayGoOn() && !changed_.empty(); ++work_) {
        const PointId id = changed_.back();
        changed_.pop_back();
        expand(ctx, {id, true});
    }
    for (; mayGoOn() && next_ < queue_.size(); ++work_) {
        const PointId id = queue_[next_++];
        isWanted(ground_[id].cell) ? expand(ctx, {id, false}) : parked_.push_back(id);
    }
    const bool idle = next_ == queue_.size() && changed_.empty() && held_.empty();
    if (idle) {
        queue_.clear();
        next_ = 0;
    }
    // Drawing goes over every point, so it waits longer the more there are.
    const Seconds interval = (idle ? 0.3F : 1.0F) + static_cast<float>(ground_.points.size()) / 10'000;
    if (outdated_ && ctx.since(drawn_) >= interval) {
        regions_.draw(ground_, openings_);
        drawn_ = ctx.now;
        outdated_ = false;
    }
}

void Survey::expand(const Context& ctx, Visit visit) {
    const auto [id, anew] = visit;
    const Inquiry inquiry(ctx.world);
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const WayKind kind = ground_[id].ways[side].kind;
        // A door stays a door when it is opened.
        if (kind == WayKind::Unknown || (anew && kind != WayKind::Link)) {
            testSide(ctx, id, side);
        }
    }
    if (const Cell cell = ground_[id].cell; !anew && cell.x % 3 == 0 && cell.y % 3 == 0) {
        lookForStoreys(ctx, id);
    }
    if (!inquiry.answered()) {
        held_.push_back(visit);
    }
}

Survey::Finding Survey::tryWalk(const Context& ctx, Vec3 from, Vec3 to) {
    work_ += walkWork;
    if (ctx.world.walkable(from, to)) {
        return Finding{WayKind::Straight, length(to - from)};
    }
    work_ += routeWork + 1;
    const Route& route = ctx.scratch.route;
    const RouteStatus status = ctx.world.route(from, to, ctx.scratch.route);
    const Vec3 eye = ctx.physique.eye(from, Stance::Stand);
    const bool seen = ctx.world.clear(eye, {to.xy(), atOneHeight(from, to) ? eye.z + to.z - from.z : eye.z},
                                      LineKind::Sight);
    const Metres walk = pathLength(route.corners);
    const RouteLink* link = route.links.size() == 1 ? route.links.data() : nullptr;
    const bool climbs = link != nullptr && link->kind == LinkKind::Ladder;
    if (status != RouteStatus::Complete || walk > longestWayRound + (climbs ? std::abs(to.z - from.z) : 0) ||
        route.links.size() > 1 || !atOneHeight(route.corners.back(), to) ||
        (link != nullptr && link->kind == LinkKind::Drop)) {
        return Finding{seen ? WayKind::View : WayKind::Wall};
    }
    if (link != nullptr) {
        const Vec3 middle = mix(route.entry(*link), route.exit(*link), 0.5F);
        return Finding{WayKind::Link,
                       walk,
                       {{},
                        {},
                        middle,
                        link->id,
                        link->kind,
                        unit(route.exit(*link).xy() - route.entry(*link).xy(), {})}};
    }
    // The corners of such a route hug the edge of whatever it gets round.
    const std::size_t last = route.corners.size() - 1;
    const Vec3 edge = last > 1 ? mix(route.corners[1], route.corners[last - 1], 0.5F) : mix(from, to, 0.5F);
    return Finding{
        seen && atOneHeight(from, to) ? WayKind::Round : WayKind::Gap,
        walk,
        {.from = {},
         .to = {},
         .place = edge,
         .link = {},
         .direction = last > 2 ? unit(route.corners[last - 1].xy() - route.corners[1].xy(), {}) : Vec2{}}};
}

void Survey::testSide(const Context& ctx, PointId id, std::size_t side) {
    const Inquiry inquiry(ctx.world);
    const Vec3 from = ground_[id].feet;
    const Cell cell = ground_[id].cell + sides[side];
    PointId to = ground_.pointIn(cell, from.z, 0.3F);
    std::optional<Vec3> feet = to ? std::optional(ground_[to].feet) : std::nullopt;
    if (!to) {
        work_ += walkWork;
        feet = ctx.world.nearestGround({cell.centre(), from.z}, groundSpacing / 2);
        feet = feet && distance(feet->xy(), cell.centre()) < groundSpacing * 0.75F ? feet : std::nullopt;
        to = feet ? ground_.pointIn(cell, feet->z, samePoint) : PointId{};
        feet = to ? ground_[to].feet : feet;
    }
    Finding found = feet ? tryWalk(ctx, from, *feet) : Finding{};
    if (!feet) {
        const Vec3 eye = ctx.physique.eye(from, Stance::Stand);
        ++work_;
        found.kind =
            ctx.world.clear(eye, {cell.centre(), eye.z}, LineKind::Sight) ? WayKind::View : WayKind::Wall;
    }
    if (!inquiry.answered()) {
        return;
    }
    if (feet && !to && found.kind >= WayKind::Straight) {
        to = addPoint(cell, *feet);
    }
    const Way way{to, found.kind, inDecimetres(found.length)};
    const Way old = std::exchange(ground_[id].ways[side], way);
    outdated_ = outdated_ || old.kind != way.kind;
    if (!to) {
        return;
    }
    // On stairs, the neighbour may have another point on this side of it.
    Way& back = ground_[to].ways[(side + 2) % sides.size()];
    if (back.to == id || (atOneHeight(from, ground_[to].feet) && !back.walkable()) ||
        (way.walkable() && !back.walkable())) {
        back = {id, way.kind, way.decimetres};
    }
    if (way.kind >= WayKind::Gap && old.kind != way.kind) {
        found.opening.from = id;
        found.opening.to = to;
        openings_.push_back(found.opening);
    }
}

void Survey::lookForStoreys(const Context& ctx, PointId id) {
    constexpr Metres highestCeiling = 8;
    const Vec3 feet = ground_[id].feet;
    const Cell cell = ground_[id].cell;
    const Vec3 eye = ctx.physique.eye(feet, Stance::Stand);
    const Inquiry ray(ctx.world);
    const float free = ctx.world.clearFraction(eye, eye.raised(highestCeiling), LineKind::Sight);
    ++work_;
    if (!ray.answered()) {
        return;
    }
    for (const Metres height : {free < 1 ? eye.z + free * highestCeiling + 0.4F : feet.z, feet.z - 3}) {
        if (ground_.pointIn(cell, height, storeyGap)) {
            continue;
        }
        work_ += walkWork;
        const std::optional<Vec3> other = ctx.world.nearestGround({feet.xy(), height}, groundSpacing / 2);
        if (!other || ground_.pointIn(cell, other->z, storeyGap)) {
            continue;
        }
        work_ += routeWork;
        if (ctx.world.route(feet, *other, ctx.scratch.route) == RouteStatus::Complete) {
            followRoute(ctx, id);
        }
    }
}

void Survey::followRoute(const Context& ctx, PointId start) {
    constexpr Metres stride = 1.2F;
    constexpr Metres longestFollowed = 150;
    const Route& route = ctx.scratch.route;
    PointId last = start;
    Vec3 at = route.corners.front();
    const auto reach = [&](Vec3 feet, const RouteLink* link) {
        const Cell cell = Cell::at(feet.xy());
        const PointId known = ground_.pointIn(cell, feet.z, samePoint);
        work_ += 2 * walkWork;
        if (known && link == nullptr && !ctx.world.walkable(feet, ground_[known].feet)) {
            return; // That point is beyond a wall.
        }
        const PointId next = known ? known : addPoint(cell, feet);
        if (next && next != last) {
            joinAcrossStoreys(last, next, link);
            last = next;
        }
    };
    for (std::size_t i = 1; i < route.corners.size() && pathLength(route.corners) < longestFollowed; ++i) {
        const auto link = std::ranges::find(route.links, i - 1, &RouteLink::corner);
        const Vec3 corner = route.corners[i];
        const bool level = std::abs(corner.z - at.z) < 0.2F;
        const int strides =
            link != route.links.end() || level ? 0 : static_cast<int>(groundDistance(at, corner) / stride);
        for (int left = strides; left > 0; --left) {
            // A corner marks a turn, and not the foot of the stairs, so each height is found from the last.
            const Vec3 guess =
                at.moved(unit(corner.xy() - at.xy()) * stride).raised(std::copysign(0.4F, corner.z - at.z));
            at = ctx.world.nearestGround(guess, 0.3F).value_or(guess);
            reach(at, nullptr);
        }
        at = corner;
        reach(at, link != route.links.end() ? &*link : nullptr);
    }
}

void Survey::joinAcrossStoreys(PointId from, PointId to, const RouteLink* link) {
    const Vec3 a = ground_[from].feet;
    const Vec3 b = ground_[to].feet;
    const bool joined = std::ranges::any_of(ground_[from].ways,
                                            [&](const Way& way) { return way.walkable() && way.to == to; });
    if (joined || std::abs(a.z - b.z) < 0.2F) {
        return;
    }
    const auto addWay = [&](PointId at, PointId other) {
        const std::span<Way> spare = std::span(ground_[at].ways).subspan(sides.size());
        if (const auto free = std::ranges::find(spare, PointId{}, &Way::to); free != spare.end()) {
            *free = {other, link != nullptr ? WayKind::Link : WayKind::Straight, inDecimetres(length(b - a))};
        }
    };
    addWay(from, to);
    addWay(to, from);
    if (link != nullptr) {
        openings_.push_back({from, to, mix(a, b, 0.5F), link->id, link->kind});
    }
    outdated_ = true;
}

bool Survey::finishLoading() {
    const auto known = [&](PointId id) { return id && id.value <= ground_.points.size(); };
    return ground_.finishLoading() && next_ <= queue_.size() && std::ranges::all_of(queue_, known) &&
           std::ranges::all_of(parked_, known) && std::ranges::all_of(changed_, known) &&
           std::ranges::all_of(held_, known, &Visit::point) && std::ranges::is_sorted(wanted_) &&
           std::ranges::all_of(openings_, [&](const Opening& each) {
               return known(each.from) && known(each.to) && usable(each.place);
           });
}

} // namespace sandtable::ai

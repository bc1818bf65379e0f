#include "queries/guesses.hpp"
#include "checked_world.hpp"
#include "ground/ground.hpp"
#include "perception/storeys.hpp"

namespace sandtable::ai {

namespace {

bool stopsLine(WayKind kind, Metres aboveGround) {
    constexpr Metres lowCover = 1;
    const bool low = kind == WayKind::View || kind == WayKind::Round;
    return kind == WayKind::Wall || kind == WayKind::Gap || (low && aboveGround < lowCover);
}

/// Nothing if there is no ground near, or only the storey overhead.
std::optional<Metres> floorUnder(CheckedWorld& world, Vec3 point) {
    const std::optional<Vec3> ground = world.nearestGround(point.raised(-1), 2);
    return ground && ground->z < point.z + 0.2F ? std::optional(ground->z) : std::nullopt;
}

} // namespace

float guessClearFraction(const Ground& ground, Vec3 from, Vec3 to) {
    constexpr int mostCells = 100;
    const Vec3 line = to - from;
    if (std::abs(line.z) > 1.9F && std::abs(line.z) > length(line.xy()) / 2) {
        return 0.5F; // So steep a line most likely meets a floor.
    }
    if (!usable(from) || !usable(to)) {
        return 0;
    }
    const Cell last = Cell::at(to.xy());
    Cell cell = Cell::at(from.xy());
    for (int i = 0; i < mostCells && cell != last; ++i) {
        const Vec2 edge = cell.centre() + Vec2{std::copysign(1.0F, line.x), std::copysign(1.0F, line.y)} *
                                              (groundSpacing / 2);
        const float alongX = cell.x != last.x ? (edge.x - from.x) / line.x : 2;
        const float alongY = cell.y != last.y ? (edge.y - from.y) / line.y : 2;
        const std::size_t side = alongX < alongY ? (line.x > 0 ? 0 : 2) : (line.y > 0 ? 1 : 3);
        const float share = clamp01(std::min(alongX, alongY));
        const Metres height = from.z + line.z * share;
        if (const PointId id = ground.pointIn(cell, height - 1.2F, storeyGap);
            id && stopsLine(ground[id].ways[side].kind, height - ground[id].feet.z)) {
            return std::min(share, 0.99F);
        }
        cell = cell + sides[side];
    }
    return 1;
}

Flight flyByRays(CheckedWorld& world, const ModeFacts& mode, Vec3 from, Vec3 velocity) {
    constexpr int mostRays = 12;
    constexpr Seconds stride = 0.3F; // In this time an arc strays about 10 cm from its chord.
    constexpr float skid = 0.35F;
    std::optional<Vec3> contact;
    Metres floor = floorUnder(world, from).value_or(from.z - 2);
    Seconds flown = 0;
    for (int i = 0; i < mostRays && flown < mode.fuse; ++i) {
        const Vec3 chord = velocity.raised(-mode.gravity * stride / 2) * stride;
        floor = floorUnder(world, {(from + chord).xy(), from.z}).value_or(floor);
        const float aloft = chord.z < 0 ? clamp01((floor + 0.05F - from.z) / chord.z) : 1;
        const float free = world.clearFraction(from, from + chord * aloft, LineKind::Sight);
        const Metres shy = free < 1 ? 0.1F / std::max(length(chord), 0.1F) : 0;
        from += chord * std::max(aloft * free - shy, 0.0F);
        velocity.z -= mode.gravity * stride * aloft * free;
        flown += stride * aloft * free;
        if (free >= 1 && aloft >= 1) {
            continue;
        }
        contact = contact.value_or(from);
        // A ray tells nothing of the surface, so a wall is taken to be square to the flight.
        velocity = free < 1 ? Vec3{velocity.xy() * -mode.bounce, std::min(velocity.z, 0.0F) * skid}
                            : Vec3{velocity.xy() * skid, -velocity.z * mode.bounce};
        if (mode.bounce <= 0 || (free >= 1 && length(velocity.xy()) < 1.5F)) {
            break;
        }
    }
    return {contact.value_or(from), from};
}

} // namespace sandtable::ai

#include <sandtable/ai/frontline.hpp>
#include <sandtable/core/geometry.hpp>

#include <limits>

namespace sandtable::ai {
namespace {

/// Room behind the rearmost soldier, and between the foremost and the line in far mode.
constexpr Metres lineMargin = 2;

struct Extent {
    float low = std::numeric_limits<float>::max();
    float high = std::numeric_limits<float>::lowest();
};

Extent extentAlong(std::span<const Vec2> points, Vec2 from, Vec2 axis) {
    Extent extent;
    for (const Vec2 point : points) {
        extent.low = std::min(extent.low, dot(point - from, axis));
        extent.high = std::max(extent.high, dot(point - from, axis));
    }
    return extent;
}

Vec2 centreOf(std::span<const Vec2> points) {
    Vec2 total;
    for (const Vec2 point : points) {
        total += point;
    }
    return total / static_cast<float>(points.size());
}

Quad strip(const Frontline& line, Metres near, Metres far, Metres left, Metres right) {
    return {line.at(near, left), line.at(far, left), line.at(far, right), line.at(near, right)};
}

} // namespace

Quad Frontline::neutralArea() const {
    return strip(*this, 0, neutralDepth, -width / 2, width / 2);
}

Quad Frontline::enemyArea() const {
    return strip(*this, neutralDepth, neutralDepth + enemyDepth, enemyOffset - enemyWidth / 2,
                 enemyOffset + enemyWidth / 2);
}

Quad Frontline::laneArea(int lane) const {
    return strip(*this, -ownDepth, 0, laneOffset(lane) - laneWidth() / 2, laneOffset(lane) + laneWidth() / 2);
}

std::optional<Frontline> computeFrontline(std::span<const Vec2> own, std::span<const Vec2> enemies,
                                          const FrontlineRules& rules) {
    if (own.empty() || enemies.empty() || !allUsable(own) || !allUsable(enemies) ||
        !usable(Vec3{rules.laneWidth, rules.neutralDepth, rules.enemyPadding}) ||
        std::min({rules.laneWidth, rules.neutralDepth, rules.enemyPadding}) < 0 ||
        !usable(rules.direction.value_or(Vec2{}))) {
        return std::nullopt;
    }
    const Vec2 centre = centreOf(own);
    Frontline line;
    line.direction = unit(rules.direction.value_or(centreOf(enemies) - centre));
    line.lanes = static_cast<int>(own.size());

    const Vec2 side = perpendicular(line.direction);
    const Extent ours = extentAlong(own, centre, line.direction);
    const Extent theirs = extentAlong(enemies, centre, line.direction);
    const Extent across = extentAlong(enemies, centre, side);
    line.enemyWidth = across.high - across.low + 2 * rules.enemyPadding;
    line.enemyDepth = theirs.high - theirs.low + 2 * rules.enemyPadding;
    line.width = std::max(line.enemyWidth, rules.laneWidth * static_cast<float>(own.size()));

    const Metres enemyEdge = theirs.low - rules.enemyPadding;
    const Metres gap = enemyEdge - (ours.high + lineMargin);
    line.mode = rules.mode == FrontMode::Far && gap > rules.neutralDepth ? FrontMode::Far : FrontMode::Close;
    line.neutralDepth = line.mode == FrontMode::Far ? gap : rules.neutralDepth;
    const Metres front = enemyEdge - line.neutralDepth;
    line.origin = centre + line.direction * front;
    line.enemyOffset = (across.low + across.high) / 2;
    line.ownDepth = std::max(front - ours.low, 0.0F) + 2 * lineMargin;
    return line;
}

void assignLanes(const Frontline& line, std::span<const Vec2> positions, std::span<int> lanes) {
    for (std::size_t i = 0; i < std::min(positions.size(), lanes.size()); ++i) {
        const Metres mine = line.offsetOf(positions[i]);
        lanes[i] = 0;
        for (std::size_t j = 0; j < positions.size(); ++j) {
            const Metres theirs = line.offsetOf(positions[j]);
            lanes[i] += theirs < mine || (theirs == mine && j < i) ? 1 : 0;
        }
    }
}

} // namespace sandtable::ai

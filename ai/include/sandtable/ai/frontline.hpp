#pragma once

#include <sandtable/ai/states.hpp>
#include <sandtable/ai/tuning.hpp>

#include <array>
#include <optional>

namespace sandtable::ai {

using Quad = std::array<Vec2, 4>;

/// Where one squad stands relative to its enemy. Depth is measured from `origin` toward the enemy, so the
/// squad's side is negative, the neutral area runs from 0 to `neutralDepth`, and the enemy area follows.
struct Frontline {
    Vec2 origin{};
    Vec2 direction{1, 0};
    Metres width = 0;
    Metres ownDepth = 0;
    Metres neutralDepth = 0;
    Metres enemyDepth = 0;
    Metres enemyWidth = 0;
    Metres enemyOffset = 0; ///< Of the middle of the enemy area.
    FrontMode mode = FrontMode::Close;
    int lanes = 1;

    Metres depthOf(Vec2 point) const { return dot(point - origin, direction); }
    /// Sideways from the middle of the front; lane 0 has the lowest offset.
    Metres offsetOf(Vec2 point) const { return dot(point - origin, perpendicular(direction)); }
    Vec2 at(Metres depth, Metres offset) const {
        return origin + direction * depth + perpendicular(direction) * offset;
    }
    Metres laneWidth() const { return width / static_cast<float>(lanes); }
    Metres laneOffset(int lane) const { return (static_cast<float>(lane) + 0.5F) * laneWidth() - width / 2; }

    /// Sideways to the lane; negative inside it.
    Metres outsideLane(int lane, Vec2 point) const {
        return std::abs(offsetOf(point) - laneOffset(lane)) - laneWidth() / 2;
    }

    Quad neutralArea() const;
    Quad enemyArea() const;
    Quad laneArea(int lane) const;
};

struct FrontlineRules {
    FrontMode mode = FrontMode::Close;     ///< Far becomes close when the gap is narrower than the strip.
    Metres laneWidth = Tuning{}.laneWidth; ///< At least.
    Metres neutralDepth = Tuning{}.neutralDepth; ///< In close mode.
    Metres enemyPadding = Tuning{}.enemyPadding;
    std::optional<Vec2> direction{}; ///< To use in place of the one between the two centres.
};

/// The line between a squad and the enemies it faces, with a lane for each of `own`. Nothing if either is
/// empty, if a number is not finite, or if a rule is negative.
std::optional<Frontline> computeFrontline(std::span<const Vec2> own, std::span<const Vec2> enemies,
                                          const FrontlineRules& rules);

/// Writes a lane for each position, in their sideways order, so that nobody has to cross another.
void assignLanes(const Frontline& line, std::span<const Vec2> positions, std::span<int> lanes);

} // namespace sandtable::ai

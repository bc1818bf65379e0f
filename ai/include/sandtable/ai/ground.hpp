#pragma once

#include <sandtable/ai/ids.hpp>
#include <sandtable/ai/math.hpp>

#include <string_view>
#include <vector>

// What the AI has learnt of a level through `World`, for a debugger to draw.
namespace sandtable::ai {

/// The ground is sampled on a square lattice with cells this wide.
inline constexpr Metres groundSpacing = 2;

/// Regions are numbered anew whenever more ground is surveyed.
using RegionId = Id<struct RegionTag>;

enum class RegionKind : std::uint8_t { Open, Room, Corridor };

enum class PortalKind : std::uint8_t {
    Border, ///< Nothing but the place where a large space has been cut in two.
    Gap,
    Door,
    Stairs,
    Climb,  ///< A ladder, vault or drop.
    Window, ///< It can be seen through, and not walked through.
};

std::string_view nameOf(RegionKind value);
std::string_view nameOf(PortalKind value);

/// The points of one region in a block of cells. Each mask has a bit for each cell, row by row.
struct GroundPatch {
    static constexpr int columns = 8;
    static constexpr int rows = 4;

    RegionId region{};
    RegionKind kind = RegionKind::Open;
    Vec3 position{}; ///< The middle of its first cell, at the height of its first point.
    std::uint32_t points = 0;

    Vec3 cell(int bit) const {
        const int row = bit / columns;
        return position.moved(Vec2{static_cast<float>(bit % columns), static_cast<float>(row)} *
                              groundSpacing);
    }
};

/// A way from one region to the next.
struct PortalPlace {
    PortalKind kind = PortalKind::Border;
    Vec3 position{};
    Vec2 direction{}; ///< A unit vector through it. For an approach, it points toward the enemy.
};

/// A place where a team has been hurt.
struct DangerSpot {
    Vec3 position{};
    float level = 0; ///< 1 for a death, less for a wound. It fades.
};

/// What one team makes of the ground. Each list of masks has one for each patch.
struct TeamPicture {
    TeamId team{};
    std::vector<std::uint32_t> enemyMayBe{};
    std::vector<std::uint32_t> lookedAt{}; ///< In the last minute.
    std::vector<DangerSpot> dangers{};
};

struct GroundSnapshot {
    std::vector<GroundPatch> patches{};
    std::vector<PortalPlace> portals{}; ///< Without the borders.
    std::vector<TeamPicture> pictures{};
};

} // namespace sandtable::ai

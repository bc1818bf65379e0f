#pragma once

#include "engine/content/map/map.hpp"
#include "engine/geometry/grid.hpp"

namespace sandtable {

/// The highest rise that a soldier steps over.
inline constexpr Metres stepHeight = 0.35F;

/// The height of the ground, from a map's platforms and ramps. A ramp starts from whatever its foot stands
/// on, and cuts through any platform that it overlaps.
class GroundHeights {
public:
    /// A stretch of a line along which the ground on either side is level or rises evenly.
    struct Stretch {
        Vec2 from;
        Vec2 to;
        std::array<Metres, 2> inside; ///< The ground at each end, on the side that `perpendicular` points to.
        std::array<Metres, 2> outside; ///< Likewise, on the other side.
    };

    /// `map` must outlive this object. Throws `InputError` if too many of its platforms overlap.
    explicit GroundHeights(const Map& map);

    bool flat() const { return pieces_.empty(); }
    Metres groundAt(Vec2 point) const { return flat() ? 0 : highest(point, true); }
    /// Cuts a line wherever the ground beside it changes.
    std::vector<Stretch> survey(Vec2 from, Vec2 to) const;

private:
    struct Piece {
        const Obstacle* obstacle;
        Metres top;
        // Of a ramp.
        Metres foot = 0;
        Vec2 centre{};
        Vec2 uphill{};
        Vec2 size{}; ///< Zero for a platform.
    };

    Metres highest(Vec2 point, bool ramps) const;

    std::vector<Piece> pieces_;
    Grid<std::uint32_t> grid_;
};

} // namespace sandtable

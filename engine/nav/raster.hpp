#pragma once

#include "engine/physics/terrain.hpp"

namespace sandtable {

/// The navmesh keeps this far from obstacles. With the cell size it leaves a gap of 1.2 m open at any angle.
inline constexpr Metres navClearance = 0.35F;
inline constexpr Metres navCell = 0.2F;

/// The values double as Detour's area ids, by which routes are priced.
enum class Surface : std::uint8_t { Blocked, Dry, Wet, Stairs, ClosedDoor, LockedDoor, Ladder, Vault, Drop };

// These are Detour's flags for a polygon.
/// He can stand on it now, and walk straight over it.
inline constexpr unsigned short standOn = 1;
/// A route may lead over it, though it be a closed door or a ladder.
inline constexpr unsigned short routeOver = 2;

/// What a soldier would find at the centre of each cell of a square. Recast's own erosion rounds up to whole
/// cells and closes doors, so the clearance is measured here, exactly.
class Raster {
public:
    Raster(const Terrain& terrain, Vec2 origin, int side);

    Surface at(int x, int y) const {
        return cells_[static_cast<std::size_t>(y) * static_cast<std::size_t>(side_) +
                      static_cast<std::size_t>(x)];
    }
    /// The surface of every cell, if they are all the same.
    std::optional<Surface> uniform() const;
    /// Sets the cells of a row from `left` up to `right`. Water covers only dry ground.
    void paint(int y, int left, int right, Surface surface);

    friend bool operator==(const Raster&, const Raster&) = default;

private:
    Vec2 centre(int x, int y) const {
        return origin_ + Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * navCell;
    }
    /// The first cell whose centre is at or past an offset from the origin.
    int cellFrom(Metres offset) const;

    void fill(const Footprint& footprint, Surface surface);
    void block(const Edge& edge);

    Vec2 origin_;
    int side_;
    std::vector<Surface> cells_;
};

} // namespace sandtable

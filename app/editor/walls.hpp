#pragma once

#include "app/editor/figures.hpp"
#include "app/editor/items.hpp"

namespace sandtable {

/// A straight length of wall, by its centre line.
struct WallRun {
    Vec2 from;
    Vec2 to;
    Metres thickness = 0;

    Vec2 direction() const { return unit(to - from); }
    /// How far from its start the point is, along it.
    Metres along(Vec2 point) const { return dot(point - from, direction()); }
    /// How far the point is from its faces; negative inside it.
    Metres gapTo(Vec2 point) const {
        return distance(point, closestOnSegment(point, from, to)) - thickness / 2;
    }
};

bool isWall(std::optional<ObstacleKind> kind);
/// Whether it is a door, a doorway or a window.
bool isOpening(std::optional<ObstacleKind> kind);

/// The runs of a wall of any shape. A circle has none, and nor has a block too thick for an opening to cut.
std::vector<WallRun> runsOf(const Shape& wall);
/// Nothing if no run's face is within `reach`.
std::optional<WallRun> nearestRun(std::span<const WallRun> runs, Vec2 point, Metres reach);
/// An opening of this width with its middle so far along the run, moved or narrowed to keep clear of the
/// ends.
RectShape openingIn(const WallRun& run, Metres along, Metres width);

/// The items, and what is built into the walls among them: the openings that are in no other wall, and a
/// floor that has a wall's own bounds.
Items withFittings(const Node& root, const Items& items);

} // namespace sandtable

#pragma once

#include "app/editor/tools/picking.hpp"
#include "app/editor/walls.hpp"

namespace sandtable {

// The geometry of the tools that draw buildings.

/// The runs of the walls on a storey that are not hidden, and come near an area.
std::vector<WallRun> wallRunsOn(const Editor& editor, Storey storey, const Box& area);

/// The box with each side moved onto the centre line of a wall that runs along it, or level with a wall's
/// end, within `reach`. A side with no such wall takes its place from `otherwise`.
Box snappedToWalls(const Box& box, const Box& otherwise, std::span<const WallRun> walls, Metres reach);
/// Adds walls round the box where `walls` has none, and above the ground a floor unless there is one. Throws
/// `InputError` if the box is too small for a soldier, or there is nothing to add.
Items addRoom(Node& root, const Box& box, Storey storey, std::span<const WallRun> walls);

/// The width of a door, a doorway or a window that is placed with a click.
Metres usualWidthOf(std::string_view opening);
/// The opening in the wall nearest to `from`, which reaches to `to` if that is given. Nothing if no wall is
/// near. Its place along the wall is a multiple of `grid`.
std::optional<RectShape> openingAt(std::span<const WallRun> walls, const Pointer& from,
                                   std::optional<Vec2> to, Metres width, Metres grid);
/// Stairs from their foot toward their top, long enough to climb. The angle is a multiple of `angleStep`.
RectShape stairsBetween(Vec2 foot, Vec2 top, Metres rise, Degrees angleStep);

struct Climb {
    Vec2 at;
    std::optional<Degrees> facing;
};
/// A ladder that stands against the nearest wall and faces it; nothing if no wall is near.
std::optional<Climb> ladderAgainst(std::span<const WallRun> walls, Vec2 point, Metres reach);
Item addClimb(Node& root, std::string_view kind, const Climb& climb, Storey storey);

} // namespace sandtable

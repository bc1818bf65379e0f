#pragma once

#include "app/editor/edits.hpp"

namespace sandtable {

enum class Tool : std::uint8_t {
    Select,
    Obstacle,
    Zone,
    CoverBan,
    CoverSlot,
    Squad,
    Member,
    Goal,
    Patrol,
    Pickup,
    Trigger,
    Objective,
    Sight,
    Ruler,
    Room,
    Opening, ///< A door, a doorway or a window.
    Stairs,
    Climb, ///< A ladder or a drop.
    Prefab,
    Backdrop,
    BackdropScale, ///< Marks a known length on the backdrop.
};
enum class Form : std::uint8_t { Rect, Polygon, Line, Circle };

/// What the left button does on the map.
struct Brush {
    Tool tool = Tool::Select;
    std::string_view kind{}; ///< The obstacle's or zone's kind, as a map writes it.

    bool drawsShapes() const {
        return tool == Tool::Obstacle || tool == Tool::Zone || tool == Tool::CoverBan;
    }
    bool needsSquad() const { return tool == Tool::Member || tool == Tool::Goal || tool == Tool::Patrol; }
    /// Whether it leaves a mark on show, and changes nothing.
    bool measures() const {
        return tool == Tool::Sight || tool == Tool::Ruler || tool == Tool::BackdropScale;
    }
    friend bool operator==(const Brush&, const Brush&) = default;
};

/// A point of the plan on one storey.
struct StoreyPoint {
    Vec2 at;
    Storey storey = 0;
};

/// The shape between two points of a drag; nothing if they are the same. A rect with no depth is as thick as
/// a wall.
std::optional<Shape> draggedShape(Form form, Vec2 from, Vec2 to);
/// Adds an obstacle, a zone or a ban. The squads that stand in a new zone and have no goal are bound to it.
Item drawShape(Node& root, const Brush& brush, const Shape& shape, Storey storey);
/// Adds a thing that has a point. A drag from it gives a slot its facing and a squad its goal. A new squad
/// joins the side whose zone it is in, or else the smaller side, and is bound to the zones that it stands in.
/// `squad` takes a member or a goal.
Item placePoint(Node& root, Tool tool, StoreyPoint point, std::optional<StoreyPoint> draggedTo,
                std::size_t squad);
/// Makes the point a squad's goal, and its goal so far a waypoint.
Item addWaypoint(Node& root, std::size_t squad, StoreyPoint point);
/// Replaces a squad's goal or its patrol.
Item setRoute(Node& root, const Item& route, std::span<const StoreyPoint> points);
/// An objective to capture the zone at the point, or a trigger that orders a squad to the point: when that
/// zone is entered, or else on a time. Throws `InputError` if there is no zone or no squad for it.
Item addEncounter(Node& root, Tool tool, StoreyPoint point, std::optional<std::size_t> squad);

} // namespace sandtable

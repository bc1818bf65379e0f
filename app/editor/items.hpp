#pragma once

#include <optional>
#include <set>

#include "engine/content/map/map.hpp"

namespace sandtable {

/// The lists of a map file that the editor shows.
enum class Section : std::uint8_t { Obstacles, Zones, Cover, Pickups, Squads, Triggers, Objectives };
inline constexpr std::array<std::string_view, 7> sectionKeys{"obstacles", "zones",    "cover",     "pickups",
                                                             "squads",    "triggers", "objectives"};

enum class Part : std::uint8_t { Whole, KillZone, Fire, Goal, Patrol, Member };

/// An entry of a map file, or a part of one that can be moved by itself.
struct Item {
    Section section = Section::Obstacles;
    std::size_t index = 0;
    Part part = Part::Whole;
    std::size_t member = 0;

    Item whole() const { return {section, index}; }
    friend auto operator<=>(const Item&, const Item&) = default;
};
using Items = std::set<Item>;

// These take a map's YAML as it is, and make do with what is missing or wrong in it.

/// The text of a field, or `fallback`.
std::string textIn(const Node& entry, std::string_view key, std::string_view fallback = {});
float numberIn(const Node& entry, std::string_view key, float fallback);
/// Leaves the field as it is written if it has that value already.
void setNumber(Node& entry, std::string_view key, float value);
/// The entries of a list field; none if it is missing.
std::span<const Node> listIn(const Node& entry, std::string_view key);
/// As `listIn`, adding the field if it is missing.
std::vector<Node>& growableList(Node& entry, std::string_view key);

std::span<const Node> entriesIn(const Node& root, Section section);
/// The YAML map that holds the item's fields; null if there is no such item.
const Node* fieldsOf(const Node& root, const Item& item);
/// The item must exist. A member that is written as a bare archetype gets room for other fields.
Node& editableFields(Node& root, const Item& item);
/// The entry and those of its parts that it has.
std::vector<Item> partsOf(const Node& root, const Item& whole);
/// Every entry of the map, each followed by its parts.
std::vector<Item> allItems(const Node& root);
/// The entry in which a place of the file lies.
std::optional<Item> itemAt(const Node& root, const Place& place);
/// The item's name in the outline list, such as "Wall 3" or "Home: house".
std::string labelOf(const Node& root, const Item& item);
std::string squadName(const Node& root, std::size_t index);

/// Nothing for any other item than an obstacle.
std::optional<ObstacleKind> obstacleKindOf(const Node& root, const Item& item);
/// Whether it is a ramp or stairs, which rise along their own +x.
bool rises(const Node& root, const Item& item);

Vec2 sizeOf(const Node& root);
/// The `rect`, `circle`, `polygon` or `line` of a YAML map.
std::optional<Shape> shapeIn(const Node& entry);
/// Numbers that do not change keep their text.
void assignShape(Node& entry, const Shape& shape);
/// A point is a circle with no radius, and a route is a line with no thickness. Nothing for a member with no
/// place of his own.
std::optional<Shape> figureOf(const Node& root, const Item& item);
/// Points and routes are kept on the map, and keep their heights.
void setFigure(Node& root, const Item& item, const Shape& figure);
/// The field that holds an item's point or route; empty if it has a shape.
std::string_view pointKey(const Node& fields, const Item& item);
/// The way that a squad, a cover slot, a ladder or a drop faces; nothing for any other item.
std::optional<Degrees> facingOf(const Node& root, const Item& item);

} // namespace sandtable
